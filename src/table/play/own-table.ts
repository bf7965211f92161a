import { soloChannelId, type TableRef } from '../model/table.ts';
import type { TableContext } from '../services.ts';

/** What a typed move is for: this channel's table, unless the user has a solo game and no seat here. */
export async function tableToPlayAt(context: TableContext): Promise<TableRef | null> {
  const { tables, scopeId, channelId, person } = context;
  const [here, own] = await Promise.all([
    tables.refAt(scopeId, channelId),
    tables.refAt(scopeId, soloChannelId(person.id)),
  ]);
  if (!here || !own) return here ?? own;
  const seated = await tables.list(scopeId, person.id);
  return seated.some(({ id }) => id === here.id) ? here : own;
}
