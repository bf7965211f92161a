import { expect, test } from 'vitest';
import { MINUTE_MS } from '../../../src/base/clock.ts';
import { range } from '../../../src/base/list.ts';
import { FEATURES } from '../../../src/cli/features.ts';
import { LONGEST_WAIT_MINUTES, MOST_QUEUED } from '../../../src/features/review/reviews.ts';
import type { User } from '../../../src/playground/index.ts';
import { openClub } from '../../support/club.ts';
import { storeFinished } from '../../support/finished.ts';
import { randomMatch, rulesOf } from '../../support/games.ts';
import { inMemory } from '../../support/in-memory.ts';

const MATCH = randomMatch(rulesOf('block', { rounds: 1 }), 2, 3);
const REVIEWED = 'No move stands out';
const REFUSED = 'The computers are busy';

/** Each of these people presses `Review` on a match, and no review is finished until `release` or a stop. */
async function queueOf(peopleIn: (club) => User[]) {
  const { database } = inMemory();
  let release!: () => void;
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  const review = () => released.then(() => ({ choices: 1, judged: 1, mistakes: [] }));
  const releasing = { services: () => ({}), buttons: [], stop: release };
  const club = await openClub({
    bot: {
      database,
      features: [...FEATURES, releasing],
      thinker: { review, close: async () => {} },
    },
  });
  const { standIn, channel, clock } = club;
  const histories = [];
  for (const person of peopleIn(club)) {
    const ended = { endedAt: clock.now(), autoMoves: [] };
    await storeFinished(database, channel.guild.id, 'block', MATCH, [person, club.ben], ended);
    histories.push([person, await club.type(person, '/domino history')]);
  }
  const presses = [];
  const shown = () => presses.map(({ replies }) => standIn.current(replies[0])!.content);
  for (const [person, history] of histories) {
    presses.push(person.press(history, 'Review'));
    await presses.at(-1).answered;
    if (presses.length > 2) await standIn.until(() => shown().at(-1));
  }
  return { club, shown, release };
}

const crowd = (size: number) => (club) =>
  range(size).map((index) => club.standIn.addUser({ name: `Player ${index}` }));

test('140 reviews wait their turn and say so, while other requests are answered', async () => {
  const { club, shown, release } = await queueOf(crowd(140));
  expect(shown().at(-1)).toContain('waiting its turn, with 139 ahead');
  expect((await club.ana.command(club.channel, '/domino help').reply).content).toContain('Play');
  release();
  await club.settle();
  expect(shown()).toEqual(range(140).map(() => expect.stringContaining(REVIEWED)));
});

test('one person cannot fill the queue', async () => {
  const { club, shown, release } = await queueOf(({ ana }) =>
    range(MOST_QUEUED.perPerson + 1).map(() => ana),
  );
  expect(shown().slice(-2)).toEqual([
    expect.stringContaining('waiting'),
    expect.stringContaining(REFUSED),
  ]);
  release();
  await club.settle();
});

test.each([
  ['too long a wait', (club) => club.clock.advance((LONGEST_WAIT_MINUTES + 1) * MINUTE_MS)],
  ['a restart', (club) => club.restart()],
])('after %s, whoever still waits is told to ask again', async (_, interrupt) => {
  const { club, shown, release } = await queueOf(crowd(3));
  await interrupt(club);
  release();
  await club.settle();
  expect(shown()).toEqual(
    [REVIEWED, REVIEWED, REFUSED].map((text) => expect.stringContaining(text)),
  );
});
