import type { Message } from '../../../platform/delivery/message.ts';
import { button, menus, row } from '../../../platform/discord/components.ts';
import { confirmMessage } from '../../../platform/discord/confirm.ts';
import { makeId } from '../../../platform/discord/custom-id.ts';
import { fullName } from '../../../platform/discord/names.ts';
import { lines, plain, quoted, sentences, small } from '../../../platform/discord/text.ts';
import type { Person } from '../../../table/model/table.ts';
import type { Words } from '../../../words/en/index.ts';
import { membersOf, peopleOf, type Tournament } from '../model/tournament.ts';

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
      ...menus((page) => makeId('remove-entrant', id, page), options, said.removeMenu),
      row(
        pausedUntil === undefined
          ? button(buttons.pause, makeId('pause', id))
          : button(buttons.resume, makeId('resume', id), { style: 'green' }),
        button(buttons.callOff, makeId('call-off', id), { style: 'red' }),
      ),
    ],
  };
}

/** It has buttons of its own, since `Cancel` would here mean the opposite. */
export function callOffQuestion({ buttons, tournament }: Words, { id, plan }: Tournament): Message {
  const said = tournament.organiser;
  return {
    content: sentences(said.callOff, plan.weekly && said.endsRepeat),
    rows: [
      row(
        button(buttons.callOff, makeId('call-off-now', id), { style: 'red' }),
        button(buttons.back, makeId('organise', id)),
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
  if (absent.length > MOST_NAMED) names.push(words.asks.others(absent.length - MOST_NAMED));
  const confirmId = makeId('begin', tournament.id, 0, tournament.phase, absent.length);
  return confirmMessage(words, words.asks.begin(names), confirmId);
}

export const removeQuestion = (words: Words, { id }: Tournament, person: Person): Message =>
  confirmMessage(
    words,
    words.asks.remove(fullName(person, quoted)),
    makeId('remove-now', id, person.id),
  );
