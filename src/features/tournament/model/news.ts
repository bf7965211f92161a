import { chunks } from '../../../base/list.ts';
import { championOf } from './knockout.ts';
import { isSamePlan } from './replan.ts';
import {
  type Entrant,
  hasTakenPart,
  isFinished,
  isStaying,
  type Member,
  membersOf,
  peopleOf,
  type Tournament,
} from './tournament.ts';

/** So many fit a phone's screen. */
export const MENTIONS_A_MESSAGE = 16;

export const NEWS_KINDS = ['moved', 'changed', 'cancelled', 'partner-left', 'title'] as const;

/** Something that entrants must hear of, since it changes their plans or the title. */
export interface News {
  readonly kind: (typeof NEWS_KINDS)[number];
  readonly userIds: readonly string[];
}

const idsOf = (members: readonly Member[]): string[] => peopleOf(members).map(({ id }) => id);

const stayingIn = ({ members }: Entrant): Member[] => members.filter(isStaying);

/** Those who had a partner before a change, and have none after it. */
function leftAlone(before: Tournament, after: Tournament): string[] {
  const pairs = before.entrants.filter((one) => stayingIn(one).length === 2).map(({ id }) => id);
  const broken = after.entrants.filter(
    (one) => pairs.includes(one.id) && stayingIn(one).length === 1,
  );
  return idsOf(broken.flatMap(stayingIn));
}

/** A change of champion is news for all who took part. */
export function titleNews(tournament: Tournament): News {
  const entrants = tournament.entrants.filter(({ id }) => hasTakenPart(tournament, id));
  const members = membersOf({ entrants }).filter(({ state }) => state !== 'removed');
  return { kind: 'title', userIds: idsOf(members) };
}

/** The same news, for as many readers each as one message can mention. */
export const inParts = (news: News): News[] =>
  chunks(news.userIds, MENTIONS_A_MESSAGE).map((userIds) => ({ ...news, userIds }));

/** The news of one change, which may be for nobody. */
export function newsOf(before: Tournament, after: Tournament): News | undefined {
  if (isFinished(before) && championOf(before)?.id !== championOf(after)?.id)
    return titleNews(after);
  if (before.ended || after.ended?.cancelled === 'channel-gone') return undefined;
  const userIds = idsOf(after.entrants.flatMap(stayingIn));
  if (after.ended) return after.ended.cancelled && { kind: 'cancelled', userIds };
  if (after.plannedAt !== before.plannedAt) return { kind: 'moved', userIds };
  if (!isSamePlan(after.plan, before.plan)) return { kind: 'changed', userIds };
  return { kind: 'partner-left', userIds: leftAlone(before, after) };
}
