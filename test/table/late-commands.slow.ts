import { expect, test } from 'vitest';
import { HOUR_MS } from '../../src/base/clock.ts';
import type { User } from '../../src/playground/index.ts';
import { queueIn, SINGLES } from '../features/queue/club.ts';
import { type Club, openClub, tilesOn } from '../support/club.ts';
import { ManualClock } from '../support/manual-clock.ts';

const FREE_DRAW = 'rules:classic';

/** Types a command now. Gives a function that delivers it and returns the answer. */
async function typeLate(club: Club, user: User, line: string) {
  const command = user.command(club.channel, line, { hold: true });
  await club.wait(100);
  return async () => {
    command.deliver();
    await club.settle();
    await club.wait(100);
    return command.replies.at(-1)?.content;
  };
}

/** A club whose host's clock differs from Discord's. */
function clubWithHostAhead(aheadMs: number) {
  const clock = new ManualClock();
  const { after, yieldToIo } = clock;
  return openClub({
    clock,
    bot: { clock: { after, yieldToIo, now: () => clock.now() + aheadMs } },
  });
}

test.each([0, HOUR_MS, -HOUR_MS])(
  'with the host’s clock %i ms ahead, a draw counts only in the turn in which it was typed',
  async (aheadMs) => {
    const club = await clubWithHostAhead(aheadMs);
    await club.deal(FREE_DRAW);
    await club.move(club.mover()!);
    const drawer = club.mover()!;
    const arrive = await typeLate(club, drawer, '/domino draw');
    do await club.move(club.mover()!);
    while (club.mover() === drawer);
    while (club.mover() !== drawer) await club.move(club.mover()!);

    const held = () => tilesOn(club.hand(drawer)).length;
    const before = held();
    expect(await arrive()).toContain('arrived late');
    expect(held()).toBe(before);
    await club.type(drawer, '/domino draw');
    expect(held()).toBeGreaterThan(before);
  },
);

test('a draw and a leave do nothing at a later table in the channel', async () => {
  const club = await openClub();
  await club.deal(FREE_DRAW);
  const late = [];
  for (const line of ['/domino draw', '/domino leave'])
    for (const user of [club.ana, club.ben]) late.push(await typeLate(club, user, line));
  await club.confirm(club.mo, '/domino end');
  await club.deal(FREE_DRAW);
  await club.move(club.mover()!);

  const before = club.table().content;
  const answers = [];
  for (const arrive of late) answers.push(await arrive());
  expect(answers.filter((answer) => answer?.includes('arrived late'))).toHaveLength(3);
  expect(club.table().content).toBe(before);
});

test('a leave does nothing at the table that a line opens next', async () => {
  const club = await openClub();
  const { call, finish } = queueIn(club);
  await club.deal(SINGLES);
  await call(club.cleo);
  const late = new Map<User, () => Promise<string | undefined>>();
  for (const user of [club.ana, club.ben])
    late.set(user, await typeLate(club, user, '/domino leave'));
  const { winners } = await finish([club.ana, club.ben]);
  expect(await late.get(winners[0]!)!()).toContain('arrived late');
});

test('a leave still counts after another player has moved', async () => {
  const club = await openClub();
  await club.deal(FREE_DRAW);
  const mover = club.mover()!;
  const arrive = await typeLate(club, mover === club.ana ? club.ben : club.ana, '/domino leave');
  await club.move(mover);
  expect(await arrive()).toContain('left');
});
