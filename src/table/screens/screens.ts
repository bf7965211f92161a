import { isServer } from '../../base/scope.ts';
import { isPlay } from '../../engine/index.ts';
import { MAIN, type Message, type Screen, type Screens } from '../../platform/delivery/index.ts';
import { rowsOf } from '../../platform/discord/components.ts';
import { withPublicLabels } from '../../platform/discord/index.ts';
import { lines, small } from '../../platform/discord/text.ts';
import type { Words } from '../../words/en/index.ts';
import { wordsIn } from '../../words/in-chat.ts';
import { wordsFor } from '../../words/languages.ts';
import type { MatchRecord, UnratedReason } from '../model/record.ts';
import type { Series } from '../model/series.ts';
import type { HandView } from '../model/story.ts';
import { awaitedAt, type HumanSeat, humansAt, seatOf } from '../model/table.ts';
import type { TableView } from '../model/view.ts';
import type { AddedTo } from './additions.ts';
import { calledMessage, notDealtMessage, readyMessage, withFixture } from './booking.ts';
import { type Form, fitToPhone } from './fit.ts';
import { type HandMode, handMessage, seatedMessage } from './hand.ts';
import { askedForRematch, invitationMessage } from './invitation.ts';
import { lobbyMessage } from './lobby.ts';
import { noticesOf } from './notices.ts';
import { unseenHandMessage, withOwnSeat } from './own-seat.ts';
import { attentionKey, panelMessage } from './panels.ts';
import { resultMessage } from './result.ts';
import { tableMessage } from './table.ts';

/** All that a table's screens are made from. */
export interface TableFacts {
  readonly table: TableView;
  /** What one player may know. It is asked only for that player's own screen. */
  readonly viewFor: (userId: string) => HandView | undefined;
  /** Also asked only for that player's own screen. */
  readonly hasAutoPlay: (userId: string) => boolean;
  /** In a lobby: why its match would not be rated. */
  readonly unrated: UnratedReason | null;
  /** Set once a match has ended. */
  readonly record: MatchRecord | null;
  readonly series: Series | null;
  readonly addedTo: AddedTo;
}

function finalMessage(
  words: Words,
  { table, record, series, addedTo }: TableFacts,
  isTextOnly = false,
): Message {
  if (record)
    return withFixture(
      table,
      resultMessage(words, addedTo, record, series, table.round ?? undefined, isTextOnly),
    );
  if (!table.booking) {
    const hasLapsed =
      table.ended?.how === 'abandoned' &&
      awaitedAt(table).length > 0 &&
      humansAt(table).some((seat) => seat.showedUp);
    const rows = isServer(table.scopeId) ? rowsOf(addedTo('closed', words).buttons) : [];
    return { content: hasLapsed ? words.lobby.lapsed : words.lobby.closed, rows };
  }
  const message = notDealtMessage(words, table);
  const { text } = addedTo('notDealt', words, table, message.content);
  return text ? { content: text } : message;
}

function waitingMessage(words: Words, facts: TableFacts, lacks: readonly string[]): Message {
  const { table, unrated, addedTo } = facts;
  const asked = askedForRematch(table);
  if (asked.length > 0) return invitationMessage(words, table, asked, 'table');
  const message = table.booking
    ? readyMessage(words, table, table.booking, lacks, addedTo('seating', words, table))
    : lobbyMessage(words, table, unrated, lacks, addedTo('lobby', words, table).buttons);
  const { text, buttons } = addedTo('waiting', words, table);
  const rows = [...(message.rows ?? []), ...rowsOf(buttons)];
  return { ...message, content: lines(message.content, text), rows };
}

const isFreshDeal = ({ round }: TableView): boolean =>
  round !== null && round.number > 1 && !round.history.some(isPlay);

function mainScreen(facts: TableFacts, lacks: readonly string[]): Screen {
  const { table, addedTo } = facts;
  const words = wordsIn(table.scopeId, table.locale);
  if (table.ended) return { message: finalMessage(words, facts), priority: 'public' };
  if (table.round) {
    const { round } = table;
    const message = fitToPhone((form) => tableMessage(words, addedTo, table, round, lacks, form));
    const staysOnToken = table.setup.pace !== 'slow';
    return { message, priority: 'public', mayMove: isFreshDeal(table), staysOnToken };
  }
  return { message: waitingMessage(words, facts, lacks), priority: 'public' };
}

/** A hand gives way to the public message, unless there is none or it cannot be shown. */
function endedHand(words: Words, facts: TableFacts, seat: HumanSeat): Screen {
  const { solo, followers, booking } = facts.table;
  const screen = {
    message: finalMessage(words, facts, seat.personal?.textOnly),
    priority: 'watching',
    onlyOnRequest: true,
  } as const;
  // A follower may post the next hand as a follow-up to this one, so one line of it must stay.
  const isFollowed = followers !== undefined && !booking?.fixture;
  const afterMain = isFollowed ? { content: small(words.notes.ended) } : null;
  return solo ? screen : { ...screen, afterMain };
}

function handScreen(facts: TableFacts, seat: HumanSeat, words: Words, mode?: HandMode): Screen {
  const { table } = facts;
  const { id } = seat.person;
  if (table.ended) return endedHand(words, facts, seat);
  if (mode?.reading) {
    const own = { seat, isAuto: facts.hasAutoPlay(id) };
    const message = panelMessage(words, facts.addedTo, table, mode.reading, own);
    return { message, priority: 'reply', modeKey: attentionKey(table, seat) };
  }
  const view = facts.viewFor(id);
  if (table.booking && awaitedAt(table).includes(seat))
    return { message: calledMessage(words, table), priority: 'watching', onlyOnRequest: true };
  if (!view) {
    const message =
      !table.booking && awaitedAt(table).includes(seat)
        ? invitationMessage(words, table, [seat])
        : table.round
          ? unseenHandMessage(words, table, seat)
          : seatedMessage(words, table);
    // A winner who stays on has no private message at this table yet, so one is posted at the deal.
    const isDealtIn = seat.presumed && table.round;
    return { message, priority: 'watching', onlyOnRequest: !isDealtIn };
  }
  const isOnTurn = !view.result && view.turn === view.seat;
  const hand = (form: Form): Message =>
    withOwnSeat(words, table, seat, handMessage(words, facts.addedTo, table, view, mode, form));
  return {
    // Any hand may answer a command, or follow the answer to one.
    message: fitToPhone(hand, true),
    priority: isOnTurn ? 'awaited' : 'watching',
    staysBelowMain: isOnTurn || isFreshDeal(table),
  };
}

/** For someone without a seat, such as one who waits in line. */
function placeScreen({ table, addedTo }: TableFacts, userId: string, words: Words): Screen | null {
  const { text, rows } = addedTo('place', words, table, userId);
  if (table.ended || !text) return null;
  return { message: { content: text, rows }, priority: 'reply', onlyOnRequest: true };
}

export function tableScreens(facts: TableFacts): Screens<HandMode> {
  const { table } = facts;
  const { scopeId, id, edition, step } = table;
  const notices = noticesOf(wordsIn(scopeId, table.locale), facts.addedTo, table, facts.record);
  return {
    scopeId,
    id,
    edition,
    step,
    channelId: table.ended?.how === 'unreachable' ? null : table.channelId,
    publicSlots: table.solo ? [] : [MAIN, ...notices.keys()],
    screen(slot, { locale, mode, lacks }) {
      if (slot === MAIN) return mainScreen(facts, lacks);
      const notice = notices.get(slot);
      if (notice) return notice;
      const seat = seatOf(table, slot);
      const words = wordsIn(scopeId, locale);
      const own = seat ? handScreen(facts, seat, words, mode) : placeScreen(facts, slot, words);
      if (!own) return null;
      const message = seat?.personal?.textOnly ? { ...own.message, pictures: [] } : own.message;
      return { ...own, message: withPublicLabels(message, words, wordsFor(table.locale)) };
    },
    movedNote: (locale) => small(wordsFor(locale ?? table.locale).notes.below),
    pictureNote: (locale) => small(wordsFor(locale ?? table.locale).notes.pictureComing),
  };
}
