import { MINUTE_MS } from '../../base/clock.ts';
import { callTime } from '../../engine/match.ts';
import { isPlay } from '../../engine/move.ts';
import { type MatchClock, presentAt, type Table } from './table.ts';

const leftMsOn = (clock: MatchClock, now: number): number =>
  'endsAt' in clock ? clock.endsAt - now : clock.leftMs;

/**
 * Runs the rule `minutes`: starts the clock at the first tile, stops it while the table is paused,
 * and tells the match when time is up. It needs no deadline of its own, since a match ends only
 * with a move or between rounds.
 */
export function withMatchClock(table: Table, now: number): Table {
  const { match, matchClock } = table;
  if (!match?.rules.minutes || match.round.overtime) return table;
  if (!matchClock && !match.round.history.some(isPlay)) return table;
  const leftMs = matchClock ? leftMsOn(matchClock, now) : match.rules.minutes * MINUTE_MS;
  if (leftMs <= 0) return { ...table, match: callTime(match), matchClock: undefined };
  const isPaused = presentAt(table).length === 0;
  return { ...table, matchClock: isPaused ? { leftMs } : { endsAt: now + leftMs } };
}

/** Gives back time in which the bot was down, or could not show a turn. */
export const withTimeAdded = (clock: Table['matchClock'], ms: number): Table['matchClock'] =>
  clock && 'endsAt' in clock ? { endsAt: clock.endsAt + ms } : clock;
