import { expect, test } from 'vitest';
import { MINUTE_MS } from '../../src/base/clock.ts';
import type { User } from '../../src/playground/index.ts';
import { type Club, openClub, tilesOn } from '../support/club.ts';
import { dealt } from './model/sitting.ts';

const recordOf = async (club: Club, user: User) =>
  /tied: (.*)/.exec((await club.type(user, '/domino stats')).content)?.[1];

/** The absent player's clock runs out twice, and the other plays the match to its end. */
async function playAlone(club: Club, user: User) {
  for (let steps = 0; steps < 300 && !club.isOver(); steps++)
    await (club.mover([user]) ? club.move(user) : club.wait(MINUTE_MS));
  return club.table().content;
}

test('a leaver loses although the opponent then puts the phone down', async () => {
  const club = await openClub();
  await club.deal('rules:block hand:all');
  await club.type(club.ben, '/domino leave');
  for (let minutes = 0; minutes < 20; minutes++) await club.wait(MINUTE_MS);
  expect(club.table().content).toMatch(/^## Ana wins[\s\S]*Ben did not stay[\s\S]*Ratings/);
  expect(await recordOf(club, club.ben)).toBe('0 / 1 / 0');
});

test('the lobby’s `Leave`, pressed as the host deals, costs nothing', async () => {
  const club = await openClub();
  const { ana, ben } = club;
  await club.type(ana, '/domino start rules:block target:0');
  await club.press(ben, club.table(), 'Join');
  const lobby = club.table();
  await club.press(ana, lobby, 'Deal');
  await club.pressStale(ben, lobby, 'Leave');
  expect(await playAlone(club, ana)).toContain('Unrated: a player was not there');
  expect(await recordOf(club, ben)).toBeUndefined();
});

test.each([false, true])(
  'a challenge accepted after 9 minutes is dealt and rated only if its asker is back (%s)',
  async (isBack) => {
    const club = await openClub();
    const { ana, ben } = club;
    await club.type(ana, `/domino challenge player:<@${ben.id}>`);
    await club.wait(9 * MINUTE_MS);
    await club.press(ben, club.publicIn().at(-1)!, 'Accept');
    expect([ana, ben].flatMap((user) => club.handsOf(user)).flatMap(tilesOn)).toEqual([]);
    if (isBack) {
      await club.press(ana, club.publicIn().at(-1)!, 'Ready');
      expect(await playAlone(club, ben)).toContain('Ratings');
    } else await club.wait(30 * MINUTE_MS);
    expect(await recordOf(club, ana)).toBe(isBack ? '0 / 1 / 0' : undefined);
  },
);

/** The secret of a deal that its first tile blocks, with the hands level. */
function levelSecret() {
  for (let seed = 1; ; seed++) {
    const game = dealt({ house: { rounds: 1, hand: 2, lead: 'highest-double' }, seed });
    game.move();
    if (game.round.result?.winners.length === 0) return game.table.secret;
  }
}

test('a duel that is blocked level counts as a draw for both', async () => {
  const club = await openClub({ bot: { chance: { below: () => 0, hex: levelSecret } } });
  const { ana, ben } = club;
  await club.deal('rules:block rounds:1 hand:2 lead:highest-double');
  await club.playOut();
  expect(club.table().content).toMatch(/^## It’s a draw/);
  for (const user of [ana, ben]) {
    expect(await recordOf(club, user)).toMatch(/ \/ 1$/);
    expect((await club.type(user, '/domino history')).content).toContain('1️⃣ **Tied**');
  }
});
