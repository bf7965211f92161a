import { describe, expect, test } from 'vitest';
import { DAY_MS, MINUTE_MS } from '../../src/base/clock.ts';
import { range } from '../../src/base/list.ts';
import { reviewWith } from '../../src/computer/review/review.ts';
import { simpleMove } from '../../src/computer/simple.ts';
import { type Club, openClub, readOut, sceneOf } from '../support/club.ts';
import { storeFinished } from '../support/finished.ts';
import { randomMatch, rulesOf } from '../support/games.ts';
import { inMemory } from '../support/in-memory.ts';

const MATCH = randomMatch(rulesOf('block', { target: 50 }), 2, 1);
const WINNER = MATCH.round.scores[0]! >= 50 ? 0 : 1;
const [HIGH, LOW] = MATCH.round.scores.toSorted((a, b) => b - a);

/** A club whose records the test can fill, and whose reviewer faults the first move that it sees. */
async function recordsClub() {
  const { database } = inMemory();
  const reviewed = [];
  const review = async (decisions) => {
    reviewed.push(decisions);
    const counts = await reviewWith(async () => null, decisions);
    const better = decisions[0]?.view.moves[0];
    const mistake = { index: 0, better, winPercent: 9, points: 0 };
    return { ...counts, mistakes: counts.choices > 0 ? [mistake] : [] };
  };
  const thinker = { review, choose: async (view) => simpleMove(view), close: async () => {} };
  const club = await openClub({ bot: { database, thinker } });
  const store = async (preset, match, people, more = {}) => {
    await club.wait(MINUTE_MS);
    const ended = { endedAt: club.clock.now(), ...more };
    return storeFinished(database, club.channel.guild.id, preset, match, people, ended);
  };
  const win = (winner, loser, more = {}) =>
    store('block', MATCH, WINNER === 0 ? [winner, loser] : [loser, winner], more);
  return { club, reviewed, store, win };
}

async function forfeit(club: Club, winner, loser) {
  await club.deal('', [winner, loser]);
  await club.type(loser, '/domino leave');
  await club.confirm(winner, '/domino end');
}

const text = async (club: Club, user, line) => (await club.type(user, line)).content;

const fromHistory = async (club: Club, user, label) =>
  club.press(user, await club.type(user, '/domino history'), label);

const choices = async (club: Club, line) =>
  (await club.done(club.mo.autocomplete(club.channel, line))).answer!.choices!;

async function confirm(club: Club, line) {
  const question = await club.type(club.mo, line);
  await club.press(club.mo, question, 'Confirm');
  return club.standIn.current(question)!.content;
}

describe('a review', () => {
  test('leaves out the moves of the clock and of a computer, and the replay names them', async () => {
    const { club, reviewed } = await recordsClub();
    const { ana, ben } = club;
    await club.deal('rules:block target:0 clock:fast');
    while (!club.isOver()) await (club.mover([ben]) ? club.move(ben) : club.wait(10_000));

    const review = await fromHistory(club, ana, 'Review');
    expect(reviewed).toEqual([[]]);
    expect(review.content).toMatch(/nothing to review.*\n.*Left out: \d moves that the clock/);
    expect(review.content).not.toMatch(/you chose|Judged/);
    const own = await club.more(ben, await fromHistory(club, ben, 'Review'));
    expect(own.content).toMatch(/you chose.*\n.*Judged [1-9]/);
    expect(own.content).not.toContain('Left out');

    let replay = await fromHistory(club, ana, 'Replay');
    const notes = [];
    while (!replay.buttons.find(({ label }) => label === 'Next')!.disabled) {
      await club.press(ana, replay, 'Next');
      replay = club.standIn.current(replay)!;
      const [, mover, note] = /\n(\w+).*\n-# (Time|A computer)/.exec(replay.content) ?? [];
      if (note) notes.push(`${mover}: ${note}`);
    }
    expect(notes.slice(0, 3)).toEqual(['Ana: Time', 'Ana: Time', 'Ana: A computer']);
  });
});

describe('history', () => {
  test('gives the result, whether it was rated, and one’s own score first', async () => {
    const { club, win } = await recordsClub();
    await win(club.ana, club.ben);
    await win(club.ana, club.ben, { unrated: 'no-show' });
    const history = await text(club, club.ana, '/domino history');
    expect(history).toContain(`1️⃣ **Won** (unrated) · Block\n-# against Ben · ${HIGH} : ${LOW} · `);
    expect(history).toContain('2️⃣ **Won** (+38) · Block');
    expect(await text(club, club.ben, '/domino history')).toContain(
      `**Lost** (−38) · Block\n-# against Ana · ${LOW} : ${HIGH} · `,
    );
  });

  test('tells a partner from opponents, and gives all three scores of three', async () => {
    const { club, store } = await recordsClub();
    const { ana, ben, cleo, dev } = club;
    await store('partnership', randomMatch(rulesOf('partnership'), 4, 1), [ana, ben, cleo, dev]);
    const three = randomMatch(rulesOf('draw'), 3, 1);
    await store('draw', three, [ana, ben, cleo]);
    const [first, second, third] = three.round.scores;
    const history = await text(club, ben, '/domino history');
    expect(history).toContain('with Dev against Ana and Cleo');
    expect(history).toContain(`against Ana and Cleo · ${second} : ${first} : ${third}`);
  });

  test('shows a forfeit as one, as do its replay and its scores', async () => {
    const { club } = await recordsClub();
    await forfeit(club, club.ana, club.ben);
    expect(await text(club, club.ana, '/domino history')).toMatch(
      /Won by forfeit\*\* \(\+13\).*\n-# against Ben · <t/,
    );
    expect(await text(club, club.ben, '/domino history')).toContain('Lost by forfeit');
    const replay = await fromHistory(club, club.ben, 'Replay');
    expect(replay.content).toContain('Ana wins by forfeit. Ben did not stay');
    expect(sceneOf(await club.more(club.ben, replay)).headline).toMatch(/^\{\d\} wins by forfeit$/);
    expect((await club.more(club.ben, club.table(), 'Scores')).content).toContain('by forfeit');
  });

  test('does not deny matches that have expired', async () => {
    const { club, win } = await recordsClub();
    await win(club.ana, club.ben);
    await club.wait(91 * DAY_MS);
    expect(await text(club, club.ana, '/domino history')).toContain('from the last 90 days');
  });
});

describe('voiding', () => {
  test('shows in history, replay, scores and stats', async () => {
    const { club } = await recordsClub();
    const { ana } = club;
    await forfeit(club, ana, club.ben);
    const [match] = await choices(club, '/domino-admin void match:');
    expect(await confirm(club, `/domino-admin void match:${match!.value}`)).toMatch(
      /is void[\s\S]*Ana wins by forfeit[\s\S]*Ana: 1000 → 1013/,
    );
    expect(await text(club, ana, '/domino history')).toMatch(/1️⃣ \*\*Voided\*\* · /);
    expect((await fromHistory(club, ana, 'Replay')).content).toContain('voided this match');
    expect((await club.more(ana, club.table(), 'Scores')).content).toContain('voided this match');
    expect(await text(club, ana, '/domino stats')).toContain('Ana has played here');
  });

  test('finds an old match by any words, with its winner and score', async () => {
    const { club, win } = await recordsClub();
    const zoe = club.standIn.addUser({ name: 'Zoë' });
    const old = await win(zoe, club.ana);
    for (const n of range(130)) await win(club.standIn.addUser({ name: `P${n}` }), club.ben);
    expect(await choices(club, '/domino-admin void match:')).toHaveLength(25);
    const name = expect.stringContaining(`UTC · Zoë wins · ${HIGH} : ${LOW} · against Ana · Block`);
    for (const search of ['match:ana ZOE', `player:<@${zoe.id}> match:`]) {
      expect(await choices(club, `/domino-admin void ${search}`)).toEqual([{ name, value: old }]);
    }
  });

  test('neither offers nor asks about a match that cannot be voided', async () => {
    const { club, win } = await recordsClub();
    const { ana, ben, mo } = club;
    // A season without a rated game is not in the hall of fame.
    const past = await win(ana, ben, { unrated: 'computers' });
    await confirm(club, '/domino-admin new-season');
    const [voided, open] = [await win(ana, ben), await win(ana, ben)];
    const uncounted = await win(ana, ben, { unrated: 'no-show' });
    await confirm(club, `/domino-admin void match:${voided}`);
    expect((await choices(club, '/domino-admin void match:')).map(({ value }) => value)).toEqual([
      open,
    ]);
    const reasons = { [past]: 'closed', [voided]: 'void already', [uncounted]: 'did not count' };
    for (const [id, reason] of Object.entries(reasons)) {
      expect(await text(club, mo, `/domino-admin void match:${id}`)).toContain(reason);
    }
  });
});

describe('the leaderboard', () => {
  test('names its season, even the first, and stats remember a veteran', async () => {
    const { club, win } = await recordsClub();
    await win(club.ana, club.ben);
    const heading = async () => (await text(club, club.ana, '/domino leaderboard')).split('\n')[0];
    expect(await heading()).toBe('**Leaderboard · All games · Season 1**');
    await confirm(club, '/domino-admin new-season');
    expect(await heading()).toBe('**Leaderboard · All games · Season 2**');
    expect(await text(club, club.ana, '/domino stats')).toMatch(
      /Ana · Career[\s\S]*tied: 1 \/ 0 \/ 0/,
    );
    expect(await text(club, club.cleo, '/domino stats')).toContain('Cleo has no games on record');
  });

  test('of a month says when it ends', async () => {
    const { club } = await recordsClub();
    const today = new Date(club.clock.now());
    const end = Date.UTC(today.getUTCFullYear(), today.getUTCMonth() + 1);
    const board = await club.type(club.ana, '/domino leaderboard period:month');
    expect(board.content).toContain(`ends on <t:${end / 1000}:f>`);
  });

  test('names the asker who is not on it', async () => {
    const { club, win } = await recordsClub();
    await win(club.ana, club.ben);
    const board = await text(club, club.cleo, '/domino leaderboard');
    expect(board).toContain('Cleo is not on this list.');
    expect(board).not.toMatch(/\byou\b/i);
  });

  test('and history tell apart names that are equal or invisible', async () => {
    const { club, win } = await recordsClub();
    const twin = club.standIn.addUser({ name: 'Twin' });
    await win({ ...twin, name: 'Ana' }, club.ben);
    await win(club.ana, club.ben);
    await win({ ...club.cleo, name: '\u3164' }, club.ben);
    const board = await club.type(club.ben, '/domino leaderboard');
    expect(readOut(board)).toContain(' Ana (twin): ');
    expect(readOut(board)).toContain(' cleo: ');
    const drawn = sceneOf(board).rows.map(({ names }) => names[0]);
    expect(drawn.sort()).toEqual(['Ben', 'ana', 'cleo', 'twin']);
    const history = await text(club, club.ben, '/domino history');
    expect(history.match(/against \w+/g)).toEqual(['against cleo', 'against ana', 'against twin']);
  });

  test('drops a player whom a moderator unlists, until they are relisted', async () => {
    const { club, win } = await recordsClub();
    const { ana, ben, mo } = club;
    const listed = async (options = '') =>
      (await text(club, ana, `/domino leaderboard ${options}`)).match(/#\d \**\w+/g);
    await win(ana, ben);
    expect(await choices(club, '/domino-admin unlist player:an')).toEqual([
      { name: 'Ana', value: ana.id },
    ]);
    expect(await text(club, mo, `/domino-admin unlist player:${ana.id}`)).toContain('Ana is off');
    expect(await text(club, mo, `/domino-admin unlist player:<@${ana.id}>`)).toContain('already');
    expect(await text(club, mo, '/domino-admin unlist player:Nobody')).toContain('Pick one');

    await confirm(club, `/domino-admin void match:${await win(ana, ben)}`);
    await win(ana, ben);
    for (const options of ['', 'by:wins', 'rules:block period:month']) {
      expect(await listed(options)).toEqual(['#1 Ben']);
    }
    const stats = await club.type(ana, '/domino stats');
    expect(stats.content).toContain('taken this player off');
    expect(stats.attachments[0]!.description).toMatch(/Rating: \d+\?\n/);

    expect(await choices(club, '/domino-admin relist player:')).toHaveLength(1);
    expect(await text(club, mo, '/domino-admin relist player:@ana')).toContain('Ana is back');
    expect(await listed('rules:block period:month')).toEqual(['#1 **Ana', '#2 Ben']);
    expect(await text(club, ana, '/domino leaderboard')).toContain('2 wins in 2 games');
  });
});
