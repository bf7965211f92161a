import { expect, test } from 'vitest';
import { fewestSeats } from '../../src/engine/deal/hand-size.ts';
import { PRESET_NAMES, PRESETS } from '../../src/engine/presets/index.ts';
import { verifyRecord } from '../../src/records/model/verify.ts';
import { parseRecord, type RecordFile } from '../../src/table/model/record-file.ts';
import { type Club, labels, openClub, sceneOf, tilesOn } from '../support/club.ts';
import { onEachStore } from '../support/each-store.ts';
import { must } from '../support/games.ts';
import { withoutAwaitedDoubles } from '../support/scribe.ts';

const SPELLINGS = [
  (a, b) => `${a}-${b}`,
  (a, b) => `${b}|${a}`,
  (a, b) => `${a} ${b}`,
  (a, b) => `[${a}/${b}]`,
  (a, b) => `${b}${a}`,
];

/** A move without buttons: autocomplete says what fits. */
async function typeMove(club: Club, user, spelling: number) {
  const suggest = async (line) =>
    (await club.done(user.autocomplete(club.channel, line))).answer!.choices!;
  const [tile] = await suggest('/domino play tile:');
  if (!tile) return void (await club.type(user, '/domino draw'));
  const line = `/domino play tile:${SPELLINGS[spelling % SPELLINGS.length]!(...String(tile.value).split('-'))}`;
  const ends = await suggest(`${line} end:`);
  await club.type(user, ends.length > 1 ? `${line} end:${ends[1]!.value}` : line);
}

/** A hand's line about an earlier round. Its tiles have been dealt again since. */
const RECAP = /^-# Round (\d+): .*$/gm;

const tilesIn = (text: string) =>
  [...text.matchAll(/(\d+)[|-](\d+)/g)].map(([, a, b]) => [a, b].sort().join('|'));

/** A recap may name only the last tiles that were laid in its round, in their order. */
function expectTrueRecaps(recaps: Set<string>, { rounds }: RecordFile) {
  for (const recap of recaps) {
    const { moves, result } = rounds[Number(/\d+/.exec(recap)) - 1]!;
    const laid = moves
      .filter((move) => !/draw/.test(move))
      .flatMap((move) => tilesIn(move).slice(0, 1));
    const named = tilesIn(recap);
    expect(result).not.toBeNull();
    expect(named, recap).toEqual(laid.slice(laid.length - named.length));
  }
}

/**
 * No tile on anyone's hand may show in any public byte, or on another player's screen. The hands'
 * recaps of earlier rounds are put in `recaps`, for `expectTrueRecaps`.
 */
function expectNoLeak(club: Club, players, recaps: Set<string>) {
  const withoutRecaps = (content: string) =>
    content.replace(RECAP, (recap) => {
      recaps.add(recap);
      return '';
    });
  const bytes = (messages) =>
    messages
      .flatMap((message) => [
        message.ephemeral && tilesOn(message).length > 0
          ? withoutRecaps(message.content)
          : message.content,
        JSON.stringify(message.components),
        ...message.attachments.flatMap((file) => [
          file.filename,
          file.description,
          withoutAwaitedDoubles(file.data.toString()),
        ]),
      ])
      .join('\n');
  for (const holder of players) {
    const others = players.filter((user) => user !== holder);
    const shown = bytes([...club.publicIn(), ...others.flatMap((user) => club.handsOf(user))]);
    for (const tile of tilesOn(club.hand(holder))) {
      const [a, b] = tile.split('|');
      const leak = new RegExp(`.{0,40}(?<![\\d|-])(${a}[|-]${b}|${b}[|-]${a})(?![\\d|-]).{0,40}`);
      expect(leak.exec(shown)?.[0]).toBeUndefined();
    }
  }
}

async function downloaded(club: Club, user) {
  const replay = await club.press(user, club.table(), 'Replay');
  await club.press(user, replay, 'More');
  const file = (await club.press(user, replay, 'Download')).attachments[0]!;
  return must(parseRecord(file.data.toString()));
}

onEachStore((redisUrl) => {
  test.each([
    ['classic', 'buttons'],
    ['classic', 'commands'],
    ['dutch target:15', 'buttons'],
    ['dutch target:15', 'commands'],
  ])('%s is played by %s from start to leaderboard, across a restart', async (game, by) => {
    const club = await openClub({ redisUrl: redisUrl() });
    const { ana, ben } = club;
    if (by === 'buttons') await club.deal(`rules:${game}`);
    else
      for (const [user, line] of [
        [ana, `start rules:${game}`],
        [ben, 'join'],
        [ana, 'deal cut:lucky'],
      ])
        await club.type(user, `/domino ${line}`);

    const recaps = new Set<string>();
    for (let steps = 0; !club.isOver(); steps++) {
      if (steps === 5) await club.restart(1000);
      expectNoLeak(club, [ana, ben], recaps);
      await club.step([ana, ben], club.channel, (user) =>
        by === 'buttons' ? club.move(user) : typeMove(club, user, steps),
      );
      expect(
        [club.tablesIn(), club.handsOf(ana), club.handsOf(ben)].map((messages) => messages.length),
      ).toEqual(club.isOver() ? [1, 0, 0] : [1, 1, 1]);
      expect(steps).toBeLessThan(500);
    }

    const [, winner] = /^## (Ana|Ben) wins/.exec(club.table().content)!;
    const board = await club.type(ben, '/domino leaderboard');
    expect(board.content).toMatch(
      new RegExp(`#1 \\**${winner}\\**: rating \\d+\\?, 1 win in 1 game\\n#2 .* 0 wins in 1 game`),
    );
    const record = await downloaded(club, ana);
    expect(verifyRecord(record).ok).toBe(true);
    expectTrueRecaps(recaps, record);
    expect(club.requests.filter(({ status }) => status >= 400)).toEqual([]);
  });
});

const SHORT = { penalty: 'rounds:2 hand:3', one: 'target:2', batida: 'target:2' };

test.each(PRESET_NAMES)('%s is played to its end, and no tile leaks', async (preset) => {
  const club = await openClub();
  const { rules } = PRESETS[preset];
  const players = [club.ana, club.ben, club.cleo, club.dev].slice(
    0,
    Math.max(3, fewestSeats(rules)),
  );
  await club.deal(
    `rules:${preset} ${(!rules.exactTarget && SHORT[rules.award]) || 'target:12'}`,
    players,
  );
  const recaps = new Set<string>();
  for (let steps = 0; !club.isOver(); steps++) {
    expectNoLeak(club, players, recaps);
    await club.step(players);
    expect(steps).toBeLessThan(1000);
  }
  expect(club.table().content).toMatch(/^## .* wins?$/m);
  expect(club.table().attachments.map(({ filename }) => filename)).toEqual(['victory.png']);
  for (const { name } of players) expect(`${club.table().attachments[0]!.data}`).toContain(name);
  const record = await downloaded(club, club.ben);
  expect(verifyRecord(record).ok).toBe(true);
  expectTrueRecaps(recaps, record);
});

test('a lone player plays the real computers, with real pictures, and gets a review', async () => {
  const club = await openClub({ bot: { painter: undefined, thinker: undefined } });
  await club.deal('rules:block target:0 computers:1 level:hard', [club.ana]);
  const isPng = (message) => message.attachments[0].data.subarray(1, 4).toString() === 'PNG';
  expect([club.table(), club.hand(club.ana)].map(isPng)).toEqual([true, true]);
  const result = await club.playOut([club.ana]);
  expect(result.content).toContain('Unrated: a computer');
  const review = await club.press(club.ana, result, 'Review');
  expect((await club.more(club.ana, review)).content).toMatch(/Judged \d+ of your/);
  // A leaderboard has no picture until a match is rated.
  await club.deal('rules:block hand:1 target:0');
  await club.playOut();
  for (const line of ['/domino stats', '/domino leaderboard'])
    expect(isPng(await club.type(club.ana, line))).toBe(true);
});

test('eight players on double-18 fit in every message', async () => {
  const club = await openClub();
  const players = Array.from({ length: 8 }, (_, n) =>
    club.standIn.addUser({ name: `p${n}`, nick: `${n}${'*_'.repeat(15)}` }),
  );
  await club.deal('rules:dutch set:18 hand:2 target:1', players);
  const result = await club.playOut(players);
  // The text has no room for the ratings, which the victory card shows.
  expect(sceneOf(result).players.map(({ rating }) => rating)).toEqual(
    players.map(() => ({ now: expect.any(Number), change: expect.any(Number) })),
  );
  expect(labels(result)).toContain('Rematch');
});
