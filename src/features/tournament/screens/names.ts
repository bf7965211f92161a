import { nameOfCharacter } from '../../../computer/index.ts';
import { clip } from '../../../platform/delivery/index.ts';
import { namerOf } from '../../../platform/discord/index.ts';
import { mention, plain, quoted } from '../../../platform/discord/text.ts';
import type { Person } from '../../../table/model/index.ts';
import type { Words } from '../../../words/en/index.ts';
import { characterOf } from '../model/seating.ts';
import {
  type Entrant,
  entrantById,
  hasLeftPair,
  isComputer,
  membersOf,
  namedIn,
  peopleOf,
  type Tournament,
} from '../model/tournament.ts';
import type { EntrantNames } from '../pictures/scenes.ts';

const LONGEST_NAME = 20;
/** A picture cuts a long name short, which must not cost it its mark. */
const LONGEST_MARKED_NAME = 9;
const BESIDE = ' & ';

/** A tournament's entrants by name, in each form that a screen needs. */
export class EntrantRoster {
  /** Unescaped. */
  readonly nameOf: (person: Person) => string;
  readonly #words: Words;
  readonly #tournament: Tournament;
  /** The ids of those who have left a pair that goes on. Their names are marked. */
  readonly #left: ReadonlySet<string>;

  constructor(words: Words, tournament: Tournament) {
    this.#words = words;
    this.#tournament = tournament;
    const left = tournament.entrants.flatMap((one) =>
      one.members.filter((member) => hasLeftPair(one, member)),
    );
    this.#left = new Set(peopleOf(left).map(({ id }) => id));
    this.nameOf = namerOf(peopleOf(membersOf(tournament)), LONGEST_NAME);
  }

  /** For labels and alt text. */
  plain(entrant: Entrant): string {
    return this.#joined(entrant, (person) => plain(this.nameOf(person)));
  }

  /** For messages. */
  quoted(entrant: Entrant): string {
    return this.#joined(entrant, (person) => quoted(this.nameOf(person)));
  }

  /** One side of a pairing: those who were `seated` if that is known, and a computer in any other seat. */
  mentioned(ids: readonly number[], seated: readonly string[] = []): string {
    const { seats, tournament: said } = this.#words;
    const mentionOf = (id: string): string =>
      id ? this.#marked(id, mention(id)) : seats.forgotten;
    const entrants = ids.map((id) => entrantById(this.#tournament, id));
    const parts =
      seated.length > 0
        ? seated.map(mentionOf)
        : entrants.flatMap((entrant) => this.#parts(entrant, ({ id }) => mentionOf(id)));
    const isShort = this.#tournament.plan.format !== 'singles' && parts.length === 1;
    return [...parts, ...(isShort ? [said.computer] : [])].join(BESIDE);
  }

  drawn(entrant: Entrant): EntrantNames {
    const parts = this.#parts(entrant, (person) =>
      [this.nameOf(person), person.username].map((name) =>
        this.#left.has(person.id) ? this.#marked(person.id, clip(name, LONGEST_MARKED_NAME)) : name,
      ),
    );
    return parts.map((part) => (typeof part === 'string' ? [part] : part));
  }

  #marked(userId: string, name: string): string {
    return this.#left.has(userId) ? this.#words.tournament.left(name) : name;
  }

  #joined(entrant: Entrant, name: (person: Person) => string): string {
    return this.#parts(entrant, (person) => this.#marked(person.id, name(person))).join(BESIDE);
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
