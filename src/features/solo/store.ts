import { z } from 'zod';
import type { Job } from '../../platform/jobs/index.ts';
import type { Database, UserRef } from '../../platform/store/index.ts';
import { inScope, StoredDocument } from '../../platform/store/index.ts';
import { takeEnded } from '../../table/store/index.ts';
import { ladderGameAt } from './model/game.ts';
import { type Ladder, withGame } from './model/ladder.ts';

const LADDER = new StoredDocument<UserRef, Ladder>({
  name: 'ladder',
  key: ({ userId }) => `ladder:${userId}`,
  schema: z.record(z.string(), z.object({ games: z.int(), wins: z.int(), unaided: z.int() })),
});

export type LadderStore = ReturnType<typeof ladderStore>;

export const ladderStore = (database: Database) => ({
  load: async (scopeId: string, userId: string): Promise<Ladder> =>
    (await LADDER.load(database, { scopeId, userId })) ?? {},

  /** The job of a solo game that has ended: enters it on its player's ladder, exactly once. */
  enter: (job: Job): Promise<void> =>
    inScope(database, job.scopeId, async (tx) => {
      const ended = await takeEnded(tx, job);
      const played = ended && ladderGameAt(ended.table);
      if (!played) return;
      const ref = { scopeId: job.scopeId, userId: played.userId };
      LADDER.write(tx, ref, withGame((await LADDER.read(tx, ref)) ?? {}, played.game));
    }),

  forget: (scopeId: string, userId: string): Promise<void> =>
    inScope(database, scopeId, (tx) => LADDER.write(tx, { scopeId, userId }, null)),
});
