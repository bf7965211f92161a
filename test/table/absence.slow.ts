import { expect, test } from 'vitest';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../src/base/clock.ts';
import { simpleMove } from '../../src/computer/simple.ts';
import { dealt, labels, openClub, playableOn, sceneOf, tilesOn } from '../support/club.ts';

const EVERY_TILE = 'rules:block hand:all';
const TURN_MS = 2 * MINUTE_MS;

test('after a quarter of the clock the player gets one mention, which is cleared away afterwards', async () => {
  const { club, mover, waiter } = await dealt(EVERY_TILE);
  await club.wait(29_000);
  expect(mover.notifications).toEqual([]);
  await club.wait(1000);
  await club.wait(60_000);
  expect([mover.notifications.length, waiter.notifications.length]).toEqual([1, 0]);
  await club.press(mover, club.publicIn().at(-1)!, 'My hand');
  await club.move(mover);
  expect(club.publicIn()).toEqual([club.table()]);
});

test('on a slow clock the mention comes at once', async () => {
  const { club, mover, waiter } = await dealt('rules:block hand:all clock:slow thread:false');
  await club.move(mover);
  expect([mover.notifications.length, waiter.notifications.length]).toEqual([1, 1]);
  expect(club.publicIn()).toHaveLength(2);
});

test('when time runs out a move is made; after two a computer holds the seat until they act again', async () => {
  const { club, mover, waiter, laid } = await dealt(EVERY_TILE);
  const late = club.hand(mover);
  await club.wait(TURN_MS);
  expect(club.table().content).toContain(`Time ran out, so a move was made for ${mover.name}.`);
  await club.pressStale(mover, late, playableOn(late).at(-1)!);
  expect(laid()).toBe(1);

  await club.move(waiter);
  await club.wait(TURN_MS);
  expect(club.table().content).toContain(`A computer is playing for ${mover.name}.`);
  await club.move(waiter);
  await club.wait(1500);
  expect(laid()).toBe(5);
  await club.press(mover, club.table(), 'My hand');
  expect(club.table().content).not.toContain('A computer is playing');
});

test('a half-made choice of end runs out like any turn', async () => {
  const { club } = await dealt('rules:mexican-train');
  while (playableOn(club.hand(club.mover()!)).length === 0) await club.step();
  const mover = club.mover()!;
  await club.press(mover, club.hand(mover), playableOn(club.hand(mover))[0]!);
  expect(labels(club.hand(mover))).toEqual([
    expect.stringMatching(/^On [AB] · your train$/),
    ...labels(club.hand(mover)).slice(1, -2),
    'On M · Mexican train',
    'Back',
  ]);
  await club.wait(TURN_MS);
  expect(labels(club.hand(mover))).not.toContain('Back');
  expect(club.table().content).toContain('Time ran out');
});

test('with everyone away the table pauses, then closes unrated after five clock lengths', async () => {
  const { club, laid } = await dealt(EVERY_TILE);
  while (!club.table().content.includes('Paused')) await club.wait(TURN_MS);
  const before = laid();
  await club.wait(5 * TURN_MS - 1);
  expect(laid()).toBe(before);
  await club.wait(1);
  expect(club.table().content).toMatch(/Everyone has gone[\s\S]*Unrated/);
  expect((await club.type(club.ana, '/domino leaderboard')).content).toContain(
    'Nobody is listed yet',
  );
  expect(labels(await club.type(club.ana, '/domino start'))).toContain('Deal');
});

test('a lone player has no clock and can come back within a day', async () => {
  const club = await openClub();
  await club.deal('rules:draw computers:2', [club.ana]);
  const untilHerTurn = async () => {
    while (!club.mover([club.ana])) await club.wait(1500);
  };
  await untilHerTurn();
  expect(club.table().content).not.toContain('<t:');
  await club.wait(23 * HOUR_MS);
  await club.move(club.ana);
  await untilHerTurn();
  expect(club.ana.notifications).toEqual([]);
  await club.wait(DAY_MS);
  expect(club.table().content).toContain('Everyone has gone');
});

test('computers move at one pace, forced or not, and carry on after a restart', async () => {
  const club = await openClub();
  await club.deal('rules:partnership computers:3', [club.ana]);
  while (!club.mover([club.ana])) await club.wait(1500);
  await club.move(club.ana);
  const before = club.table().content;
  await club.wait(1399);
  expect(club.table().content).toBe(before);
  await club.wait(1);
  const after = club.table().content;
  expect(after).not.toBe(before);
  await club.restart(10_000);
  expect(club.table().content).not.toBe(after);
});

test('the bot’s own downtime is not charged to a player', async () => {
  const { club, laid } = await dealt(EVERY_TILE);
  await club.wait(20_000);
  await club.restart(HOUR_MS);
  await club.wait(95_000);
  expect(laid()).toBe(0);
  await club.wait(5000);
  expect(laid()).toBe(1);
});

test('a leaver comes back to the same seat and tiles', async () => {
  const { club, waiter } = await dealt(EVERY_TILE);
  const tiles = tilesOn(club.hand(waiter));
  await club.type(waiter, '/domino leave');
  expect(club.table().content).toContain(`A computer is playing for ${waiter.name}.`);
  await club.press(waiter, club.hand(waiter), 'Join');
  await club.type(waiter, '/domino leave');
  expect(tilesOn(await club.type(waiter, '/domino join'))).toEqual(tiles);
  expect(sceneOf(club.table()).seats.map((seat) => seat.notes)).toEqual([[], []]);
});

test('a leaver who stays away takes the loss, and their partner does not', async () => {
  const results = new Set();
  for (let seed = 1; results.size < 2; seed++) {
    const club = await openClub({ seed });
    const { ana, ben, cleo, dev } = club;
    await club.deal('rules:partnership target:0 hand:3', [ana, ben, cleo, dev]);
    await club.type(ana, '/domino leave');
    const { content } = await club.playOut([ben, cleo, dev]);
    if (content.includes('No winner')) continue;
    expect(content).toContain('Ana did not stay, and takes the loss.');
    const recordOf = async (user) =>
      /tied: (.*)/.exec((await club.type(user, '/domino stats')).content)?.[1];
    expect(await recordOf(ana)).toBe('0 / 1 / 0');
    expect(await recordOf(cleo)).toBe(content.startsWith('## Cleo wins') ? '1 / 0 / 0' : undefined);
    results.add(content.startsWith('## Cleo wins'));
  }
});

test('the table closes when its last human leaves', async () => {
  const club = await openClub();
  await club.deal('computers:2', [club.ana]);
  await club.confirm(club.ana, '/domino leave');
  expect(club.table().content).toContain('Everyone has gone');
});

test('a host cannot end a match alone, but all players can, and so can a moderator', async () => {
  const { club } = await dealt(EVERY_TILE);
  const { ana, ben, cleo, mo } = club;
  expect((await club.type(cleo, '/domino end')).content).toContain('not playing');
  expect((await club.type(ana, '/domino end')).content).toContain('It ends if Ben agrees');
  await club.press(ana, club.table(), 'Play on');
  expect(labels(club.table())).not.toContain('End match');
  await club.type(ana, '/domino end');
  const question = await club.press(ben, club.table(), 'End match');
  expect(club.isOver()).toBe(false);
  await club.press(ben, question, 'Confirm');
  expect(club.table().content).toMatch(/The players ended this match[\s\S]*Unrated/);
  await club.deal();
  await club.confirm(mo, '/domino end');
  expect(club.table().content).toContain('A moderator ended this match');
});

test('walking out is a forfeit, recorded once, if the other player would rather not play on', async () => {
  const { club } = await dealt(EVERY_TILE);
  await club.type(club.ana, '/domino leave');
  const question = await club.type(club.ben, '/domino end');
  const ends = [1, 2].map(() => club.ben.press(question, 'Confirm'));
  for (const end of ends) await club.done(end);
  expect(club.table().content).toMatch(/^## Ben wins[\s\S]*Ana did not stay/);
  expect((await club.type(club.ben, '/domino leaderboard')).content).toMatch(
    /#1 \*\*Ben\*\*.* 1 win in 1 game\n#2 Ana.* 0 wins in 1 game/,
  );
});

test('a player whose time ran out is told once, and nobody can end their match for them', async () => {
  const { club, mover, waiter } = await dealt(EVERY_TILE);
  await club.type(waiter, '/domino end');
  await club.wait(TURN_MS);
  await club.move(waiter);
  await club.wait(TURN_MS);
  expect(club.table().content).toContain(`A computer is playing for ${mover.name}.`);
  expect(labels(club.table())).not.toContain('End match');
  expect((await club.type(waiter, '/domino end')).content).toContain('still has a vote');
  expect(club.isOver()).toBe(false);

  expect(mover.notifications.filter(({ content }) => content.includes('you lose'))).toHaveLength(1);
  await club.press(mover, club.hand(mover), 'I’m back');
  expect(club.hand(mover).content).toContain('2 turns were played for you');
  expect(club.publicIn()).toEqual([club.table()]);
});

test('those who stay are offered the match, a moderator among them too, and are placed by score', async () => {
  const club = await openClub();
  const { ana, ben, mo } = club;
  await club.deal('rules:block', [ana, mo]);
  await club.type(ana, '/domino leave');
  const refusal = await club.type(ana, '/domino end');
  expect([refusal.content, labels(refusal)]).toEqual(['You have left this match.', ['Join']]);
  await club.confirm(mo, '/domino end');
  expect(club.table().content).toMatch(/^## Mo wins[\s\S]*Ratings/);

  const players = [ana, ben, mo];
  await club.deal('rules:block award:one', players);
  while (!/: 1\b/.test(/Score.*/.exec(club.table().content)![0])) await club.step(players);
  const leader = players.find(({ name }) => club.table().content.includes(`· ${name}: 1`))!;
  const [leaver, other] = players.filter((user) => user !== leader);
  await club.type(leaver!, '/domino leave');
  expect(club.table().content).toContain('claim the match');
  await club.press(other!, club.table(), 'End match');
  await club.press(leader, await club.press(leader, club.table(), 'End match'), 'Confirm');
  expect(club.table().content).toMatch(new RegExp(`^## ${leader.name} wins`));
});

test('a leaver’s seat is never played by the hard computer', async () => {
  const levels = new Set();
  const choose = async (view, level) => levels.add(level) && simpleMove(view);
  const club = await openClub({ bot: { thinker: { choose, close: async () => {} } } });
  await club.deal('level:hard');
  await club.type(club.mover()!, '/domino leave');
  expect([...levels]).toEqual(['normal']);
});

test('whoever missed a round’s end on the slow clock can still read it', async () => {
  const { club } = await dealt('rules:block hand:2 clock:slow thread:false');
  while (!labels(club.table()).includes('Next round')) await club.step();
  const [hands] = /- Ana: .*\n- Ben: .*/.exec(
    (await club.more(club.cleo, club.table(), 'Scores')).content,
  )!;
  for (const user of [club.ana, club.ben]) await club.type(user, '/domino deal');
  expect(club.hand(club.ana).content).toMatch(/^-# Round 1: .*(Blocked|\w+ has no tiles left)/);
  expect((await club.more(club.ana, club.table(), 'Scores')).content).toContain(hands);
});

test('with auto-play a game of single tiles plays itself, and the result reaches the channel once', async () => {
  const club = await openClub();
  const { ana, ben, standIn } = club;
  await club.type(ana, '/domino start rules:block hand:1 target:0 clock:slow');
  const [thread] = standIn.threadsOf(club.channel);
  await club.press(ben, club.table(thread), 'Join');
  await club.press(ana, club.table(thread), 'Deal');
  const isLine = ({ body }) => `${body?.content}`.endsWith(`<#${thread!.id}>`);
  const lostAnswer = standIn.fail(isLine, { status: 503, applied: true });
  await club.more(ana, club.hand(ana, thread), 'Auto-play');
  expect((await club.type(ben, '/domino auto', thread)).content).toContain('**Auto-play** (on)');
  await club.wait(1500);
  expect(club.isOver(thread)).toBe(true);
  await club.restart(20_000);
  await club.wait(HOUR_MS);
  expect(lostAnswer.hits).toBe(1);
  expect(club.publicIn().map(({ content }) => content)).toEqual([
    expect.stringContaining('opened a dominoes table'),
    expect.stringMatching(/^🏆 \*\*(Ana|Ben) wins\*\* · Block · <#\d+>$/),
  ]);
});
