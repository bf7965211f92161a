import { partitionOf } from '../../src/base/scope.ts';
import { type Match, outcomeOf } from '../../src/engine/match.ts';
import type { PresetName } from '../../src/engine/presets/index.ts';
import { sideOf } from '../../src/engine/sides.ts';
import type { Database } from '../../src/platform/store/database.ts';
import { transact } from '../../src/platform/store/transaction.ts';
import type { Finished } from '../../src/table/model/record.ts';
import type { Person } from '../../src/table/model/table.ts';
import { queueResult } from '../../src/table/store/result-queue.ts';

let stored = 0;

/** The result of a match that was played out by the engine alone. */
export function finishedMatch(
  scopeId: string,
  preset: PresetName,
  match: Match,
  people: readonly Person[],
): Finished {
  const { rules, seed, sheet, log } = match;
  const places = outcomeOf(match)?.places ?? [];
  return {
    scopeId,
    id: `stored${++stored}`,
    endedAt: Date.now(),
    ending: 'played',
    setup: { preset, house: {}, rules, pace: 'normal', level: 'normal' },
    players: people.map(({ id, name, username }, seat) => {
      const side = sideOf(rules, seat);
      const place = places[side] ?? 0;
      const standing = { place, result: place === 0 ? 'won' : 'lost' } as const;
      return { person: { id, name, username }, side, forgotten: false, absent: false, standing };
    }),
    unrated: null,
    scores: match.round.scores,
    seed,
    sheet,
    log,
  };
}

/** Hands the records such a match, and returns its id. */
export async function storeFinished(
  database: Database,
  scopeId: string,
  preset: PresetName,
  match: Match,
  people: readonly Person[],
  more: Partial<Finished> = {},
): Promise<string> {
  const finished = { ...finishedMatch(scopeId, preset, match, people), ...more };
  await transact(database, partitionOf(scopeId), (tx) => queueResult(tx, finished));
  return finished.id;
}
