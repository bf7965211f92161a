import { at } from '../../base/list.ts';
import { type PublicView, sideOf } from '../../engine/index.ts';
import type { Message } from '../../platform/delivery/index.ts';
import { button, row } from '../../platform/discord/components.ts';
import { mention, relativeTime, sentences } from '../../platform/discord/text.ts';
import { takingPart } from '../../platform/mentions/index.ts';
import type { Words } from '../../words/en/index.ts';
import { latestMoves, tellMoves } from '../../words/story.ts';
import { MATCH } from '../buttons.ts';
import { awaitedVoters, votedEnding } from '../model/ending.ts';
import type { MatchRecord } from '../model/record.ts';
import { type HumanSeat, hasLeft, humansAt, isHuman } from '../model/table.ts';
import { isReminded } from '../model/timers.ts';
import type { TableView } from '../model/view.ts';
import type { AddedTo } from './additions.ts';
import { departuresText, headlineOf } from './outcome.ts';
import { rosterOf } from './roster.ts';
import { forfeitsText, isLate, namesOf, refusalToEnd } from './status.ts';
import { myHandRow } from './table.ts';
import { voteRows } from './vote.ts';

// What the players of a match are told by a mention. `notices.ts` lists these with the rest.

const idsOf = (seats: readonly HumanSeat[]): string[] => seats.map(({ person }) => person.id);

const stayingAt = (table: TableView): HumanSeat[] =>
  humansAt(table).filter((seat) => !hasLeft(seat));

export const opponentsOf = (
  words: Words,
  { seats, setup }: Pick<TableView, 'seats' | 'setup'>,
  seat: number,
): string[] =>
  rosterOf(words, seats).quoted.filter(
    (_, other) => sideOf(setup.rules, other) !== sideOf(setup.rules, seat),
  );

/** A slow player may have several games, and reads this without the table in view. */
function slowTurn(words: Words, table: TableView, round: PublicView, who: string): string {
  const { told } = words.table;
  const opponents = opponentsOf(words, table, round.turn);
  if (table.timer?.warned) return told.runningOut(who, opponents);
  const moves = tellMoves(words, round, latestMoves(round), rosterOf(words, table.seats).quoted);
  return sentences(told.turn(who, opponents), ...moves);
}

export function turnReminder(words: Words, table: TableView): Message | undefined {
  const { round, timer, seats, setup } = table;
  const seat = round && isReminded(table) && at(seats, round.turn);
  if (!seat || !isHuman(seat) || !timer) return undefined;
  const { absence, told } = words.table;
  const [who, when] = [mention(seat.person.id), relativeTime(timer.dueAt)];
  const deadline = timer.warned ? told.playedForYou(when) : told.deadline(when);
  return {
    content: sentences(
      setup.pace === 'slow'
        ? sentences(slowTurn(words, table, round, who), deadline)
        : absence.reminder(who, when),
      isLate(seat) && absence.lastChance,
    ),
    rows: [myHandRow(words, table.id)],
    notifies: takingPart([seat.person.id]),
  };
}

/** A paused slow table is about to close. */
export function pauseWarning(words: Words, table: TableView): Message | undefined {
  const { timer } = table;
  if (timer?.wait !== 'paused' || !timer.warned) return undefined;
  const ids = idsOf(stayingAt(table));
  return {
    content: sentences(
      ...ids.map(mention),
      words.table.absence.paused(relativeTime(timer.dueAt)),
      forfeitsText(words, table, rosterOf(words, table.seats)),
    ),
    rows: [myHandRow(words, table.id)],
    notifies: takingPart(ids),
  };
}

/** Someone asks to end the match, or has refused to. It is only for those whom the gate let through. */
export function voteNotice(words: Words, table: TableView): Message | undefined {
  const { voteNews: news, endVotes } = table;
  if (!news || (news.kind === 'asked' && endVotes.length === 0)) return undefined;
  const ids = idsOf(
    (news.kind === 'asked' ? awaitedVoters(table) : stayingAt(table)).filter(
      ({ ticket }) => news.to.includes(ticket) && news.mentioned.includes(ticket),
    ),
  );
  if (ids.length === 0) return undefined;
  const { ending, told } = words.table;
  const roster = rosterOf(words, table.seats);
  const said =
    news.kind === 'asked'
      ? sentences(ending.asked[votedEnding(table)](namesOf(table, roster, endVotes)), told.agree)
      : refusalToEnd(words, table, roster);
  return {
    content: sentences(told.to(ids.map(mention)), said),
    rows: news.kind === 'asked' ? voteRows(words, table) : [myHandRow(words, table.id)],
    notifies: takingPart(ids),
  };
}

/** A slow match is over. Whoever ended it, or had left it, is not told. */
export function endNotice(
  words: Words,
  addedTo: AddedTo,
  table: TableView,
  record: MatchRecord,
): Message | undefined {
  const ids = idsOf(stayingAt(table).filter(({ ticket }) => ticket !== table.endedBy));
  if (table.setup.pace !== 'slow' || ids.length === 0) return undefined;
  const { ending, id, isFixture } = record;
  const names = rosterOf(words, record.players).quoted;
  const rematch = MATCH.playAgain({ table: id });
  return {
    content: sentences(
      words.table.told.over(ids.map(mention)),
      ending !== 'played' && ending !== 'forfeit'
        ? words.result.endings[ending]
        : `${headlineOf(words, record, names)}.`,
      departuresText(words, record, names),
    ),
    rows: [
      row(
        !isFixture && button(words.buttons.rematch, rematch, { style: 'green' }),
        ...addedTo('match', words, id).buttons,
        button(words.buttons.more, MATCH.resultMore({ table: id })),
      ),
    ],
    notifies: takingPart(ids),
  };
}
