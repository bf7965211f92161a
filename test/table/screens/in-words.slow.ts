import { expect, test } from 'vitest';
import { layoutOf, PRESET_NAMES } from '../../../src/engine/index.ts';
import type { HandScene } from '../../../src/render/scene.ts';
import { viewFor } from '../../../src/table/model/play.ts';
import { tableView } from '../../../src/table/model/view.ts';
import { handBody } from '../../../src/table/screens/hand-body.ts';
import { en } from '../../../src/words/en/index.ts';
import { tileText } from '../../../src/words/story.ts';
import { dealt, type Sitting } from '../model/sitting.ts';

const bodyOf = ({ table }: Sitting, name: string, textOnly: boolean) =>
  handBody(en, tableView(table), viewFor(table, name)!, { textOnly });

const endsIn = (text: string) => /Open ends: (.*?)\.( |$)/m.exec(text)?.[1] ?? '';

function expectEnds(text: string, { table }: HandScene, reader?: number) {
  for (const { label, number, train } of table.ends) {
    const isLocked = typeof train === 'number' && train !== reader && !table.seats[train]!.marked;
    const said =
      train === null ? label.split('|')[0] : `${label}\u00a0${number}${isLocked ? '🔒' : ''}`;
    expect(endsIn(text).split(/, | and | \(.*?\)/)).toContain(said);
  }
}

function expectAllSaid(text: string, { table, tiles, seat: reader }: HandScene) {
  const { board, ends, seats, boneyard, caption, endsSum } = table;
  const lines = text.split('\n').map((line) => line.replace(/^-# /, ''));
  const line = (start: string) => lines.find((one) => one.startsWith(start)) ?? '';
  const tilesIn = (start: string) => line(start).match(/\d+\|\d+/g) ?? [];

  expect(text).toContain(caption);
  if (boneyard) expect(text).toContain(`Boneyard: ${boneyard.count}`);
  expect(tilesIn('Your tiles').sort()).toEqual(tiles.map(({ tile }) => tileText(tile)).sort());
  expect(tilesIn('On the table')).toEqual(board.map(({ tile }) => tileText(tile)));
  if (endsSum) expect(text).toMatch(RegExp(`Ends ([\\d +]+ = )?${endsSum.split(' ')[1]}\\.`));
  for (const { at, label, weight, counted, room, due } of ends) {
    if (counted) expect(endsIn(text)).toContain(`${label} (counts ${weight})`);
    const tile = tileText(board[at]!.tile);
    const [high, low] = tile.split('|');
    const branches = high === low && /spinner|foot/.test(layoutOf(table).shapeOfDouble(board, at));
    if (branches && !due) expect(line('Free sides')).toContain(`${tile} (${room})`);
    if (due) expect(text).toMatch(/(needs \d more tiles?|must be covered) first/);
  }
  for (const [index, { names, team, train, held, notes, score }] of seats.entries()) {
    const name = index === reader ? 'You' : names[0];
    const isPartner = index !== reader && team && team.index === seats[reader]!.team!.index;
    const who = `${name}${isPartner ? ' (partner)' : ''}${train ? ` (${train})` : ''}`;
    expect(lines).toContain([`${who}: ${en.tiles(held)}`, ...notes.slice(0, 1)].join(', '));
    if (score) expect(line('Score')).toMatch(RegExp(`${name}( & \\w+)?: ${score}\\b`));
  }
}

test.each(PRESET_NAMES)(
  'in %s the ends are always in the text, and Text only says all that the picture shows',
  (preset) => {
    const game = dealt({ preset, players: ['Ana', 'Ben', 'Cleo', 'Dev'] });
    let seen = 0;
    for (; !game.round.result; game.move(), seen++) {
      for (const name of [game.mover, game.waiter]) {
        const pictured = bodyOf(game, name, false);
        const scene = pictured.pictures![0]!.scene as HandScene;
        const { content, pictures } = bodyOf(game, name, true);
        expect(pictures).toEqual([]);
        expectAllSaid(content, scene);
        for (const text of [content, game.shown(name).content]) expectEnds(text, scene, scene.seat);
        expectEnds(game.shown().content, scene);
      }
    }
    expect(seen).toBeGreaterThan(5);
  },
);
