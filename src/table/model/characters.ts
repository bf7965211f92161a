import type { Level } from '../../computer/level.ts';
import { freeCharacter } from '../../computer/rivals/characters.ts';
import { type ComputerSeat, isHuman, type Seat } from './table.ts';

/** A computer that has a name of its own among these seats. */
export function computerBeside(seats: readonly Seat[], ticket: number, level: Level): ComputerSeat {
  const taken = seats.map((seat) => (isHuman(seat) ? undefined : seat.character));
  return { ticket, person: null, character: freeCharacter(level, taken) };
}

/** A lobby's seats, with the computers named afresh to suit another level. */
export function renamedFor(level: Level, seats: readonly Seat[]): Seat[] {
  const renamed: Seat[] = [];
  for (const seat of seats)
    renamed.push(isHuman(seat) ? seat : computerBeside(renamed, seat.ticket, level));
  return renamed;
}
