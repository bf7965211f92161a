import { KeyedQueue } from '../base/keyed-queue.ts';
import type { Request } from '../platform/discord/index.ts';
import type { Chance, Platform } from '../platform/services.ts';
import type { MatchRecords } from './model/record.ts';
import type { TableRef } from './model/table.ts';
import { AllowedChannels } from './play/allowed-channels.ts';
import { screensOf, TableDelivery } from './play/table-delivery.ts';
import type { AddedTo } from './screens/additions.ts';
import { type SettingsStore, settingsStore } from './store/settings.ts';
import { tableStore } from './store/tables.ts';
import { Tables } from './tables.ts';

/** What it takes to open a table, change it and show it. */
export interface TableServices
  extends Pick<Platform, 'applicationId' | 'api' | 'clock' | 'mentions' | 'blocks'> {
  readonly tables: Tables;
  readonly delivery: TableDelivery;
  readonly records: MatchRecords;
  readonly addedTo: AddedTo;
  readonly settings: SettingsStore;
  readonly allowedChannels: AllowedChannels;
  /** Presses that would open the same table, by the offer or the match that they are about. */
  readonly openings: KeyedQueue;
  readonly below: Chance['below'];
}

/** What it takes to change a table that exists and to show it. */
export type PlayServices = Pick<TableServices, 'tables' | 'delivery' | 'records' | 'addedTo'>;

/** An interaction with a table. `More` names any other services that its handler needs. */
export type TableContext<More extends keyof TableServices = never> = Request &
  PlayServices &
  Pick<TableServices, More>;

/** An interaction that may open a table, in its channel or in a new thread. */
export type OpeningContext = TableContext<'settings' | 'allowedChannels' | 'openings' | 'api'>;

export function tableServices(
  platform: Platform,
  records: MatchRecords,
  addedTo: AddedTo,
  onChannelGone: (ref: TableRef) => void,
): TableServices {
  const { applicationId, database, api, clock, chance, blocks } = platform;
  const store = tableStore(database, platform.leavesDelivery ? undefined : platform.processId);
  const settings = settingsStore(database);
  const tables = new Tables({ store, blocks, clock, newSecret: () => chance.hex(32) });
  return {
    applicationId,
    api,
    clock,
    tables,
    delivery: new TableDelivery({ ...platform, onChannelGone }, tables, (table) =>
      screensOf(table, records, addedTo),
    ),
    records,
    addedTo,
    settings,
    allowedChannels: new AllowedChannels(settings, api, clock),
    mentions: platform.mentions,
    blocks,
    openings: new KeyedQueue(),
    below: chance.below,
  };
}
