import { type Notifiable, takingPart } from '../../platform/mentions/index.ts';
import type { Removed } from '../model/table.ts';

/** Those of the invited or the removed whom the gate let through when the table was written. */
export const passedGate = (people: readonly Removed[]): Notifiable[] =>
  takingPart(people.flatMap(({ person, unmentioned }) => (unmentioned ? [] : person.id)));
