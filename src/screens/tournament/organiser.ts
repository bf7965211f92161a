import { membersOf, peopleOf, type Tournament } from '../../club/tournament/tournament.ts';
import type { Words } from '../../words/en/index.ts';
import { button, menus, row } from '../common/components.ts';
import { fullName } from '../common/names.ts';
import { lines, plain, sentences, small } from '../common/text.ts';
import { makeId } from '../custom-id.ts';
import type { Message } from '../message.ts';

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
