import { expect, test } from 'vitest';
import { MINUTE_MS } from '../../src/base/clock.ts';
import { dealt, labels, openClub, playableOn, sceneOf, tilesOn } from '../support/club.ts';

test('hands arrive unasked and privately, and only the mover’s tiles can be pressed', async () => {
  const { club, mover, waiter } = await dealt('rules:draw');
  expect(playableOn(club.hand(mover))).toHaveLength(7);
  expect(tilesOn(club.hand(waiter))).toHaveLength(7);
  expect(playableOn(club.hand(waiter))).toEqual([]);
  expect(club.hand(waiter).buttons.find(({ label }) => label === 'Refresh')!.disabled).toBeFalsy();
  expect(club.cleo.sees(club.channel)).toHaveLength(1);
  expect((await club.press(club.cleo, club.table(), 'My hand')).content).toContain(
    'not playing at this table',
  );
});

test('a move is answered without a file, pictures follow by edit, and no call counts against the global limit', async () => {
  const { club, mover } = await dealt('rules:draw');
  club.requests.length = 0;
  await club.move(mover);
  const calls = club.requests.map(({ route, global, files }) => [route, global, files.length]);
  expect(calls.sort()).toEqual([
    ['callback', false, 0],
    ['editReply', false, 1],
    ['editReply', false, 1],
    ['editReply', false, 1],
  ]);
});

test('a waiting hand shows each draw as it happens, and the clock', async () => {
  const { club, mover: waiter, waiter: drawer } = await dealt('rules:classic');
  await club.move(waiter);
  const held = () =>
    sceneOf(club.hand(waiter))
      .table.seats.map((seat) => seat.held)
      .sort();
  await club.press(drawer, club.hand(drawer), 'Draw');
  for (const message of [club.table(), club.hand(waiter)])
    expect(message.content).toContain(`${drawer.name} drew 1 tile.`);
  expect(club.hand(waiter).content).toMatch(new RegExp(`${drawer.name} to play · ⏳ <t:\\d+:R>`));
  expect(held()).toEqual([6, 8]);

  await club.press(drawer, club.hand(drawer), 'Draw');
  await club.move(drawer);
  expect(held()).toEqual([6, 8]);
  expect(club.hand(waiter).content).toContain(`${drawer.name} drew 2 tiles. ${drawer.name} laid`);
  expect(club.mover()).toBe(waiter);
});

test('the hand asks for the end only when it matters, and the half-made choice shows nowhere else', async () => {
  const { club } = await dealt('rules:block hand:all');
  for (;;) {
    const mover = club.mover()!;
    const ends = sceneOf(club.table())
      .ends.map((end) => end.number)
      .sort((a, b) => b - a);
    const both = playableOn(club.hand(mover)).find(
      (tile) => tile === ends.join('|') && ends[0] !== ends[1],
    );
    if (!both) {
      await club.press(mover, club.hand(mover), playableOn(club.hand(mover))[0]!);
      expect(labels(club.hand(mover))).not.toContain('Back');
      continue;
    }
    const before = club.table();
    await club.press(mover, club.hand(mover), both);
    expect(labels(club.hand(mover)).sort()).toEqual(['Back', `On ${ends[1]}`, `On ${ends[0]}`]);
    expect(club.table()).toBe(before);
    await club.press(mover, club.hand(mover), 'Back');
    expect(tilesOn(club.hand(mover))).toContain(both);

    expect((await club.type(mover, `/domino play tile:${both} end:9`)).content).toContain(
      'cannot go on “9”',
    );
    expect((await club.type(mover, `/domino play tile:${both}`)).content).toContain(
      `Where does ${both} go?`,
    );
    await club.press(mover, club.hand(mover), `On ${ends[1]}`);
    expect(sceneOf(club.table()).ends.map((end) => end.number)).toEqual([ends[0], ends[0]]);
    return;
  }
});

test('a draw by choice is grey, takes one tile, and marks it', async () => {
  const { club, mover, waiter } = await dealt('rules:classic');
  expect(labels(club.hand(mover))).not.toContain('Draw');
  await club.move(mover);
  const before = tilesOn(club.hand(waiter));
  expect(club.hand(waiter).buttons.find(({ label }) => label === 'Draw')!.style).toBe(2);
  await club.press(waiter, club.hand(waiter), 'Draw');
  const fresh = tilesOn(club.hand(waiter)).filter((tile) => !before.includes(tile));
  expect(club.hand(waiter).content).toContain(`${waiter.name} drew ${fresh}.`);
  expect(sceneOf(club.hand(waiter)).tiles.filter((tile) => tile.fresh)).toHaveLength(1);
  expect(club.table().content).toContain(`${waiter.name} drew 1 tile.`);
});

test('when stuck, one Draw draws until a tile fits', async () => {
  const { club } = await dealt('rules:draw set:18 hand:2');
  let most = 0;
  while (most < 2) {
    const mover = club.mover()!;
    const [held, stuck] = [
      sceneOf(club.hand(mover)).tiles.length,
      labels(club.hand(mover)).includes('Draw'),
    ];
    await club.move(mover);
    if (!stuck) continue;
    most = sceneOf(club.hand(mover)).tiles.length - held;
    expect(playableOn(club.hand(mover))).toHaveLength(1);
  }
});

test('passing happens by itself and is announced', async () => {
  const { club } = await dealt('rules:block');
  while (!/passed on/.test(club.table().content)) await club.step();
  expect(club.table().content).toMatch(/(Ana|Ben) passed on \d/);
});

test('a hand with more tiles than buttons has pages, playable tiles first', async () => {
  const { club, mover, waiter } = await dealt('rules:block set:12 hand:45');
  await club.move(mover);
  const pages = [club.hand(waiter)];
  while (labels(club.hand(waiter)).includes('Next')) {
    await club.press(waiter, club.hand(waiter), 'Next');
    pages.push(club.hand(waiter));
  }
  const all = pages.flatMap(tilesOn);
  const playable = pages.flatMap(playableOn);
  expect(new Set(all).size).toBe(45);
  expect(playable.length).toBeGreaterThan(0);
  expect(all.slice(0, playable.length)).toEqual(playable);
  await club.press(waiter, club.hand(waiter), 'Previous');
  expect(tilesOn(club.hand(waiter))).toEqual(tilesOn(pages.at(-2)!));
});

test('ten fast presses of Draw count once, and each is answered', async () => {
  const { club, mover, waiter } = await dealt('rules:classic');
  await club.move(mover);
  const hand = club.hand(waiter);
  const presses = Array.from({ length: 10 }, () => waiter.press(hand, 'Draw', { stale: true }));
  for (const press of presses) await club.done(press);
  expect(tilesOn(club.hand(waiter))).toHaveLength(8);
});

test('two tiles pressed at once, or an interaction received twice, play once', async () => {
  const { club, mover, waiter, laid } = await dealt('rules:classic');
  const hand = club.hand(mover);
  const presses = playableOn(hand)
    .slice(0, 2)
    .map((tile) => mover.press(hand, tile));
  for (const press of presses) await club.done(press);
  expect(laid()).toBe(1);

  const draw = await club.done(waiter.command(club.channel, '/domino draw').deliver());
  await club.restart();
  draw.deliver();
  await club.settle();
  expect(tilesOn(club.hand(waiter))).toHaveLength(8);
});

test('a button from an earlier turn, round or match plays nothing, and the hand says why', async () => {
  const { club, mover, waiter, laid } = await dealt('rules:block target:15');
  const old = club.hand(mover);
  await club.move(mover);
  await club.move(waiter);
  const pressOld = async () => {
    await club.pressStale(mover, old, playableOn(old).at(-1)!);
    return club.hand(mover).content;
  };
  expect(await pressOld()).toContain('that press played nothing');
  expect(laid()).toBe(2);
  while (!club.table().content.includes('Round 2')) await club.step();
  expect(await pressOld()).toContain('that press played nothing');
  expect(laid()).toBe(0);
  // A hand whose token is dead outlives its match.
  club.standIn.killTokens();
  await club.type(mover, '/domino leave');
  await club.confirm(waiter, '/domino end');
  await club.deal();
  await club.pressStale(mover, old, playableOn(old)[0]!);
  expect(club.standIn.current(old)!.content).toContain('That game is over');
  expect(laid()).toBe(0);
});

test('an illegal, out-of-turn or misspelt move gets a private reason and changes nothing', async () => {
  const { club, mover, waiter } = await dealt('rules:dutch');
  const refused = async (user, line, why) => {
    const before = club.table();
    expect(await club.type(user, `/domino ${line}`)).toMatchObject({
      ephemeral: true,
      content: expect.stringMatching(why),
    });
    expect(club.table()).toBe(before);
  };
  const [double] = playableOn(club.hand(mover));
  const other = tilesOn(club.hand(mover)).find((tile) => tile !== double);
  await refused(mover, `play tile:${other}`, `must open with ${double!.replace('|', '\\|')}`);
  await refused(mover, `play tile:${tilesOn(club.hand(waiter))[0]}`, /You do not hold/);
  await refused(mover, 'play tile:@everyone', /cannot read “@\u200beveryone” as one tile/);
  await refused(mover, 'play tile:9-9', /double-6 set/);
  await refused(mover, 'draw', /must play/);
  await refused(waiter, 'draw', `not your turn: ${mover.name}`);
  await refused(club.cleo, 'play tile:6-4', /not playing/);
  await refused(club.cleo, 'join', /already been dealt/);
  await club.move(mover);
  const misfit = tilesOn(club.hand(waiter)).find(
    (tile) => !playableOn(club.hand(waiter)).includes(tile),
  );
  await refused(waiter, `play tile:${misfit}`, `does not fit. You need a tile with ${double![0]}`);
  expect(
    (await club.done(club.cleo.autocomplete(club.channel, '/domino play tile:'))).answer!.choices,
  ).toEqual([]);
  expect((await club.type(mover, '/domino hand', club.standIn.addChannel())).content).toContain(
    'no table in this channel',
  );
});

test('after 16 minutes or on another device, My hand and old buttons work, and no dead token is used', async () => {
  const { club, mover, waiter, laid } = await dealt('rules:draw clock:slow thread:false');
  await club.wait(16 * MINUTE_MS);
  await club.move(mover);
  expect(laid()).toBe(1);
  waiter.reload();
  await club.press(waiter, club.table(), 'My hand');
  await club.press(waiter, club.table(), 'My hand');
  expect(club.handsOf(waiter)).toHaveLength(1);
  expect(waiter.sees(club.channel).at(-1)).toBe(club.hand(waiter));
  expect(club.mover()).toBe(waiter);
  expect(club.requests.filter(({ status }) => status >= 400)).toEqual([]);
});

test('the next round is dealt when all have asked for it, or after 20 seconds', async () => {
  const { club } = await dealt('rules:block hand:2');
  const { ana, ben } = club;
  const toPause = async () => {
    while (!labels(club.table()).includes('Next round')) await club.step();
  };
  await toPause();
  expect(club.table().content).toMatch(/ laid \d\|\d[\s\S]*Score · Ana: \d+ · Ben: \d+/);
  expect(sceneOf(club.table()).hands).toHaveLength(2);
  expect((await club.type(ana, '/domino draw')).content).toContain('This round is over');
  await club.press(ana, club.hand(ana), 'Next round');
  expect(club.table().content).toContain('Ready: Ana.');
  await club.press(ben, club.table(), 'Next round');
  expect(club.table().content).toContain('Round 2');
  await toPause();
  await club.wait(19_000);
  expect(labels(club.table())).toContain('Next round');
  await club.wait(1000);
  expect(club.table().content).toContain('Round 3');
  expect((await club.more(club.cleo, club.table(), 'Scores')).content).toMatch(
    /Round 1, .*\nRound 2, /,
  );
});

test('in a fives game each choice of end shows its sum and score', async () => {
  const { club } = await dealt('rules:all-fives');
  const isAsking = (user) => labels(club.hand(user)).includes('Back');
  while (![club.ana, club.ben].some(isAsking)) {
    await club.step(undefined, undefined, async (user) => {
      await club.press(user, club.hand(user), playableOn(club.hand(user))[0] ?? 'Draw');
    });
  }
  const asked = [club.ana, club.ben].find(isAsking)!;
  const [choice] = labels(club.hand(asked));
  const [, sum] = /^On \d[ab]? · ends (\d+)/.exec(choice!)!;
  await club.press(asked, club.hand(asked), choice!);
  expect(club.table().content).toContain(`(ends ${sum}`);
});

test('at many tables at once, every hand reaches its own player alone', async () => {
  const club = await openClub();
  const tables = Array.from({ length: 5 }, (_, n) => ({
    where: club.standIn.addChannel(),
    players: [club.standIn.addUser({ name: `A${n}` }), club.standIn.addUser({ name: `B${n}` })],
  }));
  await Promise.all(
    tables.map(({ where, players }) => club.deal('rules:block target:0', players, where)),
  );
  for (let turns = 0; turns < 3; turns++) {
    await Promise.all(tables.map(({ where, players }) => club.step(players, where)));
    for (const { where, players } of tables.filter(({ where }) => !club.isOver(where))) {
      const scenes = players.map((user) => sceneOf(club.hand(user, where)));
      const all = [
        ...scenes.flatMap((scene) => scene.tiles),
        ...sceneOf(club.table(where)).board,
      ].map(({ tile }) => tile);
      expect(new Set(all).size).toBe(14);
      expect(scenes.map((scene) => scene.table.seats[0].names[0])).toEqual([
        players[0]!.name,
        players[0]!.name,
      ]);
    }
  }
});

test.each([
  '@everyone',
  '**x**',
  '<@1>',
  '[a](http://b.co)',
  '😀'.repeat(32),
  '# big `code` ||spoiler||',
  '\u202Eabc',
])('the name %s stays text and pings nobody', async (nick) => {
  const club = await openClub();
  const odd = club.standIn.addUser({ name: 'odd', nick });
  await club.deal('rules:block target:0 hand:2', [odd, club.ben]);
  await club.playOut([odd, club.ben]);
  await club.type(odd, '/domino leaderboard');
  const sent = club.requests.map(({ body }) => body?.data ?? body).filter((body) => body?.content);
  for (const { content, allowed_mentions } of sent) {
    expect(allowed_mentions).toEqual({ parse: [] });
    expect(content).not.toMatch(
      /@everyone|\*\*x\*\*|<@1>|\[a\]|http:|# big.*`code`|\|\||\u202E|\p{Surrogate}/u,
    );
  }
});

test('drawing for Chicken Foot’s opening double needs no taps, and is summed up', async () => {
  const { club, mover } = await dealt('rules:chicken-foot hand:1');
  expect(playableOn(club.hand(mover))).toEqual(['9|9']);
  expect(club.table().content.split('\n')[1]).toContain(
    `Nobody held the opening double, so everyone drew in turn until ${mover.name} found it.`,
  );
});

test('a hand tells what happened since its player last acted, in order', async () => {
  const { club } = await dealt('rules:mexican-train hand:3');
  const isToldAfterPass = (user) =>
    club.mover() === user && club.hand(user).content.includes(`${user.name} passed`);
  while (![club.ana, club.ben].some(isToldAfterPass)) await club.step();
  const { name } = club.mover()!;
  expect(club.hand(club.mover()!).content).toMatch(
    new RegExp(`^${name} drew \\d+\\|\\d+\\. ${name} passed on [^.]+\\. (?!${name})`),
  );
});
