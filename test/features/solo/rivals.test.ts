import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LEVELS } from '../../../src/computer/level.ts';
import { freeCharacter, RIVALS } from '../../../src/computer/rivals/characters.ts';
import { HABITS } from '../../../src/computer/rivals/habits.ts';
import { chooseInStyle, STYLE_OF } from '../../../src/computer/rivals/styles.ts';
import { PRESET_NAMES, PRESETS } from '../../../src/engine/presets/index.ts';
import { MAX_SEATS } from '../../../src/engine/rules.ts';
import { dealAgainst, soloPlan, takeHint } from '../../../src/features/solo/model/game.ts';
import {
  type Ladder,
  markOf,
  nextRival,
  withGame,
} from '../../../src/features/solo/model/ladder.ts';
import { setUp } from '../../../src/table/model/lobby.ts';
import { newLobby } from '../../../src/table/model/new-lobby.ts';
import { rosterOf } from '../../../src/table/screens/roster.ts';
import { en } from '../../../src/words/en/index.ts';
import { anyPosition, randomRounds, viewOf } from '../../computer/positions.ts';

const ana = { id: '1', name: 'Ana', username: 'ana' };
const beating = (...rivals): Ladder =>
  rivals.reduce((ladder, rival) => withGame(ladder, { rival, won: true, hinted: false }), {});

test('the next rival is the one above the strongest beaten, and at the top one who was skipped', () => {
  expect(nextRival({})).toBe('bit');
  expect(nextRival(withGame({}, { rival: 'bit', won: false, hinted: false }))).toBe('bit');
  expect(nextRival(beating('bit'))).toBe('duo');
  expect(nextRival(beating('servo'))).toBe('radar');
  expect(nextRival(beating('bit', 'zenith'))).toBe('duo');
  expect(nextRival(beating(...RIVALS))).toBe('zenith');
});

test('a hinted win is marked until one is won without, and no later game takes a mark away', () => {
  let ladder: Ladder = {};
  const marks = [
    [false, true],
    [true, true],
    [true, false],
    [true, true],
    [false, false],
  ].map(([won, hinted]) => {
    ladder = withGame(ladder, { rival: 'duo', won, hinted });
    return markOf(ladder, 'duo');
  });
  expect(marks).toEqual(['unbeaten', 'hinted', 'beaten', 'beaten', 'beaten']);
  expect(ladder).toEqual({ duo: { games: 5, wins: 3, unaided: 1 } });
});

test('a hint marks the game unless the move was forced, and is refused once play has moved on', () => {
  const table = { step: 4 };
  expect(takeHint(4, { isForced: false })(table, 0).value.hinted).toBe(true);
  expect(takeHint(4, { isForced: true })(table, 0).value).toBe(table);
  expect(takeHint(3, { isForced: false })(table, 0).refusal).toEqual({ reason: 'stale' });
});

test.each(PRESET_NAMES)('%s can be dealt to one person, with no time limit', (preset) => {
  const plan = soloPlan(ana, { preset, house: { minutes: 10 } }, 'echo');
  const setup = setUp(plan.preferences, plan.guests.length).value;
  const place = { scopeId: 's', id: 't', channelId: 'c', locale: 'en-US' };
  const lobby = newLobby({ ...place, ...plan }, setup, '0'.repeat(64)).value;
  const { seats, match } = dealAgainst('echo')(lobby, 0).value;
  const partner = match.rules.teams ? 'tandem' : 'echo';
  expect(seats.map((seat) => seat.character)).toEqual(
    seats.length === 2 ? [undefined, 'echo'] : [undefined, 'echo', partner, 'echo'],
  );
  expect(match.rules.minutes).toBeFalsy();
});

test.each(LEVELS)('a full table of %s computers has a name each', (level) => {
  const taken = [];
  while (taken.length < MAX_SEATS - 1) taken.push(freeCharacter(level, taken));
  expect(new Set(taken.filter(Boolean)).size).toBe(MAX_SEATS - 1);
});

test('nobody can pass for a rival, and the computers of older matches keep their numbers', () => {
  const joker = { id: '2', name: 'Zenith', username: 'joker' };
  const seats = [{ person: joker }, { person: null, character: 'zenith' as const }];
  expect(rosterOf(en, seats).plain).toEqual(['joker', 'Zenith']);
  const old = [{ person: null }, { person: ana }, { person: null }];
  expect(rosterOf(en, old).plain).toEqual(['Computer 1', 'Ana', 'Computer 2']);
});

test('a habit has a legal move in any game', () => {
  fc.assert(
    fc.property(anyPosition, ({ rules, round }) => {
      const view = viewOf(rules, round);
      for (const habit of Object.values(HABITS)) expect(view.moves).toContainEqual(habit(view));
    }),
    { numRuns: 40 },
  );
});

test('Radar searches for every other tile of a round, and Zenith for all', async () => {
  const { rules } = PRESETS.block;
  const turns = randomRounds(rules, 2, 1, 10)
    .map((rounds) => rounds.map((round) => viewOf(rules, round)))
    .map((views) => views.filter(({ seat, moves }) => seat === 0 && moves[0]?.kind === 'play'))
    .find((views) => views.length >= 4)!
    .slice(0, 4);
  const thinker = { choose: async (_, level) => level };
  const levelsOf = (rival) =>
    Promise.all(turns.map((view) => chooseInStyle(thinker, view, STYLE_OF[rival])));
  expect(await levelsOf('radar')).toEqual(['normal', 'hard', 'normal', 'hard']);
  expect(await levelsOf('zenith')).toEqual(['master', 'master', 'master', 'master']);
});
