import type { Request } from '../../platform/discord/request.ts';
import type { TableServices } from '../../table/services.ts';
import type { DailyStore } from './model/storage.ts';

export interface DailyServices
  extends Pick<TableServices, 'store' | 'allowedChannels' | 'api' | 'clock'> {
  readonly daily: DailyStore;
}

export type DailyContext = Request & DailyServices;
