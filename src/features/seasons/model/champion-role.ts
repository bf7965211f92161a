import type { Audience } from './schedule.ts';

/** Why a role cannot be given or taken. */
export type RoleReason =
  | 'deleted'
  | 'everyone'
  | 'managed'
  | 'powers'
  | 'unseen'
  | 'above-bot'
  | 'no-permission'
  | 'two-factor'
  | 'left'
  | 'refused';

/**
 * Someone who may have a role from the bot. The bot stores them itself, because Discord lists a
 * role's members only with a privileged intent.
 */
export interface Holder {
  readonly roleId: string;
  readonly userId: string;
  /** The season for which Discord has confirmed that they were given the role. */
  readonly givenFor?: number;
  /** When a call to give or take it was made that has had no answer. */
  readonly triedAt?: number;
}

interface RoleProblem {
  readonly action: 'give' | 'take';
  readonly reason: RoleReason;
  /** The reigning champion's season, so that each season's problems are told once. */
  readonly season: number;
}

export interface ChampionRole extends Audience {
  /** Null once the champion's role is switched off. */
  readonly roleId: string | null;
  /** A moderator has confirmed that it has no powers in the channels that the bot cannot see. */
  readonly isConfirmed?: boolean;
  readonly holders: readonly Holder[];
  /** From the latest attempt. */
  readonly problems: readonly RoleProblem[];
  /** Grows whenever the champion or the role may have changed. */
  readonly edition: number;
}

/** A problem, with the member whom it concerns. */
export type HolderProblem = RoleProblem & Holder;

export const isSameHolder = (a: Holder, b: Holder): boolean =>
  a.roleId === b.roleId && a.userId === b.userId;

export const isSameProblem = (a: RoleProblem, b: RoleProblem): boolean =>
  a.action === b.action && a.reason === b.reason && a.season === b.season;
