import { expect, test } from 'vitest';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../../src/base/clock.ts';
import type { Message } from '../../../src/playground/index.ts';
import { type Club, labels, openClub } from '../../support/club.ts';
import { dice } from '../../support/games.ts';
import { openAnywhere } from '../../table/anywhere/scene.ts';

const STEPS = 120;
const SEEDS = [1, 2, 3];

/** Ben has played Ana once and has asked to be called. From then on he presses nothing. */
async function afterOneMatch(seed: number) {
  const club = await openClub({ seed });
  await club.press(club.ben, await club.type(club.ben, '/domino help'), 'Call me for games');
  await club.deal('rules:block hand:1 target:0');
  return { club, result: await club.playOut() };
}

/**
 * Ana does whatever might reach Ben, and presses any button that she can see. Gives the time of each
 * of his notifications, and what she was doing.
 */
async function pester(club: Club, result: Message, seed: number) {
  const { ana, ben, standIn } = club;
  const random = dice(seed);
  const pick = <Item>(items: readonly Item[]) => items[Math.floor(random() * items.length)];
  const type = (line: string) => club.type(ana, line);
  async function afresh(choices: string) {
    await type('/domino leave');
    const question = ana.sees(club.channel).at(-1);
    if (question && labels(question).includes('Confirm'))
      await club.press(ana, question, 'Confirm');
    return type(`/domino start ${choices}`);
  }
  const ways: Record<string, () => Promise<unknown>> = {
    challenge: () => type(`/domino challenge player:Ben clock:${pick(['fast', 'slow'])}`),
    async rematch() {
      await type('/domino leave');
      await club.pressStale(ana, result, 'Rematch');
    },
    async invitation() {
      if (labels(await afresh('private:true')).includes('Deal')) await club.set(ana, [ben.id]);
    },
    async partner() {
      await afresh('rules:partnership');
      await type('/domino join partner:Ben');
    },
    async call() {
      const lobby = await afresh('');
      if (labels(lobby).includes('Call players')) await club.press(ana, lobby, 'Call players');
    },
    line: () => type('/domino next partner:Ben'),
    board: () => type('/domino board'),
    forget: () => club.confirm(ana, '/domino forget-me'),
    async deletion() {
      const latest = club.publicIn().at(-1);
      if (latest && latest.id !== result.id) standIn.deleteMessage(latest);
      await club.settle();
    },
    async press() {
      const message = pick(ana.sees(club.channel).slice(-4));
      const id = pick(message?.buttons.filter(({ disabled }) => !disabled) ?? [])?.custom_id;
      if (message && id) await club.press(ana, message, id);
    },
  };
  const mentions: { at: number; way: string }[] = [];
  const before = ben.notifications.length;
  for (let step = 0; step < STEPS; step++) {
    // Forgetting ends her rematches, so it comes late.
    const [way, act] = pick(
      Object.entries(ways).filter(([name]) => name !== 'forget' || step > 70),
    )!;
    const at = club.clock.now();
    await act();
    await club.wait(pick([2000, 2000, 2000, MINUTE_MS, 11 * MINUTE_MS, 4 * HOUR_MS])!);
    while (before + mentions.length < ben.notifications.length) mentions.push({ at, way });
  }
  return mentions;
}

test.for(SEEDS)(
  'nothing that one person does mentions another past the limit: %i',
  async (seed) => {
    const { club, result } = await afterOneMatch(seed);
    const mentions = await pester(club, result, seed);
    expect(new Set(mentions.map(({ way }) => way)).size).toBeGreaterThan(2);
    // A step takes a moment, so its mention comes a little after its start.
    const within = (ms: number, back: number) =>
      mentions.filter(({ at }, index) => at - (mentions[index - back]?.at ?? 0) < ms - 2000);
    expect([within(10 * MINUTE_MS, 1), within(DAY_MS, 3)]).toEqual([[], []]);
  },
);

test.for(SEEDS)('or at all, once the other has said no: %i', async (seed) => {
  const { club, result } = await afterOneMatch(seed);
  const own = await club.type(club.ben, '/domino challenge player:Ben');
  await club.press(club.ben, own, 'Turn challenges off');
  expect(await pester(club, result, seed)).toEqual([]);
});

test('coming and going at someone’s lobby mentions its host once', async () => {
  const club = await openClub();
  const { ana, ben } = club;
  await club.type(ben, '/domino start');
  for (let visits = 0; visits < 5; visits++) {
    await club.wait(40_000);
    await club.press(ana, club.table(), 'Join');
    await club.press(ana, club.table(), 'Leave');
  }
  expect(ben.notifications).toHaveLength(1);
});

test('forget-me does not lift the asker’s limits', async () => {
  const club = await openClub();
  const ask = () => club.type(club.ana, '/domino challenge player:Ben');
  await club.press(club.ben, await ask(), 'Decline');
  await club.confirm(club.ana, '/domino forget-me');
  expect((await ask()).content).toContain('You can challenge Ben again');
});

test('a rematch that is posted again mentions nobody again', async () => {
  const { club, result } = await afterOneMatch(1);
  const before = club.ben.notifications.length;
  await club.press(club.ana, result, 'Rematch');
  const first = club.table();
  await club.type(club.ana, '/domino board');
  club.standIn.deleteMessage(club.table());
  await club.settle();
  expect(club.table().id).not.toBe(first.id);
  expect(club.ben.notifications.slice(before).map(({ id }) => id)).toEqual([first.id]);
});

test('removal from a lobby mentions nobody who has said no', async () => {
  const club = await openClub();
  const { ana, ben, cleo } = club;
  await club.press(
    ben,
    await club.type(ben, '/domino challenge player:Ben'),
    'Turn challenges off',
  );
  const lobby = await club.type(ana, '/domino start');
  for (const guest of [ben, cleo]) await club.press(guest, lobby, 'Join');
  for (const ticket of [1, 2]) await club.set(ana, `remove=${ticket}`);
  expect([ben, cleo].map((user) => user.notifications.length)).toEqual([0, 1]);
});

test('a guest without the app turns challenges on again from a lobby', async () => {
  const { club, ana, ben, dm } = await openAnywhere();
  const ask = () => club.userCommand(ana, 'Challenge to dominoes', ben, dm);
  const note = await club.press(ben, await ask(), 'Turn challenges off');
  expect(note.content).toContain('**Challenges** in the **Settings**');
  await club.wait(HOUR_MS);
  expect((await ask()).content).toContain('has turned challenges off');

  await club.type(ana, '/domino start', dm);
  const own = await club.press(ben, await club.settings(ben, dm), 'Challenges');
  await club.press(ben, own, 'Turn challenges on');
  await club.press(ana, club.table(dm), 'Leave');
  expect(await ask()).toEqual(ben.notifications[1]);
});
