import { expect, test, vi } from 'vitest';
import { MINUTE_MS, SECOND_MS } from '../../../src/base/clock.ts';
import { range } from '../../../src/base/list.ts';
import { MAX_GIF_BYTES } from '../../../src/features/watching/replay-sharer.ts';
import { MAX_FRAMES } from '../../../src/features/watching/screens/animation.ts';
import { MAX_PLAYBACKS } from '../../../src/features/watching/store.ts';
import { type ClubOptions, labels, openClub, sceneOf } from '../../support/club.ts';
import { storeFinished } from '../../support/finished.ts';
import { randomMatch, rulesOf } from '../../support/games.ts';
import { inMemory } from '../../support/in-memory.ts';
import { scribe } from '../../support/scribe.ts';

/** Ana has opened the replay of a match that she played with Ben. */
async function replayOf(rounds: number, bot: ClubOptions['bot'] = {}) {
  const { database } = inMemory();
  const club = await openClub({ bot: { database, ...bot } });
  const { ana, ben, channel, clock } = club;
  const match = randomMatch(rulesOf('chicken-foot', { set: 9, rounds }), 2, 1);
  const more = { endedAt: clock.now() };
  await storeFinished(database, channel.guild.id, 'chicken-foot', match, [ana, ben], more);
  async function open(user = ana) {
    const history = await club.type(user, '/domino history');
    return club.press(user, history, /Replay/);
  }
  const replay = await open();
  const shown = () => club.standIn.current(replay)!;
  const edits = () => club.requests.filter(({ route }) => route === 'editReply').length;
  const watch = async (seconds: number) => {
    for (const _ of range(seconds / 2)) await club.wait(2 * SECOND_MS);
  };
  return { club, ana, match, open, shown, edits, watch };
}

test('a replay plays itself, a move every two seconds, until it is stopped', async () => {
  const { club, ana, shown, edits, watch } = await replayOf(1);
  await club.press(ana, shown(), 'Play');
  expect(labels(shown())).toEqual(['Stop']);
  const before = edits();
  await watch(6);
  expect(shown().content).toContain('move 4 of');
  expect(sceneOf(shown()).hands).toHaveLength(2);
  expect(edits() - before).toBe(3);

  await club.press(ana, shown(), 'Stop');
  const stopped = edits();
  await watch(10);
  expect(edits()).toBe(stopped);
  expect(shown().content).toContain('move 4 of');
  expect(labels(shown())).toContain('Next');
});

test('it carries on after a restart, stops at the end, and then plays from the deal', async () => {
  const { club, ana, match, shown, watch } = await replayOf(1);
  const moves = match.log[0]!.moves.length;
  await club.press(ana, shown(), 'Play');
  await club.restart();
  await watch(2 * moves);
  expect(shown().content).toContain(`move ${moves} of ${moves}`);
  await club.press(ana, shown(), 'Play');
  expect(shown().content).toContain('The deal');
});

test('a long replay stops by itself within five minutes and 150 edits', async () => {
  const { club, ana, shown, edits, watch } = await replayOf(10);
  await club.press(ana, shown(), 'Play');
  const before = edits();
  await watch(300);
  expect(labels(shown())).toContain('Play');
  expect(shown().content).not.toContain('Round 1 ');
  expect(edits() - before).toBeLessThanOrEqual(150);
});

test('an edit that lands after Stop does not leave the replay looking as if it played', async () => {
  const { club, ana, shown } = await replayOf(1);
  await club.press(ana, shown(), 'Play');
  const held = club.standIn.hold('editReply', { times: 1 });
  club.clock.advance(2 * SECOND_MS);
  await vi.waitUntil(() => held.hits === 1);
  await ana.press(shown(), 'Stop').answered;
  held.lift();
  await club.settle();
  expect(labels(shown())).toContain('Play');
});

test('a replay whose token has died is given up', async () => {
  const { club, ana, shown, edits, watch } = await replayOf(1);
  await club.press(ana, shown(), 'Play');
  club.standIn.killTokens();
  const before = edits();
  await watch(20);
  expect(edits() - before).toBeLessThanOrEqual(2);
});

test('only so many replays play in a server at once', async () => {
  const { club, ana, open } = await replayOf(1);
  for (const _ of range(MAX_PLAYBACKS)) {
    await club.wait(2 * SECOND_MS);
    await club.press(ana, await open(), 'Play');
  }
  expect((await club.press(ana, await open(), 'Play')).content).toContain('Too many replays');
});

test('a round or the match is posted for everyone as one animation', async () => {
  const { club, ana, match, shown } = await replayOf(2);
  await club.press(club.ana, shown(), 'More');
  const positions = match.log.map(({ moves }) => moves.length + 1);
  await club.press(ana, shown(), 'Share round');
  const [round] = club.publicIn();
  expect(round!.content).toMatch(/Round 1\n.*shared by Ana$/);
  expect(round!.attachments[0]).toMatchObject({ contentType: 'image/gif' });
  expect(sceneOf(round!).frames).toHaveLength(positions[0]!);

  expect((await club.press(ana, shown(), 'Share match')).content).toContain('just shared');
  await club.wait(MINUTE_MS);
  await club.press(ana, shown(), 'Share match');
  expect(sceneOf(club.publicIn()[1]!).frames).toHaveLength(positions[0]! + positions[1]!);
});

test('of a very long match the end is shared, and the message says so', async () => {
  const { club, ana, shown } = await replayOf(10);
  await club.press(club.ana, shown(), 'More');
  await club.press(ana, shown(), 'Share match');
  const [shared] = club.publicIn();
  expect(shared!.content).toContain('only the end fits');
  expect(sceneOf(shared!).frames).toHaveLength(MAX_FRAMES);
});

test('an animation past Discord’s limit is not uploaded', async () => {
  const painter = { ...scribe, animation: async () => Buffer.alloc(MAX_GIF_BYTES + 1) };
  const { club, ana, shown } = await replayOf(1, { painter });
  await club.press(club.ana, shown(), 'More');
  await club.press(ana, shown(), 'Share match');
  expect(club.publicIn()).toMatchObject([
    { content: expect.stringContaining('too large'), attachments: [] },
  ]);
});

test('while animations are drawn other taps are answered, and a fifth is refused', async () => {
  let finish = () => {};
  const painted = new Promise<Buffer>((resolve) => {
    finish = () => resolve(Buffer.from('GIF'));
  });
  const { club, shown } = await replayOf(1, { painter: { ...scribe, animation: () => painted } });
  await club.press(club.ana, shown(), 'More');
  const answers = [];
  for (const user of [club.ana, club.ben, club.cleo, club.dev, club.mo]) {
    const own = { ...(await user.command(club.channel, '/domino help').reply) };
    const pressed = user.press({ ...own, buttons: shown().buttons }, 'Share match', {
      stale: true,
    });
    answers.push((await pressed.reply).content);
  }
  expect(answers.map((text) => text.includes('Drawing'))).toEqual([true, true, true, true, false]);
  expect(answers[4]).toContain('Other animations');
  finish();
  await club.settle();
  expect(club.publicIn().map(({ attachments }) => attachments.length)).toEqual([1, 1, 1, 1]);
});

test('nothing is shared for someone who may not send messages in the channel', async () => {
  const { club, ana, shown } = await replayOf(1);
  await club.press(club.ana, shown(), 'More');
  club.standIn.denyUser(ana, 'SendMessages');
  expect((await club.press(ana, shown(), 'Share match')).content).toContain('may not send');
  expect(club.publicIn()).toEqual([]);
});
