import { expect, test } from 'vitest';
import { reviewWith } from '../../../src/computer/review/review.ts';
import { doJob } from '../../../src/computer/worker/jobs.ts';
import type { Message } from '../../../src/playground/index.ts';
import { labels, openClub, playableOn, sceneOf } from '../../support/club.ts';
import { storeFinished } from '../../support/finished.ts';
import { randomMatch, rulesOf } from '../../support/games.ts';
import { inMemory } from '../../support/in-memory.ts';

const MATCH = randomMatch(rulesOf('all-fives', { rounds: 2 }), 2, 3);

/** Ana has opened the review of a match that she played at random. */
async function reviewed() {
  const { database } = inMemory();
  const made = { reviews: 0 };
  const review = (decisions) => {
    made.reviews++;
    return reviewWith(async (job) => doJob(job), decisions);
  };
  const club = await openClub({ bot: { database, thinker: { review, close: async () => {} } } });
  const { ana, ben } = club;
  const ended = { endedAt: club.clock.now(), autoMoves: [] };
  await storeFinished(database, club.channel.guild.id, 'all-fives', MATCH, [ana, ben], ended);
  const opened = await club.press(ana, await club.type(ana, '/domino history'), 'Review');
  const page = () => club.standIn.current(opened)!;
  const first = sceneOf(page());
  const press = (label: string | RegExp) => club.press(ana, page(), label);
  /** Lays a marked tile at the end that has the same verdict. */
  async function lay({ tile, isGood }) {
    const { label } = first.table.ends.find(({ verdicts }) => verdicts?.includes(isGood));
    await press(playableOn(page()).find((each) => each.startsWith(tile.replace('-', '|')))!);
    if (labels(page()).includes('Back')) await press(new RegExp(`^On ${label} `));
  }
  return { club, made, page, press, lay };
}

const tilesOf = (board: { tile: string }[]) => board.map(({ tile }) => tile);
const marksOn = (message: Message) => sceneOf(message).marks;

test('a review has a numbered page for each tip and the best move, and leads to the replay', async () => {
  const { club, made, page, press } = await reviewed();
  expect(page().ephemeral).toBe(true);
  expect(page().content).toMatch(
    /you chose .*; \*\*.*\*\* was better\. It scores \d+ points at once/,
  );
  expect(labels(page())).toEqual(['Try again', 'Replay', 'More', 'Tip 2', 'Tip 3', 'Best move']);
  expect(sceneOf(page()).prompt).toBe('Tip 1');
  expect(marksOn(page()).map(({ isGood }) => isGood)).toEqual([true, false]);

  for (const name of ['Tip 2', 'Tip 3', 'Best move']) {
    await press(name);
    const { prompt, table, marks } = sceneOf(page());
    expect(prompt).toBe(name);
    const replay = await press('Replay');
    expect(replay.id).not.toBe(page().id);
    expect(tilesOf(sceneOf(replay).board)).toEqual(tilesOf(table.board));
    await club.press(club.ana, replay, 'Next');
    const played = marks[name === 'Best move' ? 0 : 1];
    expect(sceneOf(club.standIn.current(replay)!).board.at(-1).tile).toBe(played.tile);
  }
  expect(page().content).toMatch(/was well played/);
  expect(made.reviews).toBe(1);
});

test('a position can be tried again until the better move is found, across a restart', async () => {
  const { club, page, press, lay } = await reviewed();
  const [better, played] = marksOn(page());
  await press('Try again');
  expect(marksOn(page())).toEqual([]);
  await lay(played);
  expect(page().content).toMatch(/❌ That is the move from the match.*\n.*A clue.*It scores/);
  await club.restart();
  await lay(better);
  expect(page().content).toMatch(/^✅ Yes/);
  await press('Tip 1');
  expect(marksOn(page())).toEqual([better, played]);
});

test('what a better move is worth, and how it was judged, are behind More', async () => {
  const { page, press } = await reviewed();
  const { content } = page();
  await press('More');
  expect(page().content).toMatch(/Worth about \d+ points\.\n-# Judged \d+ of your/);
  await press('Back');
  expect(page().content).toBe(content);
});

test('a review gives the match’s accuracy and its graph, and the stats keep the figure', async () => {
  const { club, page, press } = await reviewed();
  const [figure, percent] = /Accuracy (\d+)%/.exec(page().content)!;
  expect(Number(percent)).toBeLessThan(80);
  await press('More');
  expect(page().content).toContain(figure);
  expect([...new Set(sceneOf(page()).choices.map(({ round }) => round))]).toEqual([1, 2]);
  const accuracyOf = async (user) => sceneOf(await club.type(user, '/domino stats')).accuracy;
  expect(await accuracyOf(club.ana)).toEqual({ label: figure, values: [Number(percent)] });
  expect(await accuracyOf(club.ben)).toBeUndefined();
});
