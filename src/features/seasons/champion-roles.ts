import { z } from 'zod';
import { owePost } from '../../platform/delivery/index.ts';
import { type Job, removeJob, scheduleJob } from '../../platform/jobs/index.ts';
import type { Database, Scoped, Transaction } from '../../platform/store/index.ts';
import { inScope, StoredDocument } from '../../platform/store/index.ts';
import type { RecordTransaction } from '../../records/store/index.ts';
import type { ChampionRole, Holder, HolderProblem } from './model/champion-role.ts';
import { isSameHolder, isSameProblem } from './model/champion-role.ts';
import type { Audience } from './model/schedule.ts';

/** A job that makes the role's holders match the champions. A server has one. */
export const MOVE_ROLE = 'move-role';
/** A post about `HolderProblem`s, as JSON. Its id is the edition in which they were met. */
export const TELL_ROLE_PROBLEMS = 'tell-role-problems';

const CHAMPION_ROLE = new StoredDocument<Scoped, ChampionRole>({
  name: 'champion role',
  key: () => 'champion-role',
  schema: z.object({
    channelId: z.string(),
    locale: z.string(),
    roleId: z.string().nullable(),
    holders: z.array(z.object({ roleId: z.string(), userId: z.string() })),
    problems: z.array(z.object({ action: z.enum(['give', 'take']), reason: z.string() })),
    edition: z.int(),
  }),
});

const moveJob = (scopeId: string): Job => ({ kind: MOVE_ROLE, scopeId, id: '0' });

function saveChanged(tx: Transaction, scopeId: string, role: ChampionRole): void {
  CHAMPION_ROLE.write(tx, { scopeId }, { ...role, edition: role.edition + 1 });
  scheduleJob(tx, moveJob(scopeId), 0);
}

/** For the write that may change who is champion. */
export async function oweRoleChange({ raw, scopeId }: RecordTransaction): Promise<void> {
  const role = await CHAMPION_ROLE.read(raw, { scopeId });
  if (role) saveChanged(raw, scopeId, role);
}

/** The role that a server's champion holds, and who has it. */
export class ChampionRoles {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  of(scopeId: string): Promise<ChampionRole | null> {
    return CHAMPION_ROLE.load(this.#database, { scopeId });
  }

  /** Null switches it off. Naming the same role again retries whatever was refused. */
  set(
    scopeId: string,
    roleId: string | null,
    audience: Audience,
    isConfirmed = false,
  ): Promise<void> {
    return inScope(this.#database, scopeId, async (tx) => {
      const old = await CHAMPION_ROLE.read(tx, { scopeId });
      if (!old && !roleId) return;
      const holders = (old?.holders ?? []).map(({ givenFor, ...holder }) => holder);
      const edition = old?.edition ?? 0;
      saveChanged(tx, scopeId, {
        ...audience,
        roleId,
        isConfirmed,
        holders,
        problems: [],
        edition,
      });
    });
  }

  /** Notes a call to Discord. If it was made for an older edition, the job runs again to mend it. */
  note(scopeId: string, edition: number, holder: Holder, holds: boolean): Promise<void> {
    return inScope(this.#database, scopeId, async (tx) => {
      const role = await CHAMPION_ROLE.read(tx, { scopeId });
      if (!role) return;
      const others = role.holders.filter((other) => !isSameHolder(other, holder));
      const noted = { ...role, holders: holds ? [...others, holder] : others };
      if (role.edition === edition) CHAMPION_ROLE.write(tx, { scopeId }, noted);
      else saveChanged(tx, scopeId, noted);
    });
  }

  /**
   * Stores an attempt's problems, and owes a post about those that are new. Removes the job, unless
   * something has changed since this edition was read.
   */
  finish(scopeId: string, edition: number, met: readonly HolderProblem[]): Promise<void> {
    return inScope(this.#database, scopeId, async (tx) => {
      const role = await CHAMPION_ROLE.read(tx, { scopeId });
      if (role && role.edition !== edition) scheduleJob(tx, moveJob(scopeId), 0);
      else removeJob(tx, moveJob(scopeId));
      if (!role) return;
      const problems = met.map(({ action, reason, season }) => ({ action, reason, season }));
      CHAMPION_ROLE.write(tx, { scopeId }, { ...role, problems });

      const news = met.filter((one) => !role.problems.some((told) => isSameProblem(one, told)));
      if (news.length === 0) return;
      const { channelId, locale } = role;
      const job = { kind: TELL_ROLE_PROBLEMS, scopeId, id: `${edition}` };
      owePost(tx, job, { channelId, locale, about: JSON.stringify(news), dueAt: 0 });
    });
  }
}
