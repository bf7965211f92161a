import type { Table } from '../model/table.ts';
import { tableView } from '../model/view.ts';
import { waitsFor } from '../model/waiting.ts';
import { nextGameMessage } from '../screens/next-game.ts';
import type { TableContext } from '../services.ts';

/** Once a slow game no longer waits for a player, offers the one of theirs whose time ends first. */
export async function offerNextGame(context: TableContext, played: Table): Promise<void> {
  const { tables, reply, words, person } = context;
  if (played.setup.pace !== 'slow' || played.solo || waitsFor(played, person.id)) return;
  const [next, ...others] = (await tables.list(played.scopeId, person.id))
    .filter((table) => table.id !== played.id && !table.solo && waitsFor(table, person.id))
    .sort((a, b) => (a.timer?.dueAt ?? 0) - (b.timer?.dueAt ?? 0));
  if (next) await reply.note(nextGameMessage(words, tableView(next), person.id, others.length));
}
