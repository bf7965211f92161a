import { expect, test } from 'vitest';
import { ifTypedInTime } from '../../../src/table/model/late-commands.ts';
import { drawTile } from '../../../src/table/model/play.ts';
import { TURN_MS } from '../../../src/table/model/timers.ts';
import { dealt } from './sitting.ts';

const idAt = (discordTime: number) => `${BigInt(discordTime) << 22n}`;

test('a move typed before its turn timed out does not count in a later turn', () => {
  const sitting = dealt({ preset: 'classic' });
  sitting.move();
  const { mover } = sitting;
  const drawTypedAt = (time: number) => ifTypedInTime(idAt(time), drawTile({ userId: mover }));
  sitting.wait(2 * TURN_MS.normal);
  expect(sitting.mover).toBe(mover);
  expect(sitting.try(drawTypedAt(TURN_MS.normal - 1))).toBe('late-command');
  expect(sitting.try(drawTypedAt(2 * TURN_MS.normal))).toBeUndefined();
});
