import { expect, it } from 'vitest';
import { labels, openClub, sceneOf } from '../../support/club.ts';
import { atPuzzle } from './solver.ts';

it('refutes a wrong move, takes another, and counts only the first', async () => {
  const club = await openClub();
  const ana = await atPuzzle(club, club.ana);
  const spare = await atPuzzle(club, club.ana);
  const { mistakes, known } = ana.puzzle;
  expect((await ana.err()).content).toContain(
    `beaten in ${mistakes[0]!.losses.length} of the ${known.deals.length} possible deals`,
  );
  expect(sceneOf(ana.screen()).hands).toHaveLength(4);
  await ana.press('Why?');
  expect(ana.screen().content).toMatch(/with best play:\n1\. Ana [\s\S]*(goes out|Blocked)/);
  await ana.press('Try again');
  expect(ana.screen().content).toContain('this is practice');
  expect((await spare.solve()).content).toContain('🟥🟩 Solved at try 2');
  expect(spare.screen().content).toContain('0 of 1 at the first try');
  await ana.err(1);
  expect((await club.type(club.ana, '/domino daily')).content).toBe(spare.screen().content);
});

it('shows the answer only after a try, and then counts the puzzle as not solved', async () => {
  const club = await openClub();
  const ana = await atPuzzle(club, club.ana);
  expect(labels(ana.screen())).not.toContain('Show answer');
  await ana.err();
  await ana.press('Show answer');
  expect(ana.screen().content).toMatch(
    /🟥⬛ Not solved\n-# 0 of 1 .*\n.*wins in all \d+ possible deals/,
  );
  await ana.press('Why?');
  expect(ana.screen().content).toMatch(/possible deals.*\n.*Lay /);
  await ana.press('Back');
  await ana.press('Other moves');
  expect((await ana.solve()).content).toContain('Not solved');
});

it('opens from the home screen', async () => {
  const club = await openClub();
  const home = await club.type(club.ana, '/domino help');
  expect((await club.press(club.ana, home, 'Today’s puzzle')).content).toContain('Daily puzzle #');
});

it('has the task in full, and every pass, behind How to play', async () => {
  const club = await openClub();
  const ana = await atPuzzle(club, club.ana);
  const { content } = ana.screen();
  await ana.press('How to play');
  expect(ana.screen().content).toMatch(/fewer pips wins\.\nUnseen: .*\n.* has no \d/);
  await ana.press('Back');
  expect(ana.screen().content).toBe(content);
});
