import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../../src/base/list.ts';
import { candidatesOf } from '../../../src/computer/candidates.ts';
import { hintFor } from '../../../src/computer/review/hint.ts';
import { REASON_KINDS, reasonOver } from '../../../src/computer/review/reasons.ts';
import { startThinker } from '../../../src/computer/start-thinker.ts';
import { fewestSeats, PRESET_NAMES } from '../../../src/engine/index.ts';
import { type Move, makeMove } from '../../../src/engine/move.ts';
import type { Round } from '../../../src/engine/round.ts';
import type { Rules } from '../../../src/engine/rules.ts';
import { anyGame, randomRound, rulesOf } from '../../support/games.ts';
import { anyPosition, viewOf } from '../positions.ts';
import { tellsApart, winsRound } from './claims.ts';

/** Checks the reason for each of a position's first moves against each other, and gives their kinds. */
function checkReasons(rules: Rules, round: Round): string[] {
  const view = viewOf(rules, round);
  const moves = candidatesOf(view).slice(-4);
  return moves.flatMap((move) =>
    moves.flatMap((other) => {
      const reason = reasonOver(view, move, other);
      if (!reason) return [];
      const claim = `${JSON.stringify(reason)} for ${makeMove(move)} over ${makeMove(other)}`;
      expect(tellsApart(rules, round, reason, move, other), claim).toBe(true);
      return reason.kind;
    }),
  );
}

test('in any game, a reason is true of its move and false of the other', () => {
  let checked = 0;
  const holds = ({ rules, seats, seed }) => {
    const positions = randomRound(rules, seats, seed).slice(0, -1);
    for (const round of positions.slice(-12)) checked += checkReasons(rules, round).length;
  };
  fc.assert(fc.property(anyGame, holds), { numRuns: 100 });
  expect(checked).toBeGreaterThan(500);
});

test('every kind of reason comes up in whole rounds, and is true', () => {
  const games = [
    ['partnership', 4, 60],
    ['block', 2, 20],
    ['muggins', 2, 8],
    ['mexican-train', 3, 2],
    ['matador', 2, 8],
  ] as const;
  const kinds = games.flatMap(([preset, seats, rounds]) =>
    range(rounds)
      .flatMap((seed) => randomRound(rulesOf(preset), seats, seed).slice(0, -1))
      .flatMap((round) => checkReasons(rulesOf(preset), round)),
  );
  // A last tile goes out at any end, so that reason is left to the tests of hints.
  expect([...new Set([...kinds, 'goesOut'])].sort()).toEqual(REASON_KINDS.toSorted());
});

test('in any game, a hint is legal, and its reason is true of it and false of another move', () => {
  let checked = 0;
  const holds = ({ rules, round }) => {
    const view = viewOf(rules, round);
    const { move, reason, over } = hintFor(view, 500);
    expect(view.moves).toContainEqual(move);
    if (!reason) return;
    checked++;
    const isToldApart = (other: Move) => tellsApart(rules, round, reason, move, other);
    if (reason.kind === 'goesOut') expect(winsRound(rules, round, move)).toBe(true);
    else expect((over ? [over] : view.moves).some(isToldApart)).toBe(true);
  };
  fc.assert(fc.property(anyPosition, holds), { numRuns: 150 });
  expect(checked).toBeGreaterThan(20);
});

test('fewer than one hint in twenty has no reason', () => {
  const hints = PRESET_NAMES.flatMap((preset) => {
    const rules = rulesOf(preset);
    return range(3)
      .flatMap((seed) => randomRound(rules, fewestSeats(rules), seed).slice(0, -1))
      .map((round) => hintFor(viewOf(rules, round), 200))
      .filter(({ isForced }) => !isForced);
  });
  expect(hints.length).toBeGreaterThan(400);
  expect(hints.filter(({ reason }) => !reason).length / hints.length).toBeLessThan(1 / 20);
});

test('the thinking thread gives the same hint as this one, and none once it is closed', async () => {
  const rules = rulesOf('partnership');
  const view = viewOf(rules, randomRound(rules, 4, 1)[9]!);
  const thinker = startThinker();
  expect(await thinker.hint(view)).toEqual(hintFor(view));
  await thinker.close();
  expect(await thinker.hint(view)).toBeNull();
});
