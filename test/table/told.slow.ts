import { describe, expect, test } from 'vitest';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../src/base/clock.ts';
import type { User } from '../../src/playground/index.ts';
import { dealt, labels, openClub, playableOn, tilesOn } from '../support/club.ts';

const SLOW = 'rules:block clock:slow thread:false';
const last = (user: User) => user.notifications.at(-1)!;
const toldOf = (user: User, text: string) =>
  user.notifications.filter(({ content }) => content.includes(text));

describe('on the slow clock', () => {
  test('a turn’s mention names the opponent and their move, and one more comes before time runs out', async () => {
    const { club, mover, waiter } = await dealt(SLOW);
    const tile = playableOn(club.hand(mover))[0]!;
    await club.move(mover);
    expect(last(waiter).content).toContain(`against ${mover.name}. ${mover.name} laid ${tile}.`);
    await club.wait(20 * HOUR_MS);
    expect(waiter.notifications).toHaveLength(1);
    await club.wait(HOUR_MS);
    await club.restart();
    await club.wait(2 * HOUR_MS);
    expect(waiter.notifications).toHaveLength(2);
    expect(last(waiter).content).toContain('about to run out');
    expect(club.publicIn()).toHaveLength(2);
    expect(playableOn(await club.press(waiter, last(waiter), 'My hand'))).not.toEqual([]);
  });

  test('whoever did not make the last move is told who won, once, and can ask for a rematch', async () => {
    const { club, mover, waiter } = await dealt(`${SLOW} hand:2 target:1`);
    let lastMover = mover;
    while (!club.isOver()) {
      lastMover = club.mover() ?? lastMover;
      await club.step();
    }
    const other = lastMover === mover ? waiter : mover;
    await club.restart(MINUTE_MS);
    expect(toldOf(lastMover, 'is over.')).toEqual([]);
    expect(toldOf(other, 'your match is over')).toHaveLength(1);
    expect(last(other).content).toMatch(/over\. (Ana|Ben) wins\.$/);
    await club.wait(DAY_MS);
    await club.press(other, last(other), 'Rematch');
    expect(labels(last(lastMover))).toContain('Accept');
  });

  test('the opponent of someone who resigns is told so', async () => {
    const { club, mover, waiter } = await dealt(SLOW);
    await club.press(mover, await club.more(mover, club.hand(mover), 'Resign'), 'Confirm');
    expect(last(waiter).content).toContain(`${waiter.name} wins. ${mover.name} resigned.`);
    expect(toldOf(mover, 'is over')).toEqual([]);
  });

  test('a paused table warns before it closes, and says when it has', async () => {
    const { club, mover, waiter } = await dealt(SLOW);
    for (let hours = 0; hours < 12 * 24; hours += 3) await club.wait(3 * HOUR_MS + 1000);
    for (const user of [mover, waiter]) {
      expect(toldOf(user, 'Paused')).toHaveLength(1);
      expect(last(user).content).toContain('your match is over');
    }
  });

  test('a move is followed by the offer of the next game that waits', async () => {
    const club = await openClub();
    const rooms = ['one', 'two', 'three'].map((name) => club.standIn.addChannel({ name }));
    for (const room of rooms) {
      await club.deal(SLOW, undefined, room);
      while (club.mover(undefined, room) !== club.ana) await club.move(club.ben, room);
    }
    const [here, second] = [rooms[2]!, rooms[0]!];
    const offers = () => club.ana.sees(here).filter((one) => labels(one).includes('Next game'));
    const tiles = tilesOn(club.hand(club.ana, second));
    await club.move(club.ana, here);
    expect(offers().map(({ content }) => content)).toEqual([
      `Your game against Ben is waiting for you in <#${second.id}>. So is 1 more.`,
    ]);
    await club.press(club.ana, offers()[0]!, 'Next game');
    expect(tilesOn(club.hand(club.ana, here))).toEqual(tiles);
    await club.move(club.ana, here);
    expect(offers().map(({ content }) => content)).toEqual([
      expect.stringContaining(`<#${rooms[1]!.id}>.`),
    ]);
  });
});

describe('asking to end a match', () => {
  test('mentions the opponent, and a refusal mentions the asker, but not again and again', async () => {
    const { club, mover, waiter } = await dealt('rules:block');
    await club.type(waiter, '/domino end');
    expect(last(mover).content).toContain(`${waiter.name} wants to end the match, unrated.`);
    await club.press(mover, last(mover), 'Play on');
    expect(last(waiter).content).toContain(`${mover.name} does not want to end the match`);
    for (let times = 0; times < 4; times++) {
      await club.type(waiter, '/domino end');
      await club.press(mover, club.table(), 'Play on');
    }
    expect([mover.notifications.length, waiter.notifications.length]).toEqual([1, 1]);
    expect(club.hand(waiter).content).toContain('does not want to end');
    await club.move(mover);
    await club.move(waiter);
    expect(club.hand(waiter).content).not.toContain('does not want to end');
    expect(club.publicIn()).toHaveLength(1);
  });

  test('can be agreed to from the mention, and does not silence a rematch', async () => {
    const { club, mover, waiter } = await dealt(SLOW);
    await club.type(mover, '/domino end');
    await club.press(waiter, await club.press(waiter, last(waiter), 'End match'), 'Confirm');
    expect(last(mover).content).toContain('your match is over. The players ended this match.');
    expect(toldOf(waiter, 'is over')).toEqual([]);
    await club.press(mover, last(mover), 'Rematch');
    expect(labels(last(waiter))).toContain('Accept');
  });
});
