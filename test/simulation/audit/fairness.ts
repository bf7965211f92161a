import { legalMoves } from '../../../src/engine/play/legal.ts';
import { finishedAt } from '../../../src/table/model/record.ts';
import {
  beganWithComputer,
  hasLeft,
  humansAt,
  isAway,
  isHuman,
  isNoShow,
  seatOf,
  type Table,
} from '../../../src/table/model/table.ts';
import { isConceded } from '../../../src/table/model/who-won.ts';
import type { Scene } from '../scene.ts';

const isAllPeople = (table: Table) => table.seats.every(isHuman);

/** Whether the change from `before` was a move that auto-play made. */
export const isAutoPlayed = (before: Table, table: Table) =>
  table.autoMoves?.length !== before.autoMoves?.length && table.autoMoves?.at(-1)?.by === 'forced';

/** Checks that one write to a dealt table gives nobody an unfair gain. */
export function checkFairness({ check, count }: Scene, before: Table, table: Table) {
  const where = () => `${table.id} at step ${table.step}`;
  if (!before.match) {
    if (table.rematch) count('rematches');
    if (before.dealsAt && table.handled.at(-1) === before.handled.at(-1)) {
      count('full tables that dealt themselves');
      const areThere = table.setup.pace === 'slow' || !table.seats.some(isNoShow);
      check(areThere, 'a live table deals itself only to those who are there', where);
    }
    const mayBeAbsent = table.booking?.absent === 'replaced';
    const unasked = humansAt(table).filter(
      ({ person, showedUp }) => !showedUp && !seatOf(before, person.id)?.showedUp,
    );
    return check(mayBeAbsent || unasked.length === 0, 'nobody is dealt in unasked', where);
  }
  const interrupted = before.timer?.wait === 'computer' && before.timer.interrupted;
  if (interrupted && table.step === before.step && table.timer?.wait === 'turn') {
    count('returns to an interrupted turn');
    check(table.timer.dueAt === interrupted.dueAt, 'time used stays used', where);
  }
  if (
    !before.ended &&
    ['agreed', 'forfeit'].includes(table.ended?.how ?? '') &&
    isAllPeople(table) &&
    !isConceded(table) &&
    !table.seats.some(isNoShow)
  ) {
    const agreed = humansAt(table).every(
      ({ person, presence }) => presence === 'left' || table.endVotes.includes(person.id),
    );
    check(agreed, 'a rated match ends early only if all who stayed agree', where);
  }
  if (isAutoPlayed(before, table)) {
    const { rules, round } = before.match;
    const options = legalMoves(rules, round).map((move) =>
      'tile' in move ? move.tile : move.kind,
    );
    const asked = before.autoPlay?.includes(before.seats[round.turn]!.ticket);
    count('forced moves made for a player');
    check(asked && new Set(options).size === 1, 'auto-play makes only forced moves', where);
  }
}

/** Follows the seat that left while all were there, and checks that it loses unless it returns. */
export function checkFirstLeaver(
  { check, count }: Scene,
  story: { table: Table; firstLeaver?: number },
  before: Table,
) {
  const { table } = story;
  if (before.ended || beganWithComputer(table) || table.seats.some((one) => one.resigned)) return;
  const leaver = table.seats.findIndex(hasLeft);
  if (!before.seats.some(isAway) && leaver >= 0) story.firstLeaver = leaver;
  const { firstLeaver } = story;
  if (firstLeaver === undefined) return;
  const seat = table.seats[firstLeaver]!;
  if (!hasLeft(seat) || isNoShow(seat)) story.firstLeaver = undefined;
  else if (table.ended && !['moderator', 'called-off'].includes(table.ended.how)) {
    const { standing } = finishedAt(table)!.players[firstLeaver]!;
    count('matches that the first to leave has lost');
    check(standing?.result === 'lost', 'whoever leaves first has lost', () => table.id);
  }
}

/** Checks that a resignation is final, is a loss, and ends a duel in the same write. */
export function checkResignations({ check, count }: Scene, before: Table, table: Table) {
  const where = () => table.id;
  for (const [number, seat] of table.seats.entries()) {
    const had = before.match && before.seats[number]?.resigned;
    if (!had && !seat.resigned) continue;
    if (!had) count('resignations');
    check(seat.resigned && hasLeft(seat), 'whoever resigns does not come back', where);
    check(table.ended || table.seats.length > 2, 'a resignation ends a duel', where);
    const finished = finishedAt(table);
    if (!finished || finished.unrated === 'unfinished') continue;
    check(finished.players[number]!.standing?.result === 'lost', 'whoever resigns has lost', where);
  }
}

/** Checks that no thread's result is told to its channel twice. */
export function watchAnnouncements({ standIn, check, count }: Scene) {
  const messageIds = new Map<string, string>();
  standIn.onRequest(({ body, response, status }) => {
    const { nonce, content = '' } = (body ?? {}) as { nonce?: string; content?: string };
    // Only a result's announcement is one line that ends with a link to a thread.
    if (!nonce || !/^.* · <#\d+>$/.test(content) || status !== 200) return;
    const { id } = response as { id: string };
    if (!messageIds.has(nonce)) count('results told to a thread’s channel');
    check((messageIds.get(nonce) ?? id) === id, 'a result is announced once', () => nonce);
    messageIds.set(nonce, id);
  });
}
