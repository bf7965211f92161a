import type { Message } from '../../../platform/delivery/index.ts';
import { button, menus, row } from '../../../platform/discord/components.ts';
import { confirmMessage, fullName } from '../../../platform/discord/index.ts';
import { lines, plain, quoted, sentences, small } from '../../../platform/discord/text.ts';
import type { Person } from '../../../table/model/index.ts';
import type { Words } from '../../../words/en/index.ts';
import { ENTRY, TOURNAMENT } from '../buttons.ts';
import { hasBegun, membersOf, peopleOf, type Tournament } from '../model/tournament.ts';

/** The organiser's private controls. `note` says what the last press did. */
export function organiserMessage(words: Words, tournament: Tournament, note?: string): Message {
  const { id, pausedUntil } = tournament;
  const { buttons } = words;
  const said = words.tournament.organiser;
  const options = peopleOf(membersOf(tournament).filter(({ state }) => state !== 'removed'))
    .map((person) => ({ label: fullName(person, plain), value: person.id }))
    .sort((a, b) => a.label.localeCompare(b.label));
  return {
    content: lines(note ?? said.intro, small(said.help)),
    rows: [
      ...menus(
        (page) => TOURNAMENT.removeEntrant({ tournament: id, page }),
        options,
        said.removeMenu,
      ),
      row(
        !hasBegun(tournament) &&
          button(buttons.settings, TOURNAMENT.plan({ tournament: id, menu: 0 })),
        pausedUntil === undefined
          ? button(buttons.pause, TOURNAMENT.pause({ tournament: id }))
          : button(buttons.resume, TOURNAMENT.resume({ tournament: id }), { style: 'green' }),
        button(buttons.callOff, TOURNAMENT.callOff({ tournament: id }), { style: 'red' }),
      ),
    ],
  };
}

/** Not the usual confirmation, whose `Cancel` could be read as cancelling the tournament. */
export function callOffQuestion({ buttons, tournament }: Words, { id, plan }: Tournament): Message {
  const said = tournament.organiser;
  return {
    content: sentences(said.callOff, plan.weekly && said.endsRepeat),
    rows: [
      row(
        button(buttons.callOff, TOURNAMENT.callOffNow({ tournament: id }), { style: 'red' }),
        button(buttons.back, TOURNAMENT.organise({ tournament: id })),
      ),
    ],
  };
}

const MOST_NAMED = 8;

/** Asked when `Begin` would leave out people who have entered. */
export function beginQuestion(
  words: Words,
  tournament: Tournament,
  absent: readonly Person[],
): Message {
  const names = absent.slice(0, MOST_NAMED).map((person) => fullName(person, quoted));
  if (absent.length > MOST_NAMED)
    names.push(words.tournament.asks.others(absent.length - MOST_NAMED));
  const confirmId = ENTRY.begin({
    tournament: tournament.id,
    sitting: 0,
    phase: tournament.phase,
    allowed: absent.length,
  });
  return confirmMessage(words, words.tournament.asks.begin(names), confirmId);
}

export const removeQuestion = (words: Words, { id }: Tournament, person: Person): Message =>
  confirmMessage(
    words,
    words.tournament.asks.remove(fullName(person, quoted)),
    TOURNAMENT.removeNow({ tournament: id, user: person.id }),
  );
