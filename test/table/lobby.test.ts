import { expect, test } from 'vitest';
import { MINUTE_MS } from '../../src/base/clock.ts';
import { LISTED_GAMES } from '../../src/engine/index.ts';
import { makeOffer, parseOffer } from '../../src/table/play/offer.ts';
import { labels, openClub, sceneOf, tilesOn } from '../support/club.ts';

test('the host changes game, target and clock without anyone rejoining', async () => {
  const club = await openClub();
  const { ana, ben } = club;
  const lobby = await club.type(ana, '/domino start set:9');
  expect(labels(lobby)).toEqual([
    'Join',
    'Leave',
    'Deal',
    'Add computer',
    'Call players',
    'Settings',
    'How to play',
  ]);
  expect(lobby.selects).toEqual([]);
  await club.press(ben, lobby, 'Join');
  await club.set(ana, 'Dutch');
  await club.set(ana, 'To 50');
  await club.set(ana, 'fast');
  expect(club.table().content).toMatch(/Dutch\n__To 50__ · __Double-9__\n[\s\S]*- Ben/);
  const read = await club.settings(ben);
  expect(read).toMatchObject({ ephemeral: true, selects: [] });
  expect(read.content).toMatch(/Dutch.*To 50.*Fast.*Computers: Normal.*Only the host/s);

  await club.type(ana, '/domino start draws:1');
  expect(club.table().content).toMatch(/__Double-9__[\s\S]*__Draw one__/);
  const rules = await club.type(ben, '/domino rules');
  await club.press(ben, rules, 'Next');
  expect(club.standIn.current(rules)!.content).toContain('__If you cannot play, draw one tile');
  await club.press(ana, lobby, 'Deal');
  expect(tilesOn(club.hand(ben))).toHaveLength(10);
  expect(club.table().content).toContain(
    `<t:${Math.ceil((club.clock.now() - 100 + 30_000) / 1000)}:R>`,
  );
});

test('`Deal` is lit only while it would work', async () => {
  const club = await openClub();
  const { ana, ben } = club;
  const isLit = () => !club.table().buttons.find(({ label }) => label === 'Deal')!.disabled;
  const lobby = await club.type(ana, '/domino start private:true');
  expect(isLit()).toBe(false);
  await club.set(ana, ['Ben']);
  await club.set(ana, 'fast');
  expect(isLit()).toBe(false);
  await club.press(ben, lobby, 'Join');
  expect(isLit()).toBe(true);
  await club.set(ana, 'Partnership');
  expect(isLit()).toBe(false);
});

test('the settings offer the server’s game and its language’s first, and then all', async () => {
  const club = await openClub();
  const { ana, mo, standIn } = club;
  await club.type(mo, '/domino-admin rules rules:bergen');
  await club.type(mo, '/domino-admin language language:nl');
  await club.type(ana, '/domino start rules:block');
  const settings = await club.settings(ana);
  const games = () => standIn.current(settings)!.selects[0]!.options.map(({ value }) => value);
  expect(games().slice(0, 3)).toEqual(['bergen', 'dutch', 'block']);
  expect(games()).toHaveLength(8);
  await club.choose(ana, settings, 'All games');
  expect(games().toSorted()).toEqual(LISTED_GAMES.toSorted());
  await club.choose(ana, settings, 'Matador');
  expect(club.table().content).toContain('Matador');
  expect(labels(standIn.current(settings)!)).toEqual(['House rules', 'Fair deal']);
});

test('the host makes the table private, and opens it again, from its settings', async () => {
  const club = await openClub();
  const { ana, ben } = club;
  const lobby = await club.type(ana, '/domino start');
  await club.set(ana, 'Seat only those whom you pick');
  await club.set(ana, 'level=hard');
  expect((await club.press(ben, lobby, 'Join')).content).toContain('This table is private');
  await club.set(ana, 'Let anyone join');
  await club.press(ben, lobby, 'Join');
  expect(club.table().content).toContain('- Ben');
});

test('settings that have outlived their host or their lobby change nothing', async () => {
  const club = await openClub();
  const { ana, ben } = club;
  const lobby = await club.type(ana, '/domino start');
  await club.press(ben, lobby, 'Join');
  const settings = await club.settings(ana);
  await club.wait(5 * MINUTE_MS);
  expect((await club.choose(ana, settings, 'fast')).content).toBe(
    `Only the host, <@${ben.id}>, can do that.`,
  );
  await club.press(ben, lobby, 'Deal');
  await club.choose(ana, settings, 'fast');
  expect(club.standIn.current(settings)).toMatchObject({
    content: expect.stringContaining('rules are fixed'),
    components: [],
  });
});

test('what cannot be played is refused with the reason and the way out', async () => {
  const club = await openClub();
  const { ana, ben, cleo, dev, mo } = club;
  for (const [choices, answer] of [
    ['computers:4', /5 players: they need `set:9` or `hand:5`/],
    ['rules:mexican-train teams:true', /Mexican Train has no `teams` option/],
    ['six-love:true', /Add `award:one`/],
    ['pass-bonus:25', /Add `teams:true`/],
    ['hand:lots', /`hand` cannot be “lots”. It takes 1–95 or `all`/],
  ] as const) {
    expect(await club.type(ana, `/domino start ${choices}`)).toMatchObject({
      ephemeral: true,
      content: expect.stringMatching(answer),
    });
  }
  expect(club.publicIn()).toEqual([]);

  const lobby = await club.type(ana, '/domino start');
  expect((await club.type(ana, '/domino deal')).content).toContain('needs two players');
  for (const user of [ben, cleo, dev]) await club.press(user, lobby, 'Join');
  expect((await club.press(mo, lobby, 'Join')).content).toContain('`set:9`');
  await club.set(ana, 'Remove Dev');
  await club.set(ana, 'Cuban');
  expect((await club.type(ana, '/domino deal')).content).toContain('exactly four players, not 3');
});

test('partners pick their team, sit opposite, and win together', async () => {
  const club = await openClub();
  const { ana, ben, cleo, dev } = club;
  const lobby = await club.type(ana, '/domino start rules:partnership target:0');
  for (const user of [ben, cleo, dev]) await club.press(user, lobby, 'Join');
  await club.press(ben, await club.settings(ben), 'Switch team');
  expect(club.table().content).toContain('Each team needs two');
  expect(() => ana.press(lobby, 'Deal')).toThrow('disabled');
  await club.press(cleo, await club.settings(cleo), 'Switch team');
  expect(club.table().content).toContain('- Team A: Ana (host), Ben\n- Team B: Cleo, Dev');
  await club.press(ana, lobby, 'Deal');
  const { seats, direction } = sceneOf(club.table());
  expect(seats.map((seat) => seat.names[0] + seat.team.label)).toEqual([
    'AnaA',
    'CleoB',
    'BenA',
    'DevB',
  ]);
  expect(direction).toBe('anticlockwise');
  expect((await club.playOut([ana, ben, cleo, dev])).content).toMatch(
    /^## (Ana and Ben|Cleo and Dev) win/,
  );
});

test('shuffled teams are even, and computers fill the short one', async () => {
  const club = await openClub();
  const lobby = await club.type(club.ana, '/domino start rules:jamaican');
  for (const user of [club.ben, club.cleo]) await club.press(user, lobby, 'Join');
  await club.press(club.ana, lobby, 'Add computer');
  const seen = new Set();
  for (let times = 0; times < 8; times++) {
    await club.set(club.ana, 'shuffle');
    seen.add(
      /- Team A: [^,\n]+, [^,\n]+\n- Team B: [^,\n]+, [^,\n]+\n/.exec(club.table().content)![0],
    );
  }
  expect(seen.size).toBeGreaterThan(2);
});

test('when the host leaves or vanishes another player becomes host, and a dead lobby frees the channel', async () => {
  const club = await openClub();
  const { ana, ben, cleo } = club;
  const lobby = await club.type(ana, '/domino start');
  for (const user of [ben, cleo]) await club.press(user, lobby, 'Join');
  await club.press(ana, lobby, 'Leave');
  expect(club.table().content).toContain('- Ben (host)');
  await club.wait(5 * MINUTE_MS);
  expect(club.table().content).toContain('- Cleo (host)');
  await club.wait(25 * MINUTE_MS);
  expect(club.standIn.current(lobby)).toMatchObject({
    content: expect.stringContaining('closed'),
    buttons: [{ label: 'Play' }],
  });
  expect(labels(await club.type(ana, '/domino start'))).toContain('Deal');
});

test('two people who start at once get one table, and the other is offered a thread for their game', async () => {
  const club = await openClub();
  const starts = [club.ana, club.ben].map((user) =>
    user.command(club.channel, '/domino start rules:dutch set:9 lead:lot computers:1'),
  );
  for (const start of starts) await club.done(start);
  expect(club.tablesIn()).toHaveLength(1);
  const second = starts.find((start) => start.replies[0]!.ephemeral)!;
  expect(second.replies[0]!.content).toContain('already has a table');

  const user = second.action.user;
  await club.press(user, second.replies[0]!, 'Play in a thread');
  const [thread] = club.standIn.threadsOf(club.channel);
  expect(club.table(thread).content).toMatch(
    /Dutch\n.*__Double-9__.*__Random player starts__[\s\S]*Servo/,
  );
  await club.press(user, club.table(thread), 'Deal');
  expect((await club.type(user, '/domino games')).content).toContain(`<#${thread!.id}> · Dutch`);
});

test('an offer that is already posted keeps its meaning', () => {
  const house = {
    set: 12,
    target: 1000,
    hand: 'all',
    teams: true,
    draws: 'unlimited',
    freeDraw: false,
    award: 'one',
    sixLove: true,
  } as const;
  const offer = {
    preferences: { preset: 'classic', house, pace: 'slow', level: 'hard' },
    computers: 3,
  } as const;
  const compact = 'classic:slow:hard:3:cRs-aa---db---d--a';
  expect(makeOffer(offer).join(':')).toBe(compact);
  expect(parseOffer(compact.split(':'))).toEqual(offer);
});

test('a slow game goes to a thread by itself, unless the bot may not make one', async () => {
  const club = await openClub();
  await club.type(club.ana, '/domino start clock:slow');
  const [thread] = club.standIn.threadsOf(club.channel);
  expect(club.tablesIn(thread)).toHaveLength(1);
  expect(club.ben.sees(club.channel).map(({ content }) => content)).toEqual([
    `Ana opened a dominoes table in <#${thread!.id}>.`,
  ]);

  club.standIn.denyBot(club.channel, 'CreatePublicThreads');
  expect((await club.type(club.ben, '/domino start thread:true')).content).toContain(
    'without Create Public Threads',
  );
  await club.type(club.ben, '/domino start clock:slow');
  expect(club.tablesIn()).toHaveLength(1);
});

test('a server sets its default game, clock, threads and channels', async () => {
  const club = await openClub();
  const { ana, mo, standIn } = club;
  const lounge = standIn.addChannel({ name: 'lounge' });
  expect(() => ana.command(club.channel, '/domino-admin show')).toThrow();
  expect((await club.type(mo, '/domino-admin rules rules:dutch capicua:25')).content).toContain(
    'needs a line',
  );
  await club.type(mo, '/domino-admin rules rules:puerto-rican capicua:25');
  await club.type(mo, '/domino-admin clock clock:fast');
  await club.type(mo, `/domino-admin channels add:<#${lounge.id}>`);
  await club.restart();
  expect((await club.type(ana, '/domino start')).content).toBe(
    `On this server, games start in <#${lounge.id}>.`,
  );
  const lobby = await club.type(ana, '/domino start', lounge);
  expect(lobby.content).toMatch(/Puerto Rican[\s\S]*__Capicúa \+25__/);
  expect(lobby.content).toContain('Fast (30 seconds a turn)');

  await club.type(mo, '/domino-admin channels anywhere:true');
  await club.type(mo, '/domino-admin thread thread:true');
  await club.type(ana, '/domino start rules:block');
  expect(club.table(standIn.threadsOf(club.channel)[0]).content).not.toContain('Capicúa');
});

test('a removed player is mentioned and kept out, can be let back, and can be forgotten', async () => {
  const club = await openClub();
  const { ana, ben } = club;
  const lobby = await club.type(ana, '/domino start');
  await club.press(ben, lobby, 'Join');
  await club.set(ana, 'Remove Ben');
  expect(ben.notifications).toHaveLength(1);
  expect((await club.press(ben, lobby, 'Join')).content).toContain('The host removed you');
  expect((await club.type(ben, '/domino games')).content).toContain('not at any table');
  await club.set(ana, 'Let Ben join again');
  await club.press(ben, lobby, 'Join');
  await club.set(ana, 'Remove Ben');
  await club.press(ben, await club.type(ben, '/domino forget-me'), 'Confirm');
  expect(club.publicIn()).toHaveLength(1);
  expect(JSON.stringify((await club.settings(ana)).components)).not.toContain('Ben');
});

test('a start that arrives again after its match is over opens nothing', async () => {
  const club = await openClub();
  const start = await club.done(
    club.ana.command(club.channel, '/domino start rules:block target:0 hand:1 computers:1'),
  );
  await club.press(club.ana, club.table(), 'Deal');
  const result = await club.playOut([club.ana]);
  await club.restart();
  start.deliver();
  await club.settle();
  expect(club.tablesIn()).toEqual([result]);
  expect((await club.type(club.ana, '/domino games')).content).toContain('not at any table');
});
