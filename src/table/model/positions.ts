import { isDeepStrictEqual } from 'node:util';
import { at, sum } from '../../base/list.ts';
import type { Deal, LastRound, Round } from '../../engine/index.ts';
import { applyMove, dealRound, openRound, parseMove } from '../../engine/index.ts';
import type { Finished } from './record.ts';

type Played = Pick<Finished, 'setup' | 'seed' | 'sheet' | 'log'>;

const dealOf = ({ hands, boneyard, starter }: Deal): Deal => ({ hands, boneyard, starter });

/** The round before this one, from the score sheet, so that it need not be replayed. */
function roundBefore({ log, sheet }: Played, roundIndex: number): LastRound | undefined {
  const [logged, row] = [log[roundIndex - 1], sheet[roundIndex - 1]];
  if (!logged || !row) return undefined;
  // The sheet does not name the finisher. It matters only where they lead the next round.
  const finisher = row.winners.length > 0 ? at(log, roundIndex).starter : null;
  const earlier = sheet.slice(0, roundIndex - 1);
  const ties = earlier.length - 1 - earlier.findLastIndex(({ winners }) => winners.length > 0);
  // Nor does it say that the score was reset, but nothing else takes it back to nothing.
  const reset = sum(row.scores) === 0 && sum(earlier.at(-1)?.scores ?? []) > 0;
  const result = { finisher, end: row.end, reset };
  return { ...logged, number: roundIndex, scores: row.scores, ties, result };
}

/** The log does not say why its starter led. Dealing again does, as long as it gives the same deal. */
function startOf({ setup: { rules }, seed }: Played, logged: Deal, last?: LastRound): Round {
  const dealt = dealRound(rules, seed, last);
  if (isDeepStrictEqual(dealOf(dealt), dealOf(logged))) return dealt;
  const { number, scores, ties } = dealt;
  const lead = { by: 'lot', draws: [] } as const;
  return openRound(rules, dealOf(logged), { number, lead, opening: null, scores, ties });
}

/**
 * A round, counted from 0, before each of its logged moves and after the last. It stops short at a
 * move that today's rules refuse, and is empty if the match had no such round. Only this round is
 * replayed, so the cost does not grow with the match.
 */
export function* replayRound(match: Played, roundIndex: number): Generator<Round, void> {
  const logged = match.log[roundIndex];
  if (!logged) return;
  let position = startOf(match, logged, roundBefore(match, roundIndex));
  yield position;
  for (const text of logged.moves) {
    const move = parseMove(text);
    const next = move && applyMove(match.setup.rules, position, move);
    if (!next?.ok) return;
    position = next.value;
    yield position;
  }
}

export const positionsOf = (match: Played, roundIndex: number): Round[] => [
  ...replayRound(match, roundIndex),
];
