import { expect, test } from 'vitest';
import { MINUTE_MS } from '../../src/base/clock.ts';
import { labels, openClub } from '../support/club.ts';

const makesThread = ({ path }: { path: string }) => path.endsWith('/threads');

test('`Play in a thread` pressed twice makes one thread', async () => {
  const club = await openClub();
  await club.type(club.ana, '/domino start');
  const offer = await club.type(club.ben, '/domino start');
  for (const press of [1, 2].map(() => club.ben.press(offer, 'Play in a thread')))
    await club.done(press);
  expect(club.standIn.threadsOf(club.channel)).toHaveLength(1);
});

test('a thread name that is refused is replaced by a plain one', async () => {
  const club = await openClub();
  club.standIn.fail(makesThread, { error: 'blockedByAutoMod' });
  await club.type(club.ana, '/domino start thread:true');
  expect(club.standIn.threadsOf(club.channel).map(({ name }) => name)).toEqual(['Dominoes']);
});

test('a forum post is played in place, offers no thread, and tells the forum nothing', async () => {
  const club = await openClub();
  const { ana, ben, cleo, standIn } = club;
  const forum = standIn.addChannel({ type: 'forum' });
  const post = standIn.addThread(forum);
  await club.deal('rules:block hand:2 thread:true', [ana, ben], post);
  const refusal = await club.type(cleo, '/domino start', post);
  expect(refusal.content).toContain('a new forum post');
  expect(labels(refusal)).not.toContain('Play in a thread');
  await club.restart();
  await club.playOut([ana, ben], post);
  await club.wait(MINUTE_MS);
  expect(club.requests.filter(({ path }) => path.includes(forum.id))).toEqual([]);
});

test('where no thread can be made the game is played in place, and a second is sent elsewhere', async () => {
  const club = await openClub();
  const post = club.standIn.addThread(club.channel);
  club.standIn.fail(makesThread, { error: 'wrongChannelType', times: Infinity });
  await club.type(club.ana, '/domino start thread:true', post);
  expect(labels(club.table(post))).toContain('Deal');
  const offer = await club.type(club.ben, '/domino start', post);
  const refusal = await club.press(club.ben, offer, 'Play in a thread');
  expect(refusal.content).toContain('another channel, or a new forum post');
  expect(labels(refusal)).toEqual(['Join', 'Solo']);
});

test('without the permission, a busy channel offers neither a thread nor `thread:false`', async () => {
  const club = await openClub();
  club.standIn.denyBot(club.channel, 'CreatePublicThreads');
  await club.type(club.ana, '/domino start');
  for (const line of ['/domino start', '/domino start thread:true']) {
    const refusal = await club.type(club.ben, line);
    expect(refusal.content).toContain('another channel');
    expect(labels(refusal)).toEqual(['Join', 'Solo']);
  }
});

test('a deleted channel leaves the list, whether or not the bot heard of it', async () => {
  const club = await openClub();
  const { ana, mo, standIn } = club;
  const [heard, unheard, kept] = [1, 2, 3].map(() => standIn.addChannel());
  for (const { id } of [unheard!, kept!, heard!])
    await club.type(mo, `/domino-admin channels add:<#${id}>`);
  standIn.deleteChannel(heard!);
  await club.settle();
  standIn.world.channels.delete(unheard!.id);
  expect((await club.type(ana, '/domino start')).content).toBe(
    `On this server, games start in <#${kept!.id}>.`,
  );
  standIn.deleteChannel(kept!);
  await club.settle();
  expect(labels(await club.type(ana, '/domino start'))).toContain('Deal');
});
