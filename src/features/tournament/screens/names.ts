import { nameOfCharacter } from '../../../computer/index.ts';
import { namerOf } from '../../../platform/discord/index.ts';
import { mention, plain, quoted } from '../../../platform/discord/text.ts';
import type { Person } from '../../../table/model/index.ts';
import type { Words } from '../../../words/en/index.ts';
import { characterOf } from '../model/seating.ts';
import {
  type Entrant,
  entrantById,
  isComputer,
  membersOf,
  namedIn,
  peopleOf,
  type Tournament,
} from '../model/tournament.ts';
import type { EntrantNames } from '../pictures/scenes.ts';

const LONGEST_NAME = 20;
const BESIDE = ' & ';

/** A tournament's entrants by name, in each form that a screen needs. */
export class EntrantRoster {
  /** Unescaped. */
  readonly nameOf: (person: Person) => string;
  readonly #words: Words;
  readonly #tournament: Tournament;

  constructor(words: Words, tournament: Tournament) {
    this.#words = words;
    this.#tournament = tournament;
    this.nameOf = namerOf(peopleOf(membersOf(tournament)), LONGEST_NAME);
  }

  /** For labels and alt text. */
  plain(entrant: Entrant): string {
    return this.#parts(entrant, (person) => plain(this.nameOf(person))).join(BESIDE);
  }

  /** For messages. */
  quoted(entrant: Entrant): string {
    return this.#parts(entrant, (person) => quoted(this.nameOf(person))).join(BESIDE);
  }

  /** One side of a pairing, with a computer in each seat that is left over. */
  mentioned(ids: readonly number[]): string {
    const entrants = ids.map((id) => entrantById(this.#tournament, id));
    const parts = entrants.flatMap((entrant) => this.#parts(entrant, ({ id }) => mention(id)));
    const isShort = this.#tournament.plan.format === 'rotating' && parts.length === 1;
    return [...parts, ...(isShort ? [this.#words.tournament.computer] : [])].join(BESIDE);
  }

  drawn(entrant: Entrant): EntrantNames {
    const parts = this.#parts(entrant, (person) => [this.nameOf(person), person.username]);
    return parts.map((part) => (typeof part === 'string' ? [part] : part));
  }

  #parts<Name>(entrant: Entrant, name: (person: Person) => Name): (Name | string)[] {
    const { plan, sittings } = this.#tournament;
    const { seats, tournament: said } = this.#words;
    const names = isComputer(entrant)
      ? [nameOfCharacter(characterOf(this.#tournament, entrant))]
      : namedIn(entrant).map(({ person }) => (person ? name(person) : seats.forgotten));
    const isShort = plan.format === 'pairs' && names.length === 1 && sittings.length > 0;
    return isShort ? [...names, said.computer] : names;
  }
}
