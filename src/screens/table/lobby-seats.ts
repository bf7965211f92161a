import { awaitedGuests } from '../../tables/table.ts';
import type { TableView } from '../../tables/view.ts';
import type { Words } from '../../words/en/index.ts';
import type { MenuOption } from '../common/components.ts';
import { fullName } from '../common/names.ts';
import type { Roster } from '../common/roster.ts';
import { plain } from '../common/text.ts';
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
