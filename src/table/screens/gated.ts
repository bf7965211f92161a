import { quotedName } from '../../platform/discord/index.ts';
import { small } from '../../platform/discord/text.ts';
import { type Notifiable, takingPart } from '../../platform/mentions/index.ts';
import type { Words } from '../../words/en/index.ts';
import type { Removed } from '../model/table.ts';

/** Those of the invited or the removed whom the gate let through when the table was written. */
export const passedGate = (people: readonly Removed[]): Notifiable[] =>
  takingPart(people.flatMap(({ person, unmentioned }) => (unmentioned ? [] : person.id)));

/** Whoever asks should not wait for someone who has heard nothing. */
export function unmentionedLine(words: Words, people: readonly Removed[]): string | false {
  const names = people.flatMap(({ person, unmentioned }) =>
    unmentioned ? quotedName(person) : [],
  );
  return names.length > 0 && small(words.invitationSwitch.unmentioned(names.join(', ')));
}
