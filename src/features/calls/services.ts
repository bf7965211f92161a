import type { Request } from '../../platform/discord/index.ts';
import type { Records } from '../../records/index.ts';
import type { PlayServices, TableServices } from '../../table/index.ts';
import type { CallStore } from './store.ts';

export interface CallServices extends PlayServices, Pick<TableServices, 'mentions' | 'clock'> {
  readonly records: Records;
  readonly calls: CallStore;
}

export type CallContext = Request & CallServices;
