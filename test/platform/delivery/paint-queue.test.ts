import { expect, test, vi } from 'vitest';
import { range } from '../../../src/base/list.ts';
import { PaintQueue } from '../../../src/platform/delivery/paint-queue.ts';
import { openClub, playableOn, sceneOf } from '../../support/club.ts';
import { ManualClock } from '../../support/manual-clock.ts';

/** A clock on which the next picture is begun only when the test says so. */
function gate(clock: ManualClock) {
  const yieldToIo = clock.yieldToIo;
  let open = () => {};
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  clock.yieldToIo = () => opened.then(yieldToIo);
  return open;
}

function queueOf() {
  const clock = new ManualClock();
  const open = gate(clock);
  const painted: string[] = [];
  const table = async (name: string) => Buffer.from(`${painted.push(name)}`);
  const queue = new PaintQueue({ table }, clock);
  const paint = (name, priority) => queue.paint({ kind: 'table', scene: name, alt: '' }, priority);
  return { clock, open, painted, queue, paint };
}

test('the awaited hand is painted first, then the table, then other hands, then replies', async () => {
  const { open, painted, paint } = queueOf();
  const names = ['begun', 'reply', 'watching', 'public', 'awaited'];
  const all = Promise.all(names.map((name) => paint(name, name === 'begun' ? 'reply' : name)));
  open();
  await all;
  expect(painted).toEqual(['begun', 'awaited', 'public', 'watching', 'reply']);
});

test('a flood of replies is cut off, and leaves room for a move', async () => {
  const { open, queue, paint } = queueOf();
  const replies = Promise.all(range(1000).map(() => paint('reply', 'reply')));
  const move = paint('move', 'awaited');
  expect(queue.isBusy).toBe(true);
  open();
  expect(`${await move}`).toBe('2');
  expect((await replies).filter(Boolean)).toHaveLength(31);
  expect(queue.isBusy).toBe(false);
});

test('past capacity a move is shown without its picture, which follows, and others are told to try again', async () => {
  const club = await openClub();
  await club.deal('rules:block hand:all');
  const mover = club.mover()!;
  const waiter = mover === club.ana ? club.ben : club.ana;
  const open = gate(club.clock);
  const ask = () => club.cleo.command(club.channel, '/domino learn').reply;
  for (const _ of range(21)) await ask();
  expect(await ask()).toMatchObject({
    ephemeral: true,
    content: expect.stringContaining('try again'),
  });

  await mover.press(club.hand(mover), playableOn(club.hand(mover))[0]!).answered;
  await vi.waitUntil(
    () => {
      club.clock.advance(700);
      return club.mover() === waiter;
    },
    { timeout: 10_000 },
  );
  expect(club.hand(waiter).attachments).toEqual([]);

  open();
  await club.wait(0);
  await club.wait(2000);
  for (const user of [mover, waiter]) expect(sceneOf(club.hand(user)).table.board).toHaveLength(1);
  expect((await club.type(club.cleo, '/domino learn')).attachments).toHaveLength(1);
});
