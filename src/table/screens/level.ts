import { LEVELS, type Level, networkFor } from '../../computer/index.ts';
import { fewestSeats } from '../../engine/index.ts';
import type { Words } from '../../words/en/index.ts';
import type { TableView } from '../model/index.ts';

type Game = Pick<TableView, 'setup' | 'seats'>;

/** The levels that differ at a table. Without a network for its game, `master` plays as `hard`. */
export function levelsAt({ setup: { rules }, seats }: Game): readonly Level[] {
  const hasMaster = networkFor(rules, Math.max(seats.length, fewestSeats(rules)));
  return hasMaster ? LEVELS : LEVELS.filter((level) => level !== 'master');
}

/** The level at which a table's computers really play. */
export const levelText = (words: Words, table: Game): string =>
  levelsAt(table).includes(table.setup.level)
    ? words.levels[table.setup.level]
    : words.lobby.noMaster;
