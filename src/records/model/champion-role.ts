import type { Audience, RecordStore, RecordTransaction } from './storage.ts';

/** A job that makes the role's holders match the champions. A server has one. */
export const MOVE_ROLE = 'move-role';

/** Why a role cannot be given or taken. */
export type RoleReason =
  | 'deleted'
  | 'everyone'
  | 'managed'
  | 'powers'
  | 'above-bot'
  | 'no-permission'
  | 'two-factor'
  | 'left'
  | 'refused';

/** Someone who may have a role from the bot. Listing a role's members needs a privileged intent. */
export interface Holder {
  readonly roleId: string;
  readonly userId: string;
  /** The season for which Discord has confirmed it. */
  readonly givenFor?: number;
  /** When a call to give or take it was made that has had no answer. */
  readonly triedAt?: number;
}

export interface RoleProblem {
  readonly action: 'give' | 'take';
  readonly reason: RoleReason;
  /** The reigning champion's season, so that each season's problems are told once. */
  readonly season: number;
}

export interface ChampionRole extends Audience {
  /** Null once it is switched off. */
  readonly roleId: string | null;
  readonly holders: readonly Holder[];
  /** From the latest attempt. */
  readonly problems: readonly RoleProblem[];
  /** Grows whenever the champion or the role may have changed. */
  readonly edition: number;
}

function saveChanged(tx: RecordTransaction, role: ChampionRole): void {
  tx.saveChampionRole({ ...role, edition: role.edition + 1 });
  tx.schedule(MOVE_ROLE, '0', 0);
}

/** For the write that may change who is champion. */
export async function oweRoleChange(tx: RecordTransaction): Promise<void> {
  const role = await tx.championRole();
  if (role) saveChanged(tx, role);
}

/** The role that a server's champion holds, and who has it. */
export class ChampionRoles {
  readonly #store: RecordStore;

  constructor(store: RecordStore) {
    this.#store = store;
  }

  of(scopeId: string): Promise<ChampionRole | null> {
    return this.#store.open(scopeId, (tx) => tx.championRole());
  }

  /** Null switches it off. Naming the same role again retries whatever was refused. */
  set(scopeId: string, roleId: string | null, audience: Audience): Promise<void> {
    return this.#store.open(scopeId, async (tx) => {
      const old = await tx.championRole();
      if (!old && !roleId) return;
      const holders = (old?.holders ?? []).map(({ givenFor, ...holder }) => holder);
      saveChanged(tx, { ...audience, roleId, holders, problems: [], edition: old?.edition ?? 0 });
    });
  }

  /** Notes a call to Discord. If it was made for an older edition, the job runs again to mend it. */
  note(scopeId: string, edition: number, holder: Holder, holds: boolean): Promise<void> {
    return this.#store.open(scopeId, async (tx) => {
      const role = await tx.championRole();
      if (!role) return;
      const others = role.holders.filter(
        ({ roleId, userId }) => roleId !== holder.roleId || userId !== holder.userId,
      );
      const noted = { ...role, holders: holds ? [...others, holder] : others };
      if (role.edition === edition) tx.saveChampionRole(noted);
      else saveChanged(tx, noted);
    });
  }

  /** Removes the job, unless something has changed since this edition was read. */
  finish(scopeId: string, edition: number, problems: readonly RoleProblem[]): Promise<void> {
    return this.#store.open(scopeId, async (tx) => {
      const role = await tx.championRole();
      if (role) tx.saveChampionRole({ ...role, problems });
      tx.schedule(MOVE_ROLE, '0', role && role.edition !== edition ? 0 : null);
    });
  }
}
