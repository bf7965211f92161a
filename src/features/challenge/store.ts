import { z } from 'zod';
import { ok, type Result } from '../../base/result.ts';
import {
  type Ask,
  type MentionRefusal,
  type Notifiable,
  passGate,
  takeBack,
} from '../../platform/mentions/index.ts';
import {
  type Database,
  inScope,
  type Scoped,
  StoredDocument,
  type Transaction,
} from '../../platform/store/index.ts';
import {
  type Challenge,
  type Change,
  dueAt,
  type IssueRefusal,
  issue,
  type Open,
  remove,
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

const storedLog = new StoredDocument<Scoped, { readonly open: Open }>({
  name: 'log of challenges',
  key: () => 'challenges',
  schema: z.object({ open: z.array(challenge) }),
  job: { kind: EXPIRE_CHALLENGES, id: () => 'log', dueAt: ({ open }) => dueAt(open) },
});

const read = async (tx: Transaction, scopeId: string): Promise<Open> =>
  (await storedLog.read(tx, { scopeId }))?.open ?? [];

const write = (tx: Transaction, scopeId: string, open: Open): void =>
  storedLog.write(tx, { scopeId }, open.length > 0 ? { open } : null);

async function apply<Refusal>(
  tx: Transaction,
  scopeId: string,
  change: Change<Refusal>,
): Promise<Result<readonly Challenge[], Refusal>> {
  const changed = change(await read(tx, scopeId));
  if (!changed.ok) return changed;
  write(tx, scopeId, changed.value.open);
  return ok(changed.value.challenges);
}

export const askOf = (scopeId: string, { id, from, to }: Challenge): Ask => ({
  scopeId,
  fromId: from.id,
  toId: to.id,
  occasion: id,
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
    change: Change<Refusal>,
  ): Promise<Result<readonly Challenge[], Refusal>> {
    return inScope(this.#database, scopeId, (tx) => apply(tx, scopeId, change));
  }

  /** Stores a challenge only if the gate lets its mention through. */
  issue(
    scopeId: string,
    challenge: Challenge,
    now: number,
  ): Promise<Result<Notifiable, IssueRefusal | MentionRefusal>> {
    return inScope(this.#database, scopeId, async (tx) => {
      const issued = issue(challenge)(await read(tx, scopeId));
      if (!issued.ok) return issued;
      const passed = await passGate(tx, askOf(scopeId, challenge), now);
      if (passed.ok) write(tx, scopeId, issued.value.open);
      return passed;
    });
  }

  /** For a challenge that nobody saw. It then counts towards no limit. */
  takeBack(scopeId: string, challenge: Challenge): Promise<void> {
    return inScope(this.#database, scopeId, async (tx) => {
      await apply(tx, scopeId, remove(challenge.id));
      await takeBack(tx, askOf(scopeId, challenge));
    });
  }
}
