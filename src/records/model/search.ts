import { setImmediate } from 'node:timers/promises';
import type { Ranking } from './storage.ts';
import { SEARCH_DEPTH } from './types.ts';

const BATCH = 100;

/** The first `SEARCH_DEPTH` members of a ranking, in batches, with other work let in between. */
export async function* batchesOf(ranking: Ranking): AsyncGenerator<string[]> {
  for (let offset = 0; offset < SEARCH_DEPTH; offset += BATCH) {
    const members = await ranking.slice(offset, BATCH);
    yield members;
    if (members.length < BATCH) return;
    await setImmediate();
  }
}
