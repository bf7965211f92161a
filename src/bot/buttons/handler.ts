import type { TableRef } from '../../table/model/table.ts';
import type { Context } from '../context.ts';

/** Gets the arguments in the component's id, then a menu's chosen value. */
export type Handler = (context: Context, args: readonly string[]) => Promise<unknown>;

/** For a component whose first argument is a table's id. */
export const about =
  (
    handle: (context: Context, ref: TableRef, args: readonly string[]) => Promise<unknown>,
  ): Handler =>
  (context, [id = '', ...args]) =>
    handle(context, { scopeId: context.scopeId, id }, args);
