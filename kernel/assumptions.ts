import { aim } from './network';
import { temperatures } from './players';
import { seats } from './round';

// How the seat that is thinking takes each seat to choose.

/** By seat: the prior chance that it plays like the network, and not heaviest first or at random. */
export const learntPriors = new StaticArray<f32>(4);
/** By seat: the temperature by which its plays are explained. Playouts use a lower one. */
export const readings = new StaticArray<f32>(4);

class Habits {
  /** From 0, for playing only to win the round, to 1, for playing only for points. */
  forPoints: f32;
  temperature: f32;
  reading: f32;
  learntPrior: f32;
}

const OWN: Habits = { forPoints: 0.2, temperature: 0.003, reading: 0.02, learntPrior: 1 };
const PARTNER: Habits = { forPoints: 0.3, temperature: 0.012, reading: 0.02, learntPrior: 0.9 };
const OPPONENT: Habits = { forPoints: 0.6, temperature: 0.025, reading: 0.03, learntPrior: 0.85 };

export function assumeHabits(thinker: i32): void {
  for (let seat = 0; seat < seats; seat++) {
    const habits = seat === thinker ? OWN : (seat ^ thinker) & 1 ? OPPONENT : PARTNER;
    aim(seat, habits.forPoints);
    temperatures[seat] = habits.temperature;
    readings[seat] = habits.reading;
    learntPriors[seat] = habits.learntPrior;
  }
}
