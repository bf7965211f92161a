import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hasChoice } from '../../../src/computer/candidates.ts';
import { kernelFor, masterMove } from '../../../src/computer/master/master.ts';
import { networkFor } from '../../../src/computer/master/networks.ts';
import { searchMove } from '../../../src/computer/search/search.ts';
import { fewestSeats } from '../../../src/engine/deal/hand-size.ts';
import { PRESET_NAMES } from '../../../src/engine/presets/index.ts';
import type { Rules } from '../../../src/engine/rules.ts';
import { dice, pick, rulesOf } from '../../support/games.ts';
import { randomRounds, reshuffled, viewOf } from '../positions.ts';
import { anyMasterGame, MASTER_GAMES } from './games.ts';

const EFFORT = 2000;

const choicesIn = (rules: Rules, seats: number, seed: number, rounds: number) =>
  randomRounds(rules, seats, seed, rounds)
    .flat()
    .filter((round) => hasChoice(viewOf(rules, round)));

test('its move is legal, and the same however the hidden tiles lie and whatever it searched before', () => {
  fc.assert(
    fc.property(anyMasterGame, ({ rules, seats, seed }) => {
      const random = dice(seed);
      const choices = choicesIn(rules, seats, seed, 3);
      fc.pre(choices.length > 0);
      const round = pick(choices, random);
      const view = viewOf(rules, round);
      expect(kernelFor(view)).not.toBeNull();
      const move = masterMove(view, EFFORT);
      expect(view.moves).toContainEqual(move);
      masterMove(viewOf(rules, pick(choices, random)), EFFORT);
      expect(masterMove(viewOf(rules, reshuffled(round, random)), EFFORT)).toEqual(move);
    }),
    { numRuns: 40 },
  );
});

test('it has a network for house rules that mix its games, and for no other number of players', () => {
  expect(networkFor(rulesOf('partnership', { capicua: 25, hand: 7, target: 50 }), 4)).toBe('pairs');
  expect(networkFor(rulesOf('partnership', { draws: 1 }), 4)).toBeUndefined();
  expect(networkFor(rulesOf('draw', { set: 9 }), 2)).toBeUndefined();
  expect(networkFor(rulesOf('draw'), 3)).toBeUndefined();
  expect(networkFor(rulesOf('draw'), 4)).toBeUndefined();
});

test.each(PRESET_NAMES.filter((name) => !MASTER_GAMES.includes(name)))(
  'in %s it makes the moves of `hard`',
  (preset) => {
    const rules = rulesOf(preset);
    const views = choicesIn(rules, fewestSeats(rules), 1, 1)
      .slice(0, 6)
      .map((round) => viewOf(rules, round));
    expect(views).not.toHaveLength(0);
    for (const view of views) expect(masterMove(view, EFFORT)).toEqual(searchMove(view, EFFORT));
  },
);
