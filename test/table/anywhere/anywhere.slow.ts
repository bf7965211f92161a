import { describe, expect, test } from 'vitest';
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../../../src/base/clock.ts';
import { atPuzzle } from '../../features/daily/solver.ts';
import { labels, readOut, tilesOn } from '../../support/club.ts';
import { openAnywhere } from './scene.ts';

const SHORT = 'rules:block hand:2 target:0 rounds:1';

describe('with the app on one account', () => {
  test.each([
    ['dm', 2, 'rules:draw target:0 rounds:2', 50 * SECOND_MS],
    ['group', 4, 'rules:partnership target:0 rounds:2', 40 * SECOND_MS],
  ] as const)(
    'a long match is played in a %s, through a restart, on one table that keeps up',
    async (place, seats, rules, thinkMs) => {
      const scene = await openAnywhere();
      const { club, clock, ana, ben, cleo, dev } = scene;
      const [where, players] = [scene[place], [ana, ben, cleo, dev].slice(0, seats)];
      const startedAt = clock.now();
      await club.deal(rules, players, where);
      for (let steps = 0; !club.isOver(where); steps++) {
        expect(steps).toBeLessThan(200);
        if (steps === 12) await club.restart(MINUTE_MS);
        const mover = club.mover(players, where);
        expect(club.tablesIn(where)).toHaveLength(1);
        if (mover) {
          expect(club.table(where).content).toContain(`**${mover.name}** to play`);
          await scene.pass(thinkMs, 10 * SECOND_MS);
          await club.move(mover, where);
        } else await scene.pass(20 * SECOND_MS);
      }
      expect(clock.now() - startedAt).toBeGreaterThan(25 * MINUTE_MS);
      expect(club.tablesIn(where)).toHaveLength(1);
      expect(club.table(where).content).toMatch(/Wins here: .*Ben [01]/);
      expect(ben.notifications.length).toBeGreaterThan(0);
    },
  );

  test('a guest can learn the rules, leave, come back, end the match and be forgotten by button', async () => {
    const { club, ana, ben, dm } = await openAnywhere();
    await club.deal(SHORT, [ana, ben], dm);
    await club.playOut([ana, ben], dm);
    await club.press(ben, club.table(dm), 'Rematch');
    await club.press(ana, club.publicIn(dm).at(-1)!, 'Accept');
    expect((await club.more(ben, club.table(dm), 'How to play')).content).toContain('Block');
    await club.more(ben, club.table(dm), 'Leave');
    await club.press(ben, club.hand(ben, dm), 'Join');
    expect(tilesOn(club.hand(ben, dm)).length).toBeGreaterThan(0);
    await club.more(ben, club.table(dm), 'End match');
    await club.press(ana, await club.press(ana, club.table(dm), 'End match'), 'Confirm');
    expect(club.table(dm).content).toContain('The players ended this match');

    const board = async () => readOut(await club.more(ana, club.table(dm), 'Leaderboard'));
    expect(await board()).toContain('Ben');
    const question = await club.press(ben, club.table(dm), 'Forget me');
    expect(question.content).toContain('in this chat');
    await club.press(ben, question, 'Confirm');
    expect(await board()).not.toContain('Ben');
  });

  test('a shared puzzle, which a guest can play too, lets them be forgotten', async () => {
    const { club, ana, ben, dm } = await openAnywhere();
    const puzzle = await atPuzzle(club, ana, dm);
    await puzzle.solve();
    const shared = await puzzle.press('Share');
    const open = () => club.press(ben, shared, 'Today’s puzzle');
    await (await atPuzzle(club, ben, dm, open)).solve();
    expect((await open()).content).toContain('Solved at the first try');
    await club.press(ben, await club.press(ben, shared, 'Forget me'), 'Confirm');
    expect((await open()).content).toContain('Your first try counts');
  });

  test('a guest who is turned away is not told to type a command', async () => {
    const { club, ana, ben, cleo, dev, group } = await openAnywhere();
    const asked = await club.userCommand(ana, 'Challenge to dominoes', dev, group);
    await club.press(ben, asked, 'Accept');
    await club.press(dev, asked, 'Turn challenges off');
    await club.pressStale(dev, asked, 'Accept');

    const lobby = await club.type(ana, '/domino start', group);
    await club.press(ben, lobby, 'Join');
    await club.set(ana, /Remove Ben/, group);
    expect(ben.notifications.at(-1)!.content).toMatch(/removed you[^`]*$/);
    await club.press(ben, lobby, 'Join');
    await club.type(ana, '/domino start private:true', group);
    await club.press(cleo, club.table(group), 'Join');
    await club.type(ana, '/domino end', group);
    await club.pressStale(cleo, lobby, 'How to play');

    await club.deal(SHORT, [ana, ben], group);
    await club.press(cleo, await club.playOut([ana, ben], group), 'Rematch');
    for (const guest of [ben, cleo, dev]) {
      const seen = guest.sees(group).map(({ content }) => content);
      expect(seen.filter((text) => text.includes('/domino'))).toEqual([]);
    }
  });

  test('a DM is in the language of whoever opened the table', async () => {
    const { club, ana, dm } = await openAnywhere();
    ana.locale = 'de';
    expect(labels(await club.type(ana, '/domino start', dm))).toContain('Mitspielen');
    expect(labels(await club.settings(ana, dm))).toContain('Daten löschen');
  });
});

describe('after a silence', () => {
  test('a lobby and a match against the computer carry on', async () => {
    const { club, pass, ana, ben, dm, group } = await openAnywhere();
    await club.type(ana, '/domino start', dm);
    await club.deal('computers:1', [ana], group);
    await pass(20 * MINUTE_MS, MINUTE_MS);
    await club.press(ben, club.table(dm), 'Join');
    expect(club.table(dm).content).toContain('Ben');
    const before = club.table(group).content;
    await club.move(ana, group);
    expect(club.table(group).content).not.toBe(before);
  });

  test('the host’s change of rules shows, though the lobby can no longer be edited', async () => {
    const { club, pass, ana, dm } = await openAnywhere();
    await club.type(ana, '/domino start', dm);
    await pass(20 * MINUTE_MS, MINUTE_MS);
    await club.type(ana, '/domino start rules:dutch', dm);
    expect(club.tablesIn(dm).at(-1)!.content).toContain('Dutch');
  });

  test('a turn that the bot was down for is waited for, and goes on at the next press', async () => {
    const { club, pass, ana, ben, dm } = await openAnywhere();
    await club.deal('', [ana, ben], dm);
    await club.restart(30 * MINUTE_MS);
    await pass(3.5 * MINUTE_MS);
    const players = [ana, ben];
    for (const user of players) await club.press(user, club.table(dm), 'My hand');
    await club.move(club.mover(players, dm)!, dm);
    expect(club.table(dm).content).toContain(`**${club.mover(players, dm)!.name}** to play`);
  });

  test.each([
    ['soon after its end', 25 * MINUTE_MS],
    ['when the table is long gone', 3 * HOUR_MS],
  ])('a press on an abandoned match shows how it ended, %s', async (_, silenceMs) => {
    const { club, pass, ana, ben, dm } = await openAnywhere();
    await club.deal('', [ana, ben], dm);
    await pass(silenceMs, 30 * SECOND_MS);
    expect(club.isOver(dm)).toBe(false);
    await club.press(ben, club.table(dm), 'My hand');
    expect(club.table(dm).content).toContain('Everyone has gone');
    expect(labels(club.table(dm))).toEqual(expect.arrayContaining(['Rematch', 'Forget me']));
    await club.press(ana, club.hand(ana, dm), /Refresh|I’m back/);
    expect(club.hand(ana, dm).content).toContain('Everyone has gone');
  });

  test('a press on a lobby that has closed says so', async () => {
    const { club, pass, ana, ben, dm } = await openAnywhere();
    const lobby = await club.type(ana, '/domino start', dm);
    await pass(2 * HOUR_MS, 5 * MINUTE_MS);
    await club.press(ben, lobby, 'Join');
    expect(club.standIn.current(lobby)).toMatchObject({
      content: expect.stringContaining('is over'),
      buttons: [],
    });
  });
});

describe('what needs the bot', () => {
  test('the slow clock and a thread are explained, and the table opens without them', async () => {
    const { club, ana, elsewhere } = await openAnywhere();
    const note = await club.type(ana, '/domino start clock:slow thread:true', elsewhere);
    expect(note.content).toMatch(/slow clock needs the bot.*Threads need the bot/);
    expect(labels(note)).toEqual(['Add the bot to a server']);
    expect(club.table(elsewhere).content).toContain('Normal');
  });

  test('a second table is refused, and the first is brought down', async () => {
    const { club, ana, ben, dm } = await openAnywhere();
    await club.deal('', [ana, ben], dm);
    club.standIn.deleteMessage(club.table(dm));
    expect((await club.type(ana, '/domino start', dm)).content).toContain('already has a table');
    expect(labels(club.table(dm))).toContain('My hand');
  });

  test.each(['a permission', 'AutoMod'])(
    'where %s makes replies private, no table is left waiting',
    async (cause) => {
      const { club, privateTo, ana, elsewhere } = await openAnywhere();
      const { permissions } = ana;
      if (cause === 'AutoMod') elsewhere.guild!.hidesApps = true;
      else club.standIn.denyUser(ana, 'UseExternalApps');
      await club.type(ana, '/domino start', elsewhere);
      expect(privateTo(ana, elsewhere)).toEqual([expect.stringContaining('only to you')]);
      ana.permissions = permissions;
      elsewhere.guild!.hidesApps = false;
      expect(labels(await club.type(ana, '/domino start', elsewhere))).toContain('Deal');
    },
  );

  test('a guest whose follow-ups are made private does not keep the table from moving', async () => {
    const { club, pass, ana, ben, elsewhere } = await openAnywhere();
    club.standIn.denyUser(ben, 'UseExternalApps');
    await club.deal('rules:draw set:9', [ana, ben], elsewhere);
    for (let moves = 0; moves < 18; moves++) {
      await pass(MINUTE_MS, 10 * SECOND_MS);
      await club.move(club.mover([ana, ben], elsewhere)!, elsewhere);
      const mover = club.mover([ana, ben], elsewhere)!;
      expect(club.tablesIn(elsewhere).map(({ content }) => content)).toEqual([
        expect.stringContaining(`**${mover.name}** to play`),
      ]);
    }
  });

  test('a server that has the commands but no bot keeps its own records, by token alone', async () => {
    const { club, standIn, pass, ben, cleo } = await openAnywhere();
    const guild = standIn.addGuild({ installed: 'commands' });
    const [one, other] = [1, 2].map(() => standIn.addChannel({ guild }));
    await club.deal(SHORT, [ben, cleo], one);
    await pass(40 * SECOND_MS);
    await club.playOut([ben, cleo], one);
    expect(readOut(await club.type(ben, '/domino leaderboard', other))).toContain('Cleo');
  });
});

describe('scopes', () => {
  test('the score between friends goes on after their ratings have stopped for the day', async () => {
    const { club, ana, ben, dm } = await openAnywhere();
    const wins = { Ana: 0, Ben: 0 };
    for (let repeats = 0; repeats < 2; ) {
      await club.deal(SHORT, [ana, ben], dm);
      const { content } = await club.playOut([ana, ben], dm);
      const [, winner] = /^## (Ana|Ben) wins/.exec(content) ?? [];
      if (winner) wins[winner]++;
      expect(/Wins here: (.*)/.exec(content)![1]!.split(' · ').sort()).toEqual([
        `Ana ${wins.Ana}`,
        `Ben ${wins.Ben}`,
      ]);
      if (content.includes('The score still counts.')) repeats++;
    }
    expect(wins.Ana + wins.Ben).toBeGreaterThan(10);
  });

  test('a score shows only where it was made, and goes after a month without use', async () => {
    const { club, pass, ana, ben, dm, group, elsewhere, channel } = await openAnywhere();
    await club.deal(SHORT, [ana, ben], dm);
    await club.playOut([ana, ben], dm);
    const knowsBen = async (where = dm) =>
      readOut(await club.type(ana, '/domino leaderboard', where)).includes('Ben');
    for (const where of [group, elsewhere, channel]) expect(await knowsBen(where)).toBe(false);
    for (const _ of [1, 2]) {
      await pass(20 * DAY_MS, DAY_MS);
      expect(await knowsBen()).toBe(true);
    }
    await pass(32 * DAY_MS, DAY_MS);
    expect(await knowsBen()).toBe(false);
  });

  test('when a server adds the bot, a match goes on, and its result stays out of the server', async () => {
    const { club, ana, ben, elsewhere } = await openAnywhere();
    await club.deal(SHORT, [ana, ben], elsewhere);
    club.standIn.addBot(elsewhere.guild!);
    await club.settle();
    const result = await club.playOut([ana, ben], elsewhere);
    expect(result.content).toContain('Wins here');
    expect(readOut(await club.type(ben, '/domino leaderboard', elsewhere))).not.toContain('Ana');
    await club.press(ben, await club.press(ben, result, 'Forget me'), 'Confirm');
    expect((await club.more(ana, result, 'Scores')).content).not.toContain('Ben');
  });
});
