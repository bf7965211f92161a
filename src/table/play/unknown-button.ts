import { rowsOf } from '../../platform/discord/components.ts';
import { seatOf } from '../model/table.ts';
import { myHandRow } from '../screens/table.ts';
import type { TableContext } from '../services.ts';
import { tableToPlayAt } from './own-table.ts';

/** The one answer to a button that cannot be read. It leads to the user's hand, or else home. */
export async function answerUnknown(context: TableContext): Promise<unknown> {
  const { tables, addedTo, reply, words, person } = context;
  const ref = await tableToPlayAt(context);
  const table = ref && (await tables.load(ref));
  const rows =
    table && seatOf(table, person.id)
      ? [myHandRow(words, table.id)]
      : rowsOf(addedTo('home', words).buttons);
  return reply.ephemeral({ content: words.refusals.unknown, rows });
}
