// Uses the bot as one player for each language, paints what they are sent, and fails on any text that
// the painter cuts short. Games, commands, buttons, languages and kinds of picture are all taken from
// the product's own lists, so new ones are covered as they are added.

import { expect, onTestFinished, test } from 'vitest';
import { COMMANDS } from '../../commands/index.ts';
import { range } from '../../src/base/list.ts';
import { hintFor } from '../../src/computer/review/hint.ts';
import { simpleMove } from '../../src/computer/simple.ts';
import { handSize } from '../../src/engine/deal/hand-size.ts';
import { PRESET_NAMES } from '../../src/engine/presets/index.ts';
import { MAX_SEATS } from '../../src/engine/rules.ts';
import { WATCHING } from '../../src/features/watching/buttons.ts';
import { MEASURES, PERIODS } from '../../src/records/model/types.ts';
import { loadFonts } from '../../src/render/paint/fonts.ts';
import { textCuts, widthOf } from '../../src/render/paint/text.ts';
import { createPainter } from '../../src/render/painter.ts';
import { LANGUAGES } from '../../src/words/languages.ts';
import { type Club, openClub } from '../support/club.ts';
import { storeFinished } from '../support/finished.ts';
import { randomMatch, rulesOf } from '../support/games.ts';
import { inMemory } from '../support/in-memory.ts';
import { PICTURE_KINDS } from './kinds.ts';
import { victoryScene } from './scenes.ts';

/** Short, so that whatever is cut is the bot's own wording. */
const NAMES = ['Ana', 'Ben', 'Cy', 'Dev', 'Eli', 'Fay', 'Gus', 'Hal'];
const BUTTON_DEPTH = 2;
/** `tournament.slow.ts` paints these. */
const TOURNAMENT_KINDS = ['standings', 'bracket', 'champion'];

function watchCuts() {
  const cuts = new Set<string>();
  const note = ({ text, fitted }) => cuts.add(`${text} → ${fitted}`);
  textCuts.subscribe(note);
  onTestFinished(() => void textCuts.unsubscribe(note));
  return cuts;
}

/** Each text of a scene with its place. Short lists keep their length, since it sets the room. */
function textsIn(value, path) {
  if (typeof value === 'string') return [`${path} ${value.replace(/\d/g, '0')}`];
  if (Array.isArray(value))
    return value.flatMap((item) => textsIn(item, `${path}[${Math.min(value.length, MAX_SEATS)}]`));
  return Object.entries(value ?? {}).flatMap(([key, inner]) => textsIn(inner, `${path}.${key}`));
}

/** Paints each scene that has a text not yet seen in its place, and gives the test the scene itself. */
async function samplingPainter() {
  const real = await createPainter();
  const seen = new Set<string>();
  const paint = (method) => async (given) => {
    const { kind, scene } = method === 'card' ? given : { kind: method, scene: given };
    const known = seen.size;
    for (const text of textsIn(scene, kind)) seen.add(text);
    if (seen.size > known) await real[method](given);
    return Buffer.from(JSON.stringify(scene));
  };
  return {
    seen,
    painter: Object.fromEntries(Object.keys(real).map((kind) => [kind, paint(kind)])),
  };
}

/** Presses every button of a message, and those of the answers. */
async function pressAll(club: Club, user, message, depth = BUTTON_DEPTH) {
  for (const { custom_id, disabled } of depth > 0 ? (message?.buttons ?? []) : []) {
    if (disabled || !custom_id || /^(forget|rematch)\b/.test(custom_id)) continue;
    await club.wait(1000);
    const answer = await club.pressStale(user, message, custom_id);
    await pressAll(club, user, answer ?? club.standIn.current(message), depth - 1);
  }
}

/** Plays the first round, or with `target:0` and the like the whole game. */
async function playRound(club: Club, options, players, seats) {
  const where = club.standIn.addChannel();
  const computers = seats > players.length ? `computers:${seats - players.length}` : '';
  await club.deal(`${options} ${computers}`, players, where);
  const isPaused = () =>
    club.table(where).buttons.some(({ custom_id }) => /^next:/.test(custom_id!));
  while (!club.isOver(where) && !isPaused()) await club.step(players, where);
  if (!club.isOver(where)) {
    // The next round shows a score, and a seat whose player has left.
    await club.step(players, where);
    await club.type(players.at(-1), '/domino leave', where);
    await club.type(players[0], '/domino leave', where);
    await club.confirm(club.mo, '/domino end', where);
  }
  return where;
}

/** Enough groups of at most `size` to seat every player; the last overlaps the one before it. */
const groupsOf = (players, size) =>
  range(Math.ceil(players.length / size)).map((n) => players.slice(0, (n + 1) * size).slice(-size));

/** The buttons that share a replay are behind its `More`. */
async function shareReplay(club: Club, user, where) {
  const replay = await club.press(user, club.table(where), 'Replay');
  const more = replay.buttons.find(({ custom_id }) => WATCHING.replayMore.read(custom_id!))!;
  await club.press(user, replay, more.custom_id!);
  await pressAll(club, user, club.standIn.current(replay), 1);
}

async function playEveryGame(club: Club, players) {
  for (const preset of PRESET_NAMES) {
    const most = range(MAX_SEATS + 1).findLast((seats) => handSize(rulesOf(preset), seats).ok)!;
    for (const group of groupsOf(players, most))
      await playRound(club, `rules:${preset}`, group, most);
  }
  for (const pair of groupsOf(players, 2)) await playRound(club, 'rules:all-fives', pair, 2);
  await playRound(club, 'rules:draw set:9 target:1000', players, MAX_SEATS);
  for (const group of groupsOf(players, 4)) {
    const where = await playRound(club, 'rules:partnership target:0', group, 4);
    for (const user of players) await pressAll(club, user, club.table(where), 1);
    for (const user of group) await shareReplay(club, user, where);
  }
}

async function readEveryGuide(club: Club, players) {
  for (const preset of PRESET_NAMES) {
    await club.wait(1000);
    const where = club.standIn.addChannel();
    const lobby = await club.type(players[0], `/domino start rules:${preset}`, where);
    const guide = lobby.buttons.find(({ custom_id }) => custom_id!.startsWith('guide:'))!;
    for (const user of players) await club.press(user, lobby, guide.custom_id!);
    await club.type(players[0], '/domino end', where);
  }
}

/** Late seasons and many pages make the longest headings. */
async function fillRecords(club: Club, database, players) {
  for (const _ of range(11)) {
    await club.wait(1000);
    await club.press(club.mo, await club.type(club.mo, '/domino-admin new-season'), 'Confirm');
  }
  const store = (match, people, more = {}) =>
    storeFinished(database, club.channel.guild.id, 'partnership', match, people, {
      endedAt: club.clock.now(),
      ...more,
    });
  const match = randomMatch(rulesOf('partnership'), 4, 1);
  for (const n of range(26)) {
    await store(
      match,
      range(4).map((seat) => club.standIn.addUser({ name: `P${4 * n + seat}` })),
    );
  }
  for (const more of [{}, { unrated: 'computers' }, { ending: 'forfeit' }]) {
    for (const order of [players, players.toReversed()])
      await store(match, order.slice(0, 4), more);
  }
}

async function useEveryCommand(club: Club, user) {
  await club.type(club.mo, `/domino-admin language language:${user.locale}`);
  const boards = [
    ...PRESET_NAMES.map((preset) => `rules:${preset}`),
    ...MEASURES.map((by) => `by:${by}`),
    'rules:dutch by:computer-wins',
  ];
  for (const options of boards.flatMap((board) => PERIODS.map((p) => `${board} period:${p}`))) {
    await club.wait(1000);
    await club.type(user, `/domino leaderboard ${options}`);
  }
  for (const command of COMMANDS.filter(({ forManagers }) => !forManagers)) {
    for (const { name, options = {} } of command.subcommands) {
      if (Object.values(options).some(({ definition }) => 'required' in definition)) continue;
      await club.wait(1000);
      const answer = await club.type(user, `/${command.name} ${name}`, club.standIn.addChannel());
      await pressAll(club, user, answer);
    }
  }
}

test('the watch on cut text notices a label that is too long', async () => {
  await loadFonts();
  const cuts = watchCuts();
  widthOf('Temporada 2 · Página 1 de 2', { size: 25, colour: '#fff', width: 200 });
  expect([...cuts]).toEqual([expect.stringContaining('…')]);
});

test('every moment of a match fits its ribbon, in every language', async () => {
  const cuts = watchCuts();
  const painter = await createPainter();
  const moments = LANGUAGES.flatMap(({ victory }) =>
    Object.values(victory).map((text: unknown) =>
      typeof text === 'function' ? text(888, 888) : text,
    ),
  );
  expect(moments).toContain('Came back from 888 points behind');
  for (const moment of moments) await painter.victory({ ...victoryScene(2), moment });
  expect([...cuts]).toEqual([]);
});

test('every label of every picture fits, in every language', { timeout: 600_000 }, async () => {
  const cuts = watchCuts();
  const { painter, seen } = await samplingPainter();
  const { database } = inMemory();
  const thinker = {
    choose: async (view) => simpleMove(view),
    hint: async (view) => hintFor(view, 1000),
    review: async ([first]) => ({
      choices: 1,
      judged: 1,
      mistakes: first ? [{ index: 0, better: first.move, winPercent: 9, points: 9 }] : [],
      accuracy: first && {
        percent: 100,
        course: [{ index: 0, chance: 0.5, givenUp: 0.1, atStake: 0.2 }],
      },
    }),
    close: async () => {},
  };
  const club = await openClub({ bot: { database, painter, thinker } });
  const players = LANGUAGES.map(({ locales }, n) =>
    club.standIn.addUser({ name: NAMES[n]!, locale: locales[0] }),
  );

  // The club finds a lobby's buttons by their English labels. Hands are in each player's language.
  await club.type(club.mo, '/domino-admin language language:en-US');
  await playEveryGame(club, players);
  await readEveryGuide(club, players);
  await fillRecords(club, database, players);
  for (const user of players) await useEveryCommand(club, user);

  const kinds = new Set([...TOURNAMENT_KINDS, ...[...seen].map((text) => text.split('.')[0])]);
  expect([...kinds].sort(), 'the tour must reach every kind').toEqual(PICTURE_KINDS);
  for (const { play, records } of LANGUAGES) {
    expect([...seen].join('\n')).toContain(play.boneyard);
    expect([...seen].join('\n')).toContain(records.rival);
  }
  expect([...cuts]).toEqual([]);
});
