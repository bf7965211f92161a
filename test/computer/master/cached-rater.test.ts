import fc from 'fast-check';
import { expect, test } from 'vitest';
import { candidatesOf } from '../../../src/computer/candidates.ts';
import { HeuristicRater, raterFor } from '../../../src/computer/fast/rater.ts';
import { CachedRater } from '../../../src/computer/master/cached-rater.ts';
import { isPlay } from '../../../src/engine/move.ts';
import { dice } from '../../support/games.ts';
import { randomRounds, reshuffled, viewOf } from '../positions.ts';
import { anyMasterGame } from './games.ts';

test('a cache gives each turn of a round its own ratings, and asks for none twice', () => {
  fc.assert(
    fc.property(anyMasterGame, ({ rules, seats, seed }) => {
      const random = dice(seed);
      const turns = randomRounds(rules, seats, seed, 1).flat();
      // The seat to move next holds other tiles once the hidden ones are reshuffled.
      const views = turns.flatMap((round) => {
        const other = reshuffled({ ...round, turn: (round.turn + 1) % seats }, random);
        return [round, { ...other, turn: round.turn }].map((one) => viewOf(rules, one));
      });
      let asked = 0;
      const cache = new CachedRater(
        new (class extends HeuristicRater {
          override rate(...args: Parameters<HeuristicRater['rate']>) {
            asked++;
            return super.rate(...args);
          }
        })(rules),
      );
      for (const view of views) {
        const plays = candidatesOf(view).filter(isPlay);
        const ratings = () => plays.map(raterFor(view, cache));
        expect(ratings()).toEqual(plays.map(raterFor(view)));
        const before = asked;
        ratings();
        expect(asked).toBe(before);
      }
    }),
    { numRuns: 10 },
  );
});
