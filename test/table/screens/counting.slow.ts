import { expect, test } from 'vitest';
import { PRESET_NAMES } from '../../../src/engine/index.ts';
import type { HandScene } from '../../../src/render/scene.ts';
import { openClub, sceneOf } from '../../support/club.ts';
import { dealt, type Sitting, staged } from '../model/sitting.ts';

function setCounting(game: Sitting, counting: boolean): Sitting {
  game.table = { ...game.table, setup: { ...game.table.setup, counting } };
  return game;
}

const afterPass = () =>
  setCounting(staged({}, { hands: ['4-2 4-4 6-2', '6-6 3-0'], moves: '4-2 pass' }), true);

test('a hand shows the unseen tiles of each number and what a seat lacks, and the table does not', () => {
  const game = afterPass();
  const [picture] = game.shown('Ana').pictures!;
  const { unseen, table } = picture!.scene as HandScene;
  expect(unseen).toEqual({ label: 'Unseen', counts: [7, 7, 5, 7, 5, 7, 6] });
  expect(table.seats.map(({ notes }) => notes[0])).toEqual([undefined, 'has no 2, 4']);
  expect(picture!.alt).toMatch(/has no 2, 4.*Unseen: 0×7, 1×7, 2×5/);
  expect(JSON.stringify(game.shown())).not.toMatch(/unseen|has no/i);
});

test('Text only says the same', () => {
  const game = afterPass();
  const seats = game.table.seats.map((seat) => ({
    ...seat,
    personal: { textOnly: true as const },
  }));
  game.table = { ...game.table, seats };
  const { content, pictures } = game.shown('Ana');
  expect(pictures).toEqual([]);
  expect(content).toContain('Ben: 2 tiles, has no 2, 4');
  expect(content).toContain('Unseen: 0×7, 1×7, 2×5, 3×7, 4×5, 5×7, 6×6.');
});

test('Moves says on which end each tile went', () => {
  const movesOf = (game: Sitting) => game.shown('Ana', { reading: { panel: 'moves' } }).content;
  const hands = ['4-2 4-4 6-2', '6-4 3-0'];
  expect(movesOf(staged({}, { hands, moves: '4-2 6-4@4-2 6-2@4-2' }))).toContain(
    '1. Ana laid 4|2.\n2. Ben laid 6|4 on 4.\n3. Ana laid 6|2 on 2.',
  );
  const matador = staged(
    { preset: 'matador' },
    { hands: ['5-5 1-1', '3-2 3-0'], moves: '5-5 3-2@5-5~5=2' },
  );
  expect(movesOf(matador)).toContain('Ben laid 3|2 on 5.');
});

const hidesRack = (hand: unknown) => JSON.stringify(hand).includes('hidesRack');

test('counting costs no hand its picture or a button, and is nearly always shown', () => {
  const tally = { hands: 0, counted: 0, lostRack: 0 };
  for (const preset of PRESET_NAMES) {
    const game = dealt({ preset, players: ['Ana', 'Ben', 'Cleo', 'Dev'] });
    for (; !game.round.result; game.move()) {
      const [off, on] = [false, true].map((is) => setCounting(game, is).shown(game.mover));
      expect(on!.labels).toEqual(off!.labels);
      expect(on!.pictures!.length).toBe(off!.pictures!.length);
      tally.hands++;
      tally.counted += Number(JSON.stringify(on).includes('Unseen'));
      tally.lostRack += Number(hidesRack(on) && !hidesRack(off));
    }
  }
  expect(tally.counted / tally.hands).toBeGreaterThan(0.9);
  expect(tally.lostRack / tally.hands).toBeLessThan(0.1);
});

test('counting is on alone and with a computer, and between people once the host turns it on', async () => {
  const club = await openClub();
  const { ana, ben, cleo } = club;
  expect(sceneOf(await club.type(cleo, '/domino solo')).unseen.counts).toHaveLength(7);

  await club.type(ana, '/domino start');
  await club.press(ben, club.table(), 'Join');
  const settings = await club.press(ana, club.table(), 'Settings');
  const read = async () => (await club.press(ben, club.table(), 'Settings')).content;
  expect(await read()).toContain('Counting: off');
  await club.choose(ana, settings, 'counting=true');
  expect(await read()).toContain('Counting: on');
  await club.press(ana, club.table(), 'Deal');
  for (const user of [ana, ben]) expect(sceneOf(club.hand(user)).unseen.counts).toHaveLength(7);
});

test('the host can turn it off against a computer', async () => {
  const club = await openClub();
  const { ana } = club;
  await club.type(ana, '/domino start');
  await club.press(ana, club.table(), 'Add computer');
  const settings = await club.press(ana, club.table(), 'Settings');
  expect(settings.content).toContain('Counting: on');
  await club.choose(ana, settings, 'counting=false');
  await club.press(ana, club.table(), 'Deal');
  expect(sceneOf(club.hand(ana))).not.toHaveProperty('unseen');
});
