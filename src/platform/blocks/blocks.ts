import type { Clock } from '../../base/clock.ts';
import { isServer } from '../../base/scope.ts';
import { scheduleJob } from '../jobs/index.ts';
import { type Database, inScope, type Transaction } from '../store/index.ts';
import { ejectJob, hostBlocks, serverBlocks, withBlock } from './store.ts';

export const MAX_BLOCKS = 1000;

/** Why someone cannot have a seat. */
export interface Block {
  readonly reason: 'blocked';
  readonly userId: string;
  readonly by: 'host' | 'moderator';
}

/** Whom the host keeps from the bot, and whom moderators keep from their server's tables. */
export class Blocks {
  readonly #database: Database;
  readonly #clock: Clock;
  /** Every interaction asks this list, so it is kept in memory. */
  #byHost: ReadonlySet<string> | undefined;

  constructor(database: Database, clock: Clock) {
    this.#database = database;
    this.#clock = clock;
  }

  /** Reads the host's list again. */
  async reload(): Promise<ReadonlySet<string>> {
    this.#byHost = new Set(await hostBlocks.load(this.#database, null));
    return this.#byHost;
  }

  async byHost(): Promise<ReadonlySet<string>> {
    return this.#byHost ?? this.reload();
  }

  /** With `tx`, a list that it has already read costs no call. */
  async inServer(scopeId: string, tx?: Transaction): Promise<readonly string[]> {
    if (!isServer(scopeId)) return [];
    const ref = { scopeId };
    return (await (tx ? serverBlocks.read(tx, ref) : serverBlocks.load(this.#database, ref))) ?? [];
  }

  /** The block of the first of these users who may not sit at a scope's tables. */
  async among(
    scopeId: string,
    userIds: readonly string[],
    tx?: Transaction,
  ): Promise<Block | undefined> {
    const [byHost, inServer] = await Promise.all([this.byHost(), this.inServer(scopeId, tx)]);
    const userId = userIds.find((id) => byHost.has(id) || inServer.includes(id));
    if (!userId) return undefined;
    return { reason: 'blocked', userId, by: byHost.has(userId) ? 'host' : 'moderator' };
  }

  /** A moderator's block, and in the same write the job that frees the seats. False if the list is full. */
  setInServer(scopeId: string, userId: string, isBlocked: boolean): Promise<boolean> {
    return inScope(this.#database, scopeId, async (tx) => {
      const list = withBlock(await serverBlocks.read(tx, { scopeId }), userId, isBlocked);
      if (list && list.length > MAX_BLOCKS) return false;
      serverBlocks.write(tx, { scopeId }, list);
      if (isBlocked) scheduleJob(tx, ejectJob(scopeId, userId), this.#clock.now());
      return true;
    });
  }
}
