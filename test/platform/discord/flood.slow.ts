import { expect, test } from 'vitest';
import { range } from '../../../src/base/list.ts';
import { MAX_REFUSING } from '../../../src/platform/discord/load.ts';
import { dealt, playableOn } from '../../support/club.ts';

test('a flood holds a bounded number of connections, and a move still goes through', async () => {
  const { club, mover } = await dealt('rules:block');
  const { standIn, channel } = club;
  const held = standIn.hold(({ body }) => body?.type === 4, { times: Infinity });
  const flood = range(3 * MAX_REFUSING).map((index) =>
    standIn.addUser({ name: `Asker ${index}` }).command(channel, '/domino help'),
  );
  const hand = club.hand(mover);
  await mover.press(hand, playableOn(hand)[0]).answered;
  held.lift();
  await club.wait(0);

  const dropped = flood.filter(({ answer }) => !answer);
  expect(dropped.length).toBeGreaterThan(MAX_REFUSING);
  expect(flood.length - dropped.length).toBeGreaterThan(MAX_REFUSING);
  expect((await club.type(club.cleo, '/domino help')).content).toContain('**Play**');
  // The club expects every interaction to have a response when the test ends.
  for (const interaction of dropped) interaction.acknowledge(4);
});
