import { PRESET_NAMES } from '../engine/presets/index.ts';
import type { Book } from './storage.ts';
import { boardsOf } from './tally.ts';

/** Past months and seasons are on their way out already, and hold only the alias. */
export async function forgetPlayer(book: Book, userId: string, now: number): Promise<void> {
  const [[alias], { season }] = await Promise.all([book.aliases([userId]), book.server()]);
  if (!alias) return;
  book.removePlayer(userId, alias);
  book.saveCareer(season, alias, null);
  for (const board of boardsOf(season, now, PRESET_NAMES)) book.saveTally(board, alias, null);
}
