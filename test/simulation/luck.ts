import { dice } from '../support/games.ts';

/** The simulation's only source of chance. */
export function luckOf(seed: number) {
  const roll = dice(seed);
  const below = (bound: number) => Math.floor(roll() * bound);
  return {
    below,
    between: (least: number, most: number) => least + below(most - least + 1),
    odds: (chance: number) => chance > 0 && roll() < chance,
    pick: <T>(items: readonly T[]) => items[below(items.length)]!,
    hex: (bytes: number) =>
      Buffer.from(Array.from({ length: bytes }, () => below(256))).toString('hex'),
  };
}

export type Luck = ReturnType<typeof luckOf>;
