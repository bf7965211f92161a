import { type PublicView, playedRules } from '../../engine/index.ts';
import type { Message } from '../../platform/delivery/index.ts';
import { button, row } from '../../platform/discord/components.ts';
import { pagedMessage, textPages } from '../../platform/discord/index.ts';
import { bold, dotted, lines } from '../../platform/discord/text.ts';
import type { Words } from '../../words/en/index.ts';
import { EXPLAIN, HAND, MATCH } from '../buttons.ts';
import { type HumanSeat, seatNumber } from '../model/table.ts';
import type { TableView } from '../model/view.ts';
import type { AddedTo } from './additions.ts';
import { commitmentText } from './fair-deal.ts';
import { guidePages } from './guide.ts';
import { moreMessage, type OwnSeat, resignButton } from './more.ts';
import { movesPages } from './moves.ts';
import { withButtons } from './own-seat.ts';
import { rosterOf } from './roster.ts';
import { fullRules } from './rules.ts';
import { sheetText } from './sheet.ts';
import { deadlineText } from './status.ts';
import { votedMessage } from './vote.ts';

// A panel is something to read about a live table. A seated player reads it in their hand's
// message, so that it never lies over the tiles. An onlooker gets a message of its own.

export interface Reading {
  readonly panel: 'more' | 'moves' | 'scores' | 'guide' | 'allRules' | 'fair' | 'vote' | 'place';
  readonly page?: number;
}

const isOnTurn = (table: TableView, { person }: HumanSeat): boolean =>
  table.round?.result === null && table.round.turn === seatNumber(table, person.id);

/** Changes when the hand has something new to ask of its reader, which closes their panel. */
export function attentionKey(table: TableView, seat: HumanSeat): string {
  const { round, step, endVotes } = table;
  const turn = isOnTurn(table, seat) && step;
  const own = [seat.presence, seat.showedUp];
  return [round?.number, Boolean(round?.result), turn, endVotes.length > 0, ...own].join();
}

function scoresText(words: Words, table: TableView, round: PublicView): string {
  const { rules, scores, result } = round;
  const last = result ?? table.previous ?? undefined;
  const sheet = { rules, scores, last, sheet: table.sheet };
  return sheetText(words, sheet, rosterOf(words, table.seats));
}

function panelOf(
  words: Words,
  addedTo: AddedTo,
  table: TableView,
  { panel, page }: Reading,
  own: OwnSeat | undefined,
): Message {
  const { id, setup, seats, round } = table;
  const game = { preset: setup.preset, rules: round?.rules ?? playedRules(setup, seats.length) };
  const paged = (pages: readonly Message[], idOf: typeof EXPLAIN.guide): Message =>
    pagedMessage(words, pages, page ?? 1, (other) => idOf({ table: id, page: other }));

  if (panel === 'moves' && round) return paged(movesPages(words, table, round), EXPLAIN.moves);
  if (panel === 'scores' && round)
    return paged(textPages(scoresText(words, table, round)), MATCH.scores);
  if (panel === 'allRules')
    return paged(textPages(fullRules(words, game, round?.held.length)), EXPLAIN.allRules);
  if (panel === 'guide') {
    const hasPicture = !own?.seat.personal?.textOnly;
    const allRules = button(words.buttons.allRules, EXPLAIN.allRules({ table: id }));
    const further = [...addedTo('guide', words).buttons, allRules];
    return paged(guidePages(words, game, seats.length, { hasPicture, further }), EXPLAIN.guide);
  }
  if (panel === 'fair') return { content: commitmentText(words, table) };
  if (panel === 'vote') return votedMessage(words, table);
  const place =
    panel === 'place' && own ? addedTo('place', words, table, own.seat.person.id) : null;
  if (place?.text) return { content: place.text, rows: place.rows };
  return moreMessage(words, addedTo, table, own);
}

/** `Back` leads a seated reader straight to their tiles, and an onlooker to where they came from. */
function backId({ id: table, round }: TableView, { panel }: Reading, isSeated: boolean) {
  if (isSeated) return HAND.refresh({ table, page: 0 });
  if (panel === 'allRules') return EXPLAIN.guide({ table });
  return round && panel !== 'more' ? EXPLAIN.more({ table }) : undefined;
}

export function panelMessage(
  words: Words,
  addedTo: AddedTo,
  table: TableView,
  reading: Reading,
  own?: OwnSeat,
): Message {
  const { buttons, play } = words;
  const { content, pictures, rows = [] } = panelOf(words, addedTo, table, reading, own);
  const id = backId(table, reading, own !== undefined);
  // Seeing their tiles commits a player to the match, so the button must say that it shows them.
  const label = own && table.round && !own.seat.showedUp ? buttons.myHand : buttons.back;
  const back = id ? [button(label, id, { style: 'main' })] : [];
  const turn = own && isOnTurn(table, own.seat) && dotted(bold(play.yourTurn), deadlineText(table));
  const isApart = reading.panel === 'more' && back.length > 0;
  return {
    content: lines(content, turn),
    pictures,
    rows: isApart
      ? [...rows, row(...back, resignButton(words, table, own))]
      : withButtons(rows, back),
  };
}
