// Counts the hints that give no reason but that their move did best, among those with a choice.
// Seat 0 follows its hints against `normal`.
// Usage: npm run bench:hints -- [HINTS_A_GAME] [EFFORT]

import { sum } from '../src/base/list.ts';
import { pairsOf } from '../src/computer/arena/duel.ts';
import { PLAYERS, type Player } from '../src/computer/players.ts';
import { hintFor } from '../src/computer/review/hint.ts';
import { fewestSeats, PRESET_NAMES, type PresetName } from '../src/engine/index.ts';
import { rulesOf } from '../test/support/games.ts';
import { sized } from './smoke.ts';

const HINTS = Number(process.argv[2] ?? sized(200, 2));
const EFFORT = Number(process.argv[3] ?? 3000);

function measure(preset: PresetName) {
  const rules = rulesOf(preset);
  const tally = { hints: 0, againstOneMove: 0, unexplained: 0 };
  const a: Player = (view) => {
    if (view.seat !== 0 || tally.hints === HINTS) return PLAYERS.normal(view);
    const { move, reason, over, isForced } = hintFor(view, EFFORT);
    tally.hints += Number(!isForced);
    tally.againstOneMove += Number(over !== undefined);
    tally.unexplained += Number(!isForced && !reason);
    return move;
  };
  const seats = fewestSeats(rules);
  const pairs = pairsOf({ rules, seats, a, b: PLAYERS.normal, seed: 'hints' });
  while (tally.hints < HINTS) pairs.next();
  return tally;
}

const tallies = Object.fromEntries(PRESET_NAMES.map((preset) => [preset, measure(preset)]));
const shareOf = (kind: 'againstOneMove' | 'unexplained'): string => {
  const count = sum(Object.values(tallies).map((tally) => tally[kind]));
  return `${((100 * count) / (HINTS * PRESET_NAMES.length)).toFixed(1)}%`;
};
console.table(tallies);
console.log({ againstOneMove: shareOf('againstOneMove'), unexplained: shareOf('unexplained') });
