import type { Zone } from '../../../base/time-zone.ts';
import type { PresetName } from '../../../engine/index.ts';
import type { Person } from '../../../table/model/index.ts';
import { championOf } from './knockout.ts';
import {
  type Format,
  hasLeftPair,
  hasTakenPart,
  isComputer,
  membersOf,
  namedIn,
  type Tournament,
} from './tournament.ts';

/** A finished tournament, as a list of them shows it. */
export interface TournamentSummary {
  readonly id: string;
  readonly endedAt: number;
  readonly zone: Zone;
  readonly preset: PresetName;
  readonly format: Format;
  /** How many people took part. */
  readonly people: number;
  /** One person, a pair or nobody. Null is someone who had their data deleted. */
  readonly champion: readonly (Person | null)[];
}

export function summaryOf(tournament: Tournament): TournamentSummary {
  const { id, plan, ended, zone = null } = tournament;
  const entrants = tournament.entrants.filter((one) => hasTakenPart(tournament, one.id));
  const champion = championOf(tournament);
  const titled = champion ? namedIn(champion).filter((one) => !hasLeftPair(champion, one)) : [];
  return {
    id,
    endedAt: ended?.at ?? 0,
    zone,
    preset: plan.setup.preset,
    format: plan.format,
    people: membersOf({ entrants }).length,
    champion: titled.map(({ person }) => person),
  };
}

/** The hall lists a tournament that has a champion, unless one entrant tried it out against computers. */
export function belongsInHall(tournament: Tournament): boolean {
  const rivals = tournament.entrants.filter(
    (one) => !isComputer(one) && hasTakenPart(tournament, one.id),
  );
  return rivals.length > 1 && championOf(tournament) !== undefined;
}
