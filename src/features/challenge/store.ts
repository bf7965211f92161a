import { z } from 'zod';
import { ok, type Result } from '../../base/result.ts';
import { type Database, inScope, type Scoped, StoredDocument } from '../../platform/store/index.ts';
import {
  type Challenge,
  type ChallengeLog,
  dueAt,
  type LogChange,
  NO_CHALLENGES,
} from './model/challenges.ts';

export const EXPIRE_CHALLENGES = 'expire-challenges';

const person = z.object({ id: z.string() });
const challenge = z.object({
  id: z.string(),
  from: person,
  to: person,
  preferences: z.object({}),
  origin: z.object({}),
  lapsesAt: z.number(),
});

const storedLog = new StoredDocument<Scoped, ChallengeLog>({
  name: 'log of challenges',
  key: () => 'challenges',
  schema: z.object({ open: z.array(challenge), attempts: z.array(z.object({ at: z.number() })) }),
  job: { kind: EXPIRE_CHALLENGES, id: () => 'log', dueAt },
});

export class ChallengeStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  async openIn(scopeId: string): Promise<readonly Challenge[]> {
    return (await storedLog.load(this.#database, { scopeId }))?.open ?? [];
  }

  /** Gives the challenges that the change was about. */
  change<Refusal>(
    scopeId: string,
    change: LogChange<Refusal>,
  ): Promise<Result<readonly Challenge[], Refusal>> {
    return inScope(this.#database, scopeId, async (tx) => {
      const changed = change((await storedLog.read(tx, { scopeId })) ?? NO_CHALLENGES);
      if (!changed.ok) return changed;
      const { log, challenges } = changed.value;
      storedLog.write(tx, { scopeId }, dueAt(log) === null ? null : log);
      return ok(challenges);
    });
  }
}
