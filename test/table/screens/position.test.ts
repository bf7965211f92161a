import fc from 'fast-check';
import { expect, test } from 'vitest';
import { candidatesOf } from '../../../src/computer/candidates.ts';
import { parseMove } from '../../../src/engine/move.ts';
import type { SeatView } from '../../../src/engine/view.ts';
import type { Button } from '../../../src/platform/discord/components.ts';
import type { PositionScreen } from '../../../src/table/screens/position/position.ts';
import { positionMessage, practiceRoster } from '../../../src/table/screens/position/position.ts';
import { type Look, readTap, tapOf } from '../../../src/table/screens/position/taps.ts';
import { en } from '../../../src/words/en/index.ts';
import { anyPosition, viewOf } from '../../computer/positions.ts';
import { rulesOf, scene } from '../../support/games.ts';

const ana = { id: '1', name: 'Ana', username: 'ana' };
const block = rulesOf('block');
const view = viewOf(block, scene(block, { hands: ['3-1 0-0', '6-6 5-3 3-3 6-1'], moves: '3-1' }));
const moves = { idOf: (tap: string) => tap };

function shown(seen: SeatView, screen: Partial<PositionScreen>) {
  const message = positionMessage(en, seen, practiceRoster(en, seen, ana), { text: '', ...screen });
  const buttons = message.rows!.flatMap(({ components }) => components as Button[]);
  return { ...message, buttons, live: buttons.filter(({ disabled }) => !disabled) };
}

test('a tile that does not fit can be pressed only if the caller wants to explain it', () => {
  expect(shown(view, { moves }).live.map(({ label }) => label)).toEqual(['6|1', '5|3', '3|3']);
  expect(shown(view, { moves: { ...moves, anyTile: true } }).live).toHaveLength(4);
  expect(readTap(view, '6-6')).toEqual({ kind: 'misfit', tile: '6-6' });
  expect(shown(view, {}).buttons).toEqual([]);
});

test.each(['', 'draw', '0-0', 'p-1', 'pNaN'])('the tap "%s" makes no move', (tap) => {
  expect(readTap(view, tap)).toEqual({ kind: 'look', look: { page: 0 } });
});

test('marked moves are shown on their tiles and ends, and in the alt text', () => {
  const marks = [
    { move: parseMove('6-1@3-1')!, isGood: true },
    { move: parseMove('5-3@3-1')!, isGood: false },
  ];
  const [picture] = shown(view, { marks, caption: 'Tip 1' }).pictures!;
  expect(picture!.alt).toMatch(/^Tip 1\. ✓ 6\|1 on 1\. ✗ 5\|3 on 3\./);
  expect(picture!.scene).toMatchObject({
    table: {
      ends: [
        { label: '3', verdicts: [false] },
        { label: '1', verdicts: [true] },
      ],
    },
    marks: [
      { tile: '6-1', isGood: true },
      { tile: '5-3', isGood: false },
    ],
  });
});

test('in any game the buttons reach every real choice, within Discord’s limits', () => {
  const reachesAll = ({ rules, round }) => {
    const seen = viewOf(rules, round);
    const choices = candidatesOf(seen).map((move) => tapOf(seen, move));
    fc.pre(choices.length > 1 && seen.hand.length > 1);
    const reached = new Set<string>();
    const looks = new Map<string, Look>([['p0', {}]]);
    for (const look of looks.values()) {
      const { rows, buttons, live } = shown(seen, { moves, look });
      expect(rows!.length).toBeLessThanOrEqual(5);
      expect(new Set(buttons.map((each) => each.custom_id)).size).toBe(buttons.length);
      for (const { custom_id } of live) {
        const tapped = readTap(seen, custom_id);
        if (tapped.kind === 'move') reached.add(tapOf(seen, tapped.move));
        if (tapped.kind === 'look') looks.set(custom_id, tapped.look);
      }
    }
    expect([...reached].sort()).toEqual(choices.sort());
  };
  fc.assert(fc.property(anyPosition, reachesAll), { numRuns: 30 });
});
