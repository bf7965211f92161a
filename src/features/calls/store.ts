import { z } from 'zod';
import { ok, type Result, refuse } from '../../base/result.ts';
import { type Ask, type Notifiable, passGate, takeBack } from '../../platform/mentions/index.ts';
import { type Database, inScope, type Scoped, StoredDocument } from '../../platform/store/index.ts';
import {
  type CallList,
  type CallRefusal,
  callable,
  latestCalled,
  MOST_IN_A_CALL,
  NOBODY,
  nextCallAt,
  withCall,
  withoutLatest,
} from './model/call-list.ts';

const storedList = new StoredDocument<Scoped, CallList>({
  name: 'list of people to call',
  key: () => 'call-list',
  schema: z.object({ people: z.array(z.object({ id: z.string() })) }),
});

/** Its occasion is the interaction's id. */
export type Call = Omit<Ask, 'toId'>;

export class CallStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  async load(scopeId: string): Promise<CallList> {
    return (await storedList.load(this.#database, { scopeId })) ?? NOBODY;
  }

  async change(scopeId: string, change: (list: CallList) => CallList): Promise<void> {
    await storedList.change(this.#database, { scopeId }, (stored) => {
      const list = change(stored ?? NOBODY);
      return list.people.length > 0 ? list : null;
    });
  }

  /** Chooses whom a call mentions, and counts it. Run again, it gives the same people. */
  make(
    call: Call,
    skipped: ReadonlySet<string>,
    now: number,
  ): Promise<Result<Notifiable[], CallRefusal>> {
    return inScope(this.#database, call.scopeId, async (tx) => {
      const list = (await storedList.read(tx, call)) ?? NOBODY;
      const isRepeat = list.latest?.id === call.occasion;
      const until = nextCallAt(list);
      if (!isRepeat && now < until) return refuse({ reason: 'cooldown', until });
      if (list.people.every(({ id }) => id === call.fromId))
        return refuse({ reason: 'nobody-listed' });

      const called: Notifiable[] = [];
      for (const toId of isRepeat ? latestCalled(list) : callable(list, now)) {
        if (skipped.has(toId) || called.length === MOST_IN_A_CALL) continue;
        const passed = await passGate(tx, { ...call, toId }, now);
        if (passed.ok) called.push(passed.value);
      }
      if (called.length === 0) return refuse({ reason: 'nobody-free' });
      if (!isRepeat) storedList.write(tx, call, withCall(list, call.occasion, called, now));
      return ok(called);
    });
  }

  /** For a call that nobody saw. It then starts no cooldown, and counts towards no limit. */
  takeBack(call: Call): Promise<void> {
    return inScope(this.#database, call.scopeId, async (tx) => {
      const list = await storedList.read(tx, call);
      if (list?.latest?.id !== call.occasion) return;
      for (const toId of latestCalled(list)) await takeBack(tx, { ...call, toId });
      storedList.write(tx, call, withoutLatest(list));
    });
  }
}
