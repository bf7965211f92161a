import type { CommandContext } from '../src/bot/feature.ts';
import { required, type Suggestion, subcommand, text } from '../src/bot/index.ts';
import type { SeatView, Tile } from '../src/engine/index.ts';
import { distinct, halves, parseTile, waysToPlay } from '../src/engine/index.ts';
import { moveByTyping, tableToPlayAt } from '../src/table/index.ts';
import { playTile, type Table, viewFor } from '../src/table/model/index.ts';
import { choiceLabel, labelOf, playableIn, rosterOf } from '../src/table/screens/index.ts';
import { tileText } from '../src/words/story.ts';

const LONGEST_TEXT = 100;

// Discord sends a suggestion's label in place of its value once the user has edited the command.

/** The label of a tile that scores reads `6|4 +15`. */
const withoutPoints = (label: string): string => label.replace(/ \+\d+$/, '');

/** Suggestions come from the asker's own view, so they can hold nobody else's tiles. */
async function ownView(context: CommandContext): Promise<[Table, SeatView] | undefined> {
  const ref = await tableToPlayAt(context);
  const table = ref && (await context.tables.load(ref));
  const view = table && viewFor(table, context.person.id);
  return view ? [table, view] : undefined;
}

function startsWith(tile: Tile, typed: string): boolean {
  const digits = withoutPoints(typed).replace(/\D/g, '');
  const [high, low] = halves(tile);
  return `${high}${low}`.startsWith(digits) || `${low}${high}`.startsWith(digits);
}

async function suggestTiles(context: CommandContext, typed: string): Promise<Suggestion[]> {
  const [, view] = (await ownView(context)) ?? [];
  const tiles = view && view.moves.length > 0 ? [...playableIn(view)] : (view?.hand ?? []);
  return tiles
    .filter((tile) => startsWith(tile, typed))
    .map((tile) => ({ name: view ? labelOf(view, tile).label : tileText(tile), value: tile }));
}

async function suggestEnds(
  context: CommandContext,
  _typed: string,
  others: Readonly<Record<string, unknown>>,
): Promise<Suggestion[]> {
  const [table, view] = (await ownView(context)) ?? [];
  const tile = view && parseTile(withoutPoints(String(others.tile)), view.rules.set);
  if (!table || !view || !tile) return [];
  const roster = rosterOf(context.words, table.seats);
  return distinct(waysToPlay(view, tile)).flatMap((way) =>
    way.end ? { name: choiceLabel(context.words, view, roster, way), value: way.end.label } : [],
  );
}

export const play = subcommand({
  name: 'play',
  describe: (words) => words.commands.play,
  isPlay: true,
  options: {
    tile: required(text((words) => words.options.tile, LONGEST_TEXT, suggestTiles)),
    end: text((words) => words.options.end, LONGEST_TEXT, suggestEnds),
  },
  async run(context, { tile, end }) {
    const ends = end ? await suggestEnds(context, end, { tile }) : [];
    const meant = ends.find(({ name }) => name === end)?.value ?? end;
    const mover = { userId: context.person.id };
    return moveByTyping(context, playTile(mover, withoutPoints(tile), meant));
  },
});
