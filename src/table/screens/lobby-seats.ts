import type { MenuOption } from '../../platform/discord/components.ts';
import { fullName } from '../../platform/discord/index.ts';
import { plain } from '../../platform/discord/text.ts';
import type { Words } from '../../words/en/index.ts';
import { awaitedGuests } from '../model/table.ts';
import type { TableView } from '../model/view.ts';
import type { Roster } from './roster.ts';
import { namesOf } from './status.ts';

// The parts of a lobby about people who are not quite in it: the invited and the removed.

export function awaitingLine(words: Words, table: TableView, roster: Roster): string | undefined {
  const ids = awaitedGuests(table).map(({ person }) => person.id);
  if (ids.length === 0) return undefined;
  return words.table.rematch.awaiting(namesOf(table, roster, ids));
}

export const readmitOptions = (words: Words, { removed = [] }: TableView): MenuOption[] =>
  removed.map(({ ticket, person }) => ({
    label: words.table.absence.readmit(fullName(person, plain)),
    value: `readmit=${ticket}`,
  }));
