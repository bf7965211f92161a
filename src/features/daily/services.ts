import type { Core } from '../../bot/feature.ts';
import type { Request } from '../../platform/discord/index.ts';
import type { TableServices } from '../../table/index.ts';
import type { DailyStore } from './store.ts';

export interface DailyServices
  extends Pick<TableServices, 'settings' | 'allowedChannels'>,
    Pick<Core, 'outbox' | 'clock' | 'records' | 'uptime'> {
  readonly daily: DailyStore;
}

export type DailyContext = Request & DailyServices;
