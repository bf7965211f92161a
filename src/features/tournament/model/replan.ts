import { HOUR_MS, SECOND_MS } from '../../../base/clock.ts';
import { ok, type Result, refuse } from '../../../base/result.ts';
import { type Choices, changedPlan } from './plan.ts';
import { newTournament } from './schedule.ts';
import {
  type Change,
  hasBegun,
  membersOf,
  type Plan,
  type Tournament,
  type TournamentRefusal,
  withMembers,
} from './tournament.ts';

// Moving the start and changing the settings, until the first sitting. Everyone stays entered.

/** Check-ins stand if the start is moved to within this time. */
const CHECK_IN_STANDS_MS = HOUR_MS;
/** Each check-in mentions the entrants, so the organiser cannot bring it about without end. */
const MAX_CHECK_INS_UNDONE = 5;

/** What the organiser wants changed. No knockout, and the usual number of sittings, are 0. */
export interface Draft extends Omit<Choices, 'knockout'> {
  readonly knockout?: Plan['knockout'] | 0;
  /** In Unix seconds, to fit a button's id. */
  readonly start?: number;
}

export const isBlank = (draft: Draft): boolean =>
  Object.values(draft).every((value) => value === undefined);

function choicesOf({ start: _, ...settings }: Draft): Choices {
  const given = Object.entries(settings).filter(([, value]) => value !== undefined);
  return Object.fromEntries(given.map(([name, value]) => [name, value === 0 ? undefined : value]));
}

/** Into or out of fixed pairs, everyone is entered alone, in the same order. */
function withPlan(tournament: Tournament, plan: Plan): Tournament {
  const planned = { ...tournament, plan, swissSittings: plan.sittings ?? 0 };
  const seeksPartner = plan.format === 'pairs';
  if (seeksPartner === (tournament.plan.format === 'pairs')) return planned;
  const { entrantsIssued } = tournament;
  const entrants = membersOf(tournament).map((member, index) => ({
    id: entrantsIssued + index,
    members: [member],
    seeksPartner,
  }));
  return { ...planned, entrants, entrantsIssued: entrantsIssued + entrants.length };
}

/** A new start also ends a pause. */
function withStart(
  tournament: Tournament,
  plannedAt: number,
  now: number,
): Result<Tournament, TournamentRefusal> {
  if (plannedAt <= now) return refuse('start-passed');
  const moved = {
    ...tournament,
    plannedAt,
    since: now,
    pausedUntil: undefined,
    heldUntil: undefined,
  };
  const { phase, dueAt } = newTournament(moved, now);
  if (tournament.phase === 'sign-up') return ok({ ...moved, phase, dueAt });
  if (plannedAt - now <= CHECK_IN_STANDS_MS) return ok({ ...moved, dueAt: plannedAt });
  const checkInsUndone = (tournament.checkInsUndone ?? 0) + 1;
  if (checkInsUndone > MAX_CHECK_INS_UNDONE) return refuse('moved-too-often');
  const reopened = { ...moved, phase, dueAt, checkInsUndone };
  return ok(withMembers(reopened, (member) => ({ ...member, state: 'away' })));
}

export const isSamePlan = (a: Plan, b: Plan): boolean => termsOf(a) === termsOf(b);

const termsOf = ({ format, setup, sittings, knockout, weekly }: Plan): string =>
  [
    format,
    setup.preset,
    setup.rules.target,
    setup.rules.minutes,
    sittings,
    knockout,
    weekly,
  ].join();

export const replan =
  (draft: Draft): Change =>
  (tournament, now) => {
    if (hasBegun(tournament)) return refuse('begun');
    const plan = changedPlan(tournament.plan, choicesOf(draft));
    if (!plan.ok) return plan;
    const planned = isSamePlan(plan.value, tournament.plan)
      ? tournament
      : withPlan(tournament, plan.value);
    const plannedAt = draft.start === undefined ? tournament.plannedAt : draft.start * SECOND_MS;
    return plannedAt === tournament.plannedAt ? ok(planned) : withStart(planned, plannedAt, now);
  };
