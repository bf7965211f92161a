import { expect, test } from 'vitest';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../../src/base/clock.ts';
import { simpleMove } from '../../../src/computer/simple.ts';
import { labels, openClub, playableOn, sceneOf, tilesOn } from '../../support/club.ts';
import { openAnywhere } from '../../table/anywhere/scene.ts';
import { isResult, move, playToEnd, playUntil, screenOf, untilMyTurn } from './playing.ts';

const namesOn = (hand) => sceneOf(hand).table.seats.map(({ names }) => names[0]);

test('several people play alone in a channel whose table goes on, and typed moves find the right game', async () => {
  const club = await openClub();
  const { ana, cleo, dev } = club;
  await club.deal();
  const shared = tilesOn(club.hand(ana));
  for (const user of [cleo, dev]) await club.type(user, '/domino solo rules:block');
  const [tile] = playableOn(await untilMyTurn(club, cleo));
  const asked = await club.type(cleo, `/domino play tile:${tile}`);
  expect(asked.content).toMatch(/\*\*Bit\*\* to play|Bit to play|Where/);
  expect(namesOn(await club.type(dev, '/domino hand'))).toEqual(['Dev', 'Bit']);

  await club.type(ana, '/domino solo');
  expect(tilesOn(await club.type(ana, '/domino hand'))).toEqual(shared);
  expect((await club.type(ana, '/domino games')).content).toContain('Solo game · Classic');
  const ended = await club.confirm(dev, '/domino end');
  expect(ended.content).toBe('Your solo game is closed. `/domino solo` starts another.');
  expect(screenOf(club, dev).content).toContain('does not count');
  await playToEnd(club, cleo);
  expect(club.tablesIn()).toHaveLength(1);
  expect(club.isOver()).toBe(false);
});

test('a moderator’s /domino end gives up their own solo game, and spares the channel’s table', async () => {
  const club = await openClub();
  await club.deal();
  await club.type(club.mo, '/domino solo');
  await club.confirm(club.mo, '/domino end');
  expect(screenOf(club, club.mo).content).toContain('does not count');
  expect(club.isOver()).toBe(false);
  await club.confirm(club.mo, '/domino end');
  expect(club.isOver()).toBe(true);
});

test('a solo game is played in a DM, and in a server that lacks the bot', async () => {
  const { club, dm, elsewhere } = await openAnywhere();
  for (const where of [dm, elsewhere]) {
    await club.type(club.ana, '/domino solo', where);
    await playToEnd(club, club.ana, where);
    const rivals = await club.more(club.ana, screenOf(club, club.ana, where), 'Rivals');
    expect(sceneOf(rivals).rivals[0].standing).toMatch(/^Won [01] of 1$/);
    expect(club.ben.sees(where)).toEqual([]);
  }
});

test('a game outlasts a restart and its token, and comes back in any channel', async () => {
  const club = await openClub();
  const { ana } = club;
  await club.type(ana, '/domino solo rules:block rival:echo');
  await untilMyTurn(club, ana);
  await move(club, ana);
  await club.restart(3 * HOUR_MS);
  await club.wait(1500);
  const held = tilesOn(screenOf(club, ana));

  const lounge = club.standIn.addChannel({ name: 'lounge' });
  const hand = await club.type(ana, '/domino solo', lounge);
  expect(tilesOn(hand)).toEqual(held);
  expect(namesOn(hand)).toEqual(['Ana', 'Echo']);
  await untilMyTurn(club, ana, lounge);
  await club.wait(20 * MINUTE_MS);
  await move(club, ana, lounge);
  expect(tilesOn(screenOf(club, ana, lounge))).toHaveLength(held.length - 1);
});

test('the next round waits for the player, and a game left for a day is closed', async () => {
  const club = await openClub();
  const { ana } = club;
  await club.type(ana, '/domino solo rules:block');
  while (!labels(await untilMyTurn(club, ana)).includes('Next round')) await move(club, ana);
  await club.wait(10 * MINUTE_MS);
  expect(labels(screenOf(club, ana))).toContain('Next round');
  await club.wait(DAY_MS);
  expect((await club.type(ana, '/domino solo')).content).toContain('Classic against Bit');
});

test('a win is remembered, the next rival is one tap away, and forget-me takes it all back', async () => {
  const club = await openClub();
  const { ana, ben } = club;
  await club.type(ana, '/domino solo');
  const { result, games } = await playUntil(club, ana, /You beat Bit, rival 1 of 6\./);
  await club.restart();
  const stats = await club.type(ben, `/domino stats player:${ana.id}`);
  expect(stats.content).toContain('Rivals beaten: 1 of 6 · Bit');
  const [bit, duo] = sceneOf(await club.more(ana, result, 'Rivals')).rivals;
  expect(bit).toMatchObject({ mark: 'beaten', standing: `Won 1 of ${games}` });
  expect(duo).toMatchObject({ mark: 'unbeaten', isNext: true });
  expect(namesOn(await club.press(ana, result, 'Play Duo'))).toEqual(['Ana', 'Duo']);
  await club.confirm(ana, '/domino end');
  expect(namesOn(await club.type(ana, '/domino solo'))).toEqual(['Ana', 'Duo']);
  expect(namesOn(await club.type(ben, '/domino solo'))).toEqual(['Ben', 'Bit']);

  await club
    .type(club.mo, '/domino-admin new-season')
    .then((ask) => club.press(club.mo, ask, 'Confirm'));
  expect((await club.type(ana, '/domino stats')).content).toContain('Rivals beaten: 1 of 6');

  await club.press(ana, await club.type(ana, '/domino forget-me'), 'Confirm');
  expect((await club.type(ana, '/domino stats')).content).not.toContain('Rivals');
  expect(namesOn(await club.type(ana, '/domino solo'))).toEqual(['Ana', 'Bit']);
});

test('the game that follows the lessons is one round, and so is its rematch', async () => {
  const club = await openClub();
  const { ana } = club;
  await club.type(club.mo, '/domino-admin rules rules:block');
  const lesson = await club.type(ana, '/domino learn');
  await club.press(ana, lesson, 'All lessons');
  await club.press(ana, club.standIn.current(lesson)!, 'Play Bit');
  const { caption } = sceneOf(screenOf(club, ana)).table;
  expect(caption).toMatch(/one round/i);
  await club.press(ana, await playToEnd(club, ana), 'Rematch');
  expect(sceneOf(screenOf(club, ana)).table.caption).toBe(caption);
});

test('a game’s first screen says that a hint marks the win', async () => {
  const club = await openClub();
  await club.type(club.ana, '/domino solo rules:block');
  expect(screenOf(club, club.ana).content).toContain('A win after a hint is marked.');
});

test('a hint names and lights a move that can be played, and marks the win', async () => {
  const club = await openClub();
  const { ana } = club;
  await club.type(ana, '/domino solo');
  const askAtFirstChoice = async () => {
    let hand = await untilMyTurn(club, ana);
    for (; playableOn(hand).length < 2; hand = await untilMyTurn(club, ana)) {
      if (isResult(hand)) return;
      await move(club, ana);
    }
    await club.press(ana, hand, 'Hint');
    const [, tile] = /Hint: \*\*(\d\|\d)/.exec(screenOf(club, ana).content.replaceAll('\\', ''))!;
    const lit = sceneOf(screenOf(club, ana)).tiles.filter(({ playable }) => playable);
    expect(playableOn(hand)).toContain(tile);
    expect(lit.map((held) => held.tile)).toEqual([tile!.replace('|', '-')]);
    await move(club, ana);
    expect(screenOf(club, ana).content).not.toContain('Hint:');
  };
  const { result } = await playUntil(club, ana, /You beat/, askAtFirstChoice);
  expect(result.content).toContain('You beat Bit, rival 1 of 6, with hints.');
  expect((await club.type(ana, '/domino stats')).content).toContain('1 of 6 · Bit (with hints)');
  await club.deal();
  expect(labels(club.hand(ana))).not.toContain('Hint');
});

test('a loss offers a rematch by the server’s own rules, and not the next rival', async () => {
  const club = await openClub();
  await club.type(club.mo, '/domino-admin rules rules:classic set:9');
  await club.type(club.ana, '/domino solo rival:servo');
  const { result } = await playUntil(club, club.ana, /No win against Servo/);
  expect(labels(result)).toEqual(['Rematch', 'Replay', 'Review', 'More']);
  const hand = await club.press(club.ana, result, 'Rematch');
  expect(sceneOf(hand).table.set).toBe(9);
  expect(namesOn(hand)).toEqual(['Ana', 'Servo']);
});

test('in a game for pairs the partner sits opposite, and each computer plays its own level', async () => {
  const levels = new Map();
  const choose = async (view, level) => {
    levels.set(view.seat, level);
    return simpleMove(view);
  };
  const club = await openClub({ bot: { thinker: { choose, close: async () => {} } } });
  const hand = await club.type(club.ana, '/domino solo rules:partnership rival:zenith');
  expect(namesOn(hand)).toEqual(['Ana', 'Zenith 1', 'Tandem', 'Zenith 2']);
  while (levels.size < 3) {
    await untilMyTurn(club, club.ana);
    await move(club, club.ana);
  }
  expect(Object.fromEntries(levels)).toEqual({ 1: 'master', 2: 'hard', 3: 'master' });
});

test('asking for another game replaces one not yet begun, and asks before giving up a begun one', async () => {
  const club = await openClub();
  const { ana } = club;
  await club.type(ana, '/domino solo');
  expect(namesOn(await club.type(ana, '/domino solo rules:block rival:duo'))).toContain('Duo');
  await untilMyTurn(club, ana);
  await move(club, ana);

  const question = await club.type(ana, '/domino solo rival:radar');
  expect(question.content).toContain('in the middle of Block against Duo');
  const old = await club.press(ana, question, 'My hand');
  expect(tilesOn(old)).toHaveLength(6);
  const hand = await club.press(ana, question, 'New game');
  expect(namesOn(hand)).toEqual(['Ana', 'Radar']);
  expect(isResult(ana.sees(club.channel).find(({ id }) => id === old.id)!)).toBe(true);
  const tiles = tilesOn(hand);
  expect(tilesOn(await club.press(ana, question, 'New game'))).toEqual(tiles);
});

test('two taps at once deal one game', async () => {
  const club = await openClub();
  const taps = [1, 2].map(() => club.ana.command(club.channel, '/domino solo'));
  for (const tap of taps) await club.done(tap);
  expect((await club.type(club.ana, '/domino games')).content.match(/Classic/g)).toHaveLength(1);
});

test('More leads to the rules, the moves and the end of the game', async () => {
  const club = await openClub();
  const { ana } = club;
  await club.type(ana, '/domino solo rules:all-fives');
  // A turn that began meanwhile would bring the tiles back.
  const hand = await untilMyTurn(club, ana);
  for (const label of ['How to play', 'Moves', 'Scores', 'Fair deal'])
    expect((await club.more(ana, hand, label, 'Back')).id).toBe(hand.id);
  const more = await club.more(ana, hand);
  expect(more.content).toContain('All Fives against Bit');
  expect((await club.press(ana, more, 'Rivals')).ephemeral).toBe(true);
  await club.press(ana, await club.press(ana, more, 'End match'), 'Confirm');
  expect(screenOf(club, ana).content).toContain('does not count');
  expect((await club.type(ana, '/domino stats')).content).not.toContain('Rivals');
});

test('computers at an ordinary table have names that suit its level', async () => {
  const club = await openClub();
  await club.type(club.ana, '/domino start computers:2');
  expect(club.table().content).toMatch(/Servo \(Normal\)\n.*Echo \(Normal\)/);
  await club.type(club.ana, '/domino start level:easy');
  expect(club.table().content).toMatch(/Bit \(Easy\)\n.*Duo \(Easy\)/);
  await club.press(club.ana, club.table(), 'Deal');
  await club.playOut([club.ana]);
  expect((await club.type(club.ana, '/domino history')).content).toContain('against Bit and Duo');
});
