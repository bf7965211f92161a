import { at } from '../../base/list.ts';
import type { MatchSummary, RecordedPlayer } from './record.ts';

/** The running score of a match and the rematches that led to it. */
export interface Series {
  /** By side of the latest match. */
  readonly wins: readonly number[];
  readonly draws: number;
}

const sidesIn = ({ players, scores }: MatchSummary): RecordedPlayer[][] =>
  scores.map((_, side) => players.filter((player) => player.side === side));

/** Identifies each side across matches, whose seats are drawn anew: by its people, if it has any. */
function sideKeys(match: MatchSummary): string[] {
  const sides = sidesIn(match);
  const inOrder = sides
    .filter((side) => side.every(({ person }) => !person))
    .sort((a, b) => `${at(a, 0).character}`.localeCompare(`${at(b, 0).character}`));
  return sides.map(
    (side) =>
      side
        .flatMap(({ person }) => person?.id ?? [])
        .sort()
        .join() || `computer ${inOrder.indexOf(side)}`,
  );
}

const lineUpOf = (match: MatchSummary): string => sideKeys(match).sort().join(' ');

/**
 * `earlier` is newest first. A series begins when the sides last changed, and leaves out voided and
 * unfinished matches. Null until an earlier match counts.
 */
export function seriesOf(latest: MatchSummary, earlier: readonly MatchSummary[]): Series | null {
  const changed = earlier.findIndex((match) => lineUpOf(match) !== lineUpOf(latest));
  const counted = [latest, ...(changed < 0 ? earlier : earlier.slice(0, changed))].filter(
    ({ voided, players }) => !voided && players.some(({ standing }) => standing),
  );
  if (counted.every((match) => match === latest)) return null;
  const has = (players: readonly RecordedPlayer[], result: 'won' | 'tied'): boolean =>
    players.some(({ standing }) => standing?.result === result);
  const winners = counted.flatMap((match) =>
    sideKeys(match).filter((_, side) => has(at(sidesIn(match), side), 'won')),
  );
  return {
    wins: sideKeys(latest).map((key) => winners.filter((winner) => winner === key).length),
    draws: counted.filter(({ players }) => has(players, 'tied') && !has(players, 'won')).length,
  };
}
