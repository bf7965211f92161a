import type { Handler } from '../../platform/discord/buttons.ts';
import { answerPrivately, type Request } from '../../platform/discord/index.ts';
import type { MatchRecord } from '../model/record.ts';
import type { Table, TableRef } from '../model/table.ts';
import type { TableContext, TableServices } from '../services.ts';

/** The arguments of a button that names a table, or the match played at it. */
export interface NamesTable {
  readonly table: string;
}

export const aboutTable =
  <Context extends Request, Args extends NamesTable>(
    handle: (context: Context, ref: TableRef, args: Args) => Promise<unknown>,
  ): Handler<Context, Args> =>
  (context, args) =>
    handle(context, { scopeId: context.scopeId, id: args.table }, args);

/** A private message that has outlived its lobby loses its controls. */
export const aboutLobby = <Context extends TableContext, Args extends NamesTable>(
  handle: (context: Context, lobby: Table, args: Args) => Promise<unknown>,
): Handler<Context, Args> =>
  aboutTable(async (context, ref, args) => {
    const { tables, words } = context;
    const table = await tables.load(ref);
    if (table && !table.ended && !table.match) return handle(context, table, args);
    const content = table && !table.ended ? words.editor.dealt : words.refusals.plain['match-over'];
    return answerPrivately(context, { content });
  });

/** A record exists only once its match is over, so such a handler cannot show a live hand. */
export const aboutRecord =
  <Context extends Request & Pick<TableServices, 'records'>, Args extends NamesTable>(
    handle: (context: Context, record: MatchRecord, args: Args) => Promise<unknown>,
  ): Handler<Context, Args> =>
  async (context, args) => {
    const record = await context.records.match(context.scopeId, args.table);
    return record
      ? handle(context, record, args)
      : context.reply.ephemeral(context.words.records.noRecord);
  };

export type TableHandler<Args = NamesTable> = Handler<TableContext, Args>;
