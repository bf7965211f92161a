import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import type { User } from '../../src/playground/index.ts';
import { backup, restore } from '../../src/storage/backup.ts';
import { personalDocument } from '../../src/table/store/personal.ts';
import { playToEnd } from '../features/solo/playing.ts';
import { type Club, dealt, labels, openClub, playableOn, tilesOn } from '../support/club.ts';
import { MemoryDatabase } from '../support/memory-database.ts';
import { tempFolder } from '../support/stores.ts';

/** Presses these buttons of a user's hand, one after another. */
async function tap(club: Club, user: User, ...names: string[]) {
  for (const name of names) await club.press(user, club.hand(user), name);
  return club.hand(user);
}

const privateTo = (club: Club, user: User) =>
  user.sees(club.channel).filter((one) => one.ephemeral);

describe('personal settings', () => {
  test('Text only takes the picture from one hand, in this match and the next, and in solo', async () => {
    const { club, mover, waiter } = await dealt('rules:block');
    expect(club.hand(mover).attachments).toHaveLength(1);
    expect((await tap(club, mover, 'More', 'Text only')).content).toContain('**Text only** (on)');
    expect((await tap(club, mover, 'Back')).attachments).toEqual([]);
    await club.move(mover);
    expect(club.hand(mover).attachments).toEqual([]);
    expect(club.hand(waiter).attachments).toHaveLength(1);

    await club.confirm(club.mo, '/domino end');
    await club.restart();
    await club.deal('rules:block');
    expect(tilesOn(club.hand(mover))).not.toEqual([]);
    expect(club.hand(mover).attachments).toEqual([]);
    const other = club.standIn.addChannel({ name: 'other' });
    const solo = await club.type(mover, '/domino solo', other);
    expect(tilesOn(solo)).not.toEqual([]);
    expect(solo.attachments).toEqual([]);

    expect((await tap(club, mover, 'More', 'Text only', 'Back')).attachments).toHaveLength(1);
    expect(club.hand(mover, other).attachments).toHaveLength(1);
  });

  test('with Text only a solo result has the hands that its picture would count', async () => {
    const club = await openClub();
    await club.type(club.ana, '/domino solo');
    await tap(club, club.ana, 'More', 'Text only', 'Back');
    const { content, attachments } = await playToEnd(club, club.ana);
    expect(attachments).toEqual([]);
    expect(content).toMatch(/(Ana|Bit): \d\|\d.* pips?$/m);
  });

  test('they are in a backup, and go with forget-me', async () => {
    const [database, restored] = [new MemoryDatabase(), new MemoryDatabase()];
    const club = await openClub({ bot: { database } });
    const user = { scopeId: club.channel.guild.id, userId: club.ana.id };
    await club.type(club.ana, '/domino solo');
    await tap(club, club.ana, 'More', 'Text only', 'Ask first');
    const file = join(tempFolder(), 'personal.backup');
    await backup(database, file);
    await restore(restored, file);
    expect(await personalDocument.load(restored, user)).toEqual({ textOnly: true, askFirst: true });

    await club.confirm(club.ana, '/domino forget-me');
    expect(await personalDocument.load(database, user)).toBeNull();
    expect((await club.type(club.ana, '/domino solo')).attachments).toHaveLength(1);
  });

  test('Ask first asks exactly once about each tile, and Back lays nothing', async () => {
    const { club, mover, waiter, laid } = await dealt('rules:block hand:14');
    for (const user of [mover, waiter]) await tap(club, user, 'More', 'Ask first', 'Back');
    const [tile] = playableOn(club.hand(mover));
    const question = await tap(club, mover, tile!);
    expect(question.content).toContain(`Lay ${tile}?`);
    expect(labels(question)).toEqual(['Confirm', 'Back']);
    expect(playableOn(await tap(club, mover, 'Back'))).toContain(tile);
    expect(laid()).toBe(0);

    const asked = new Set<string>();
    for (let user = club.mover(), count = 0; user; user = club.mover()) {
      const before = tilesOn(club.hand(user)).length;
      const [answer] = labels(await tap(club, user, playableOn(club.hand(user)).at(-1)!));
      asked.add(answer!.split(' ')[0]!);
      const after = await tap(club, user, answer!);
      if (tilesOn(after).length === 0) break;
      expect(tilesOn(after)).toHaveLength(before - 1);
      expect(laid()).toBe(++count);
    }
    expect([...asked].sort()).toEqual(['Confirm', 'On']);
  });
});

describe('reading', () => {
  test('the table and the hand keep to a few buttons', async () => {
    const { club, mover } = await dealt('rules:block');
    expect(labels(club.table())).toEqual(['My hand', "I've got next", 'More']);
    expect(labels(club.hand(mover)).slice(7)).toEqual(['Refresh', 'More']);
  });

  test.each(['Moves', 'Scores', 'How to play'])(
    '%s opens in the hand, outlasts other moves, and gives way to the turn',
    async (name) => {
      const club = await openClub();
      const players = [club.ana, club.ben, club.cleo];
      await club.deal('rules:draw', players);
      const reader = club.mover(players)!;
      await club.move(reader);
      const { content } = await tap(club, reader, 'More', name);
      expect(privateTo(club, reader)).toHaveLength(1);

      let moves = 0;
      for (; club.mover(players) !== reader; moves++) {
        expect(club.hand(reader).content.split('\n')[0]).toBe(content.split('\n')[0]);
        expect(tilesOn(club.hand(reader))).toEqual([]);
        await club.move(club.mover(players)!);
      }
      expect(moves).toBeGreaterThan(1);
      expect(tilesOn(club.hand(reader))).not.toEqual([]);
    },
  );

  test('More on the table is a player’s hand, and an onlooker’s own message', async () => {
    const { club, mover } = await dealt('rules:block');
    await club.press(mover, club.table(), 'More');
    expect(privateTo(club, mover)).toHaveLength(1);
    expect(club.hand(mover).content).toContain('Your turn');
    expect(playableOn(await tap(club, mover, 'Back'))).not.toEqual([]);

    const more = await club.press(club.cleo, club.table(), 'More');
    expect(labels(more)).toEqual(['Moves', 'Scores', 'How to play', 'Fair deal']);
    await club.press(club.cleo, more, 'Moves');
    await club.press(club.cleo, club.standIn.current(more)!, 'Back');
    expect(privateTo(club, club.cleo).map(labels)).toEqual([labels(more)]);
  });
});

describe('nothing stale', () => {
  const texts = (club: Club, user: User) => privateTo(club, user).map(({ content }) => content);

  test('having left a match is told once, until the seat is taken back', async () => {
    const { club, mover } = await dealt('rules:block');
    await club.type(mover, '/domino leave');
    expect(texts(club, mover)).toEqual([expect.stringContaining('You left')]);
    await club.type(mover, '/domino join');
    expect(texts(club, mover)).toEqual([expect.not.stringContaining('You left')]);
  });

  test('having left a lobby is told until one joins again', async () => {
    const club = await openClub();
    await club.type(club.ana, '/domino start');
    await club.press(club.ben, club.table(), 'Join');
    await club.type(club.ben, '/domino leave');
    expect(texts(club, club.ben)).toEqual(['You have left the table.']);
    await club.press(club.ben, club.table(), 'Join');
    expect(texts(club, club.ben)).toEqual([]);
  });

  test('having asked to end is told until the vote is over', async () => {
    const { club, mover, waiter } = await dealt('rules:block');
    await club.type(waiter, '/domino end');
    expect(texts(club, waiter)).toEqual([expect.stringContaining('You have asked to end')]);
    await club.press(mover, club.hand(mover), 'Play on');
    expect(privateTo(club, waiter).map((one) => tilesOn(one).length)).toEqual([7]);
  });

  test('a place in line follows the line, and goes with it', async () => {
    const { club } = await dealt('rules:block');
    const { cleo, dev } = club;
    for (const user of [cleo, dev, dev]) await club.press(user, club.table(), "I've got next");
    expect(texts(club, dev)).toEqual([expect.stringContaining('You are number 2')]);
    await club.press(cleo, privateTo(club, cleo)[0]!, 'Leave the line');
    expect(texts(club, cleo)).toEqual(['You are out of the line.']);
    expect(texts(club, dev)).toEqual([expect.stringContaining('You are next')]);
    await club.press(cleo, privateTo(club, cleo)[0]!, "I've got next");
    expect(texts(club, cleo)).toEqual([expect.stringContaining('You are number 2')]);
    await club.confirm(club.mo, '/domino end');
    expect([...texts(club, cleo), ...texts(club, dev)]).toEqual([]);
  });

  test('a refusal shows once, and goes when its reader moves on', async () => {
    const { club, mover } = await dealt('rules:block');
    for (const _ of [1, 2]) await club.type(mover, '/domino draw');
    expect(privateTo(club, mover)).toHaveLength(2);
    await club.move(mover);
    expect(privateTo(club, mover)).toEqual([club.hand(mover)]);
  });
});
