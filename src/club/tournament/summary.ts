import { nameOfCharacter } from '../../computer/rivals/characters.ts';
import type { PresetName } from '../../engine/presets/index.ts';
import type { Person } from '../../tables/table.ts';
import { placingsOf } from './knockout.ts';
import { characterOf } from './seating.ts';
import {
  type Entrant,
  type Format,
  hasBeenPlaced,
  isComputer,
  membersOf,
  namedIn,
  type Tournament,
} from './tournament.ts';

/** A finished tournament, as a list of them shows it. */
export interface TournamentSummary {
  readonly id: string;
  readonly endedAt: number;
  readonly preset: PresetName;
  readonly format: Format;
  /** How many people took part. */
  readonly people: number;
  /** One person, a pair or a computer. Null is someone who had their data deleted. */
  readonly champion: readonly (Person | null)[];
}

function namesOf(tournament: Tournament, entrant: Entrant): (Person | null)[] {
  if (!isComputer(entrant)) return namedIn(entrant).map(({ person }) => person);
  const character = characterOf(tournament, entrant);
  return [{ id: character, name: nameOfCharacter(character), username: character }];
}

export function summaryOf(tournament: Tournament): TournamentSummary {
  const { id, plan, ended } = tournament;
  const entrants = tournament.entrants.filter((one) => hasBeenPlaced(tournament, one.id));
  return {
    id,
    endedAt: ended?.at ?? 0,
    preset: plan.setup.preset,
    format: plan.format,
    people: membersOf({ entrants }).length,
    champion: placingsOf(tournament)
      .slice(0, 1)
      .flatMap((first) => namesOf(tournament, first)),
  };
}
