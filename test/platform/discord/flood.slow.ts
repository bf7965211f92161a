import { expect, test } from 'vitest';
import { range } from '../../../src/base/list.ts';
import { MAX_REFUSING } from '../../../src/platform/discord/load.ts';
import { dealt, playableOn } from '../../support/club.ts';

test('a flood holds a bounded number of connections, a move goes through, and all are answered', async () => {
  const { club, mover } = await dealt('rules:block');
  const { standIn, channel } = club;
  let sent = 0;
  const held = standIn.hold(({ body }) => body?.type === 4 && ++sent > 0, { times: Infinity });
  const flood = range(2 * MAX_REFUSING).map((index) =>
    standIn.addUser({ name: `Asker ${index}` }).command(channel, '/domino help'),
  );
  const hand = club.hand(mover);
  await mover.press(hand, playableOn(hand)[0]).answered;
  expect(sent).toBeLessThan(1.5 * MAX_REFUSING);
  held.lift();
  await club.wait(0);
  expect(flood.filter(({ answer }) => answer)).toHaveLength(2 * MAX_REFUSING);
  expect((await club.type(club.cleo, '/domino help')).content).toContain('**Play**');
});
