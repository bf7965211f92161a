import { ok, refuse } from '../../../base/result.ts';
import type { Person } from '../../../table/model/index.ts';
import { MAX_PEOPLE } from './plan.ts';
import {
  type Change,
  type Entrant,
  entrantOf,
  hasTakenPart,
  isActive,
  isIn,
  isStaying,
  type Member,
  memberOf,
  membersOf,
  peopleOf,
  type Tournament,
  type TournamentRefusal,
  withMembers,
  withPairings,
} from './tournament.ts';

// Entering, finding a partner, and leaving. A change takes effect at the next table that is opened.

/** Newcomers are taken until half of the sittings have begun. */
export const isEntryOpen = ({ sittings, swissSittings, ended }: Tournament): boolean =>
  !ended && (sittings.length === 0 || sittings.length < swissSittings / 2);

export const isFull = (tournament: Tournament): boolean =>
  membersOf(tournament).length >= MAX_PEOPLE;

/** Signed up, but had not checked in by the time that entry closed. */
export const isTooLate = (tournament: Tournament, entrant: Entrant): boolean =>
  !isEntryOpen(tournament) && !isActive(entrant) && !hasTakenPart(tournament, entrant.id);

/** Who stays in a pair that takes a new partner. It can take one only if that is one person. */
const keptOf = ({ members }: Entrant): Member[] =>
  members.filter(members.length === 1 ? isStaying : isIn);

/** Pairs change only while a Swiss sitting is still to be paired. */
const canTakePartner = ({ sittings, swissSittings }: Tournament, entrant: Entrant): boolean =>
  keptOf(entrant).length === 1 && (sittings.length === 0 || sittings.length < swissSittings);

export const seekersOf = (tournament: Tournament): Entrant[] =>
  tournament.entrants.filter(
    (one) => one.seeksPartner && canTakePartner(tournament, one) && !isTooLate(tournament, one),
  );

export const canSeekPartner = (tournament: Tournament, userId: string): boolean => {
  const entrant = entrantOf(tournament, userId);
  if (!entrant || tournament.ended || tournament.plan.format !== 'pairs') return false;
  return canTakePartner(tournament, entrant) && keptOf(entrant)[0]?.person?.id === userId;
};

const withEntrant = (tournament: Tournament, entrant: Entrant): Tournament => ({
  ...tournament,
  entrants: tournament.entrants.map((other) => (other.id === entrant.id ? entrant : other)),
});

/** Deletes a member who has not taken part. Any other is marked as `gone`, and their results stand. */
function without(tournament: Tournament, userId: string, gone: Partial<Member>): Tournament {
  const entrant = entrantOf(tournament, userId);
  const isTheirs = ({ person }: Member): boolean => person?.id === userId;
  if (!entrant || hasTakenPart(tournament, entrant.id))
    return withMembers(tournament, (one) => (isTheirs(one) ? { ...one, ...gone } : one));
  const members = entrant.members.filter((member) => !isTheirs(member));
  return members.length > 0
    ? withEntrant(tournament, { ...entrant, members, seeksPartner: true })
    : { ...tournament, entrants: tournament.entrants.filter((other) => other !== entrant) };
}

/** Someone who enters before check-in opens must still check in. */
const arriving = ({ phase }: Tournament, person: Person): Member => ({
  person,
  state: phase === 'sign-up' ? 'away' : 'in',
});

/** `busy`: the ids of those who are playing in another tournament. */
function objection(
  tournament: Tournament,
  userId: string,
  busy: readonly string[],
): TournamentRefusal | undefined {
  if (tournament.barred.includes(userId)) return 'removed';
  if (tournament.phase !== 'sign-up' && busy.includes(userId)) return 'elsewhere';
  return isFull(tournament) && !memberOf(tournament, userId) ? 'full' : undefined;
}

/** Enters, checks in, or comes back. */
export const enter =
  (person: Person, busy: readonly string[] = []): Change =>
  (tournament) => {
    const refusal = objection(tournament, person.id, busy);
    if (refusal) return refuse(refusal);
    const member = arriving(tournament, person);
    const known = memberOf(tournament, person.id);
    if (known?.state === member.state) return ok(tournament);
    const own = entrantOf(tournament, person.id);
    if (own && !isTooLate(tournament, own)) {
      const members = own.members.map((one) => (one === known ? member : one));
      const seeksPartner = own.seeksPartner && members.length === 1;
      return ok(withEntrant(tournament, { ...own, members, seeksPartner }));
    }
    if (!isEntryOpen(tournament)) return refuse('entry-closed');
    const { entrants, entrantsIssued: id, plan } = tournament;
    const entrant = { id, members: [member], seeksPartner: plan.format === 'pairs' };
    return ok({ ...tournament, entrants: [...entrants, entrant], entrantsIssued: id + 1 });
  };

/** Takes the free seat of a pair. Only someone who has no partner and no result yet may. */
export const joinPartner =
  (person: Person, entrantId: number, busy: readonly string[] = []): Change =>
  (tournament) => {
    const own = entrantOf(tournament, person.id);
    if (own?.id === entrantId) return ok(tournament);
    const refusal = objection(tournament, person.id, busy);
    if (refusal) return refuse(refusal);
    if (own && (own.members.length > 1 || hasTakenPart(tournament, own.id)))
      return refuse('has-partner');
    const pair = seekersOf(tournament).find(({ id }) => id === entrantId);
    if (!pair) return refuse('partner-taken');
    const members = [...keptOf(pair), arriving(tournament, person)];
    return ok(withEntrant(without(tournament, person.id, {}), { id: pair.id, members }));
  };

/**
 * Whom a newcomer must ask before joining this pair. Nobody once its member has offered the seat to
 * anyone, which is the only way in which a pair that has played, or a closed entry, has one free.
 */
export function mustAskAt(tournament: Tournament, entrantId: number): Person | undefined {
  const pair = seekersOf(tournament).find(({ id }) => id === entrantId);
  if (!pair || !isEntryOpen(tournament) || hasTakenPart(tournament, entrantId)) return undefined;
  return peopleOf(keptOf(pair))[0];
}

/** The yes of someone who was asked by another entrant, who keeps their state of check-in. */
export const acceptPartner =
  (userId: string, askerId: string): Change =>
  (tournament, now) => {
    const [own, asker] = [entrantOf(tournament, userId), memberOf(tournament, askerId)];
    if (!own || !asker?.person || !isStaying(asker)) return refuse('not-asked');
    const joined = joinPartner(asker.person, own.id)(tournament, now);
    if (!joined.ok) return refuse('not-asked');
    return ok(withMembers(joined.value, (one) => (one.person?.id === askerId ? asker : one)));
  };

export const seekPartner =
  (userId: string): Change =>
  (tournament) => {
    const entrant = entrantOf(tournament, userId);
    if (!entrant) return refuse('not-entered');
    if (!canSeekPartner(tournament, userId)) return refuse('has-partner');
    return ok(withEntrant(tournament, { ...entrant, seeksPartner: true }));
  };

export const withdraw =
  (userId: string): Change =>
  (tournament) => {
    const member = memberOf(tournament, userId);
    if (!member) return refuse('not-entered');
    return ok(isStaying(member) ? without(tournament, userId, { state: 'withdrawn' }) : tournament);
  };

/** Someone who is removed cannot enter again, and loses their row unless a partner keeps it. */
export const remove =
  (userId: string): Change =>
  (tournament) =>
    ok(
      memberOf(tournament, userId) && !tournament.barred.includes(userId)
        ? {
            ...without(tournament, userId, { state: 'removed' }),
            barred: [...tournament.barred, userId],
          }
        : tournament,
    );

/** Deletes a person's id and names. Their results stay, as those of a former player. */
export function forget(tournament: Tournament, userId: string): Tournament {
  const { organiserId, barred } = tournament;
  const state = barred.includes(userId) ? 'removed' : 'withdrawn';
  const unseated = withPairings(tournament, (pairing) => ({
    ...pairing,
    seated: pairing.seated?.map((ids) => ids.map((id) => (id === userId ? '' : id))),
  }));
  return {
    ...without(unseated, userId, { person: null, state }),
    organiserId: organiserId === userId ? '' : organiserId,
    barred: barred.filter((id) => id !== userId),
  };
}

/** Before a sitting, newcomers who still lack a partner are put together in order of entry. */
export function withSeekersPaired(tournament: Tournament): Tournament {
  const [first, second] = seekersOf(tournament).filter(
    ({ id, members }) => members.every(isIn) && !hasTakenPart(tournament, id),
  );
  if (!first || !second) return tournament;
  const entrants = tournament.entrants.filter((entrant) => entrant !== second);
  const pair = { id: first.id, members: [...first.members, ...second.members] };
  return withSeekersPaired(withEntrant({ ...tournament, entrants }, pair));
}

/** Those who would be expected at a table soon, and so cannot play in another tournament. */
export const playersOf = (tournament: Tournament): string[] =>
  peopleOf(membersOf(tournament).filter(isIn)).map(({ id }) => id);
