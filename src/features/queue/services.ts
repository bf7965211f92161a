import type { Outbox } from '../../platform/delivery/index.ts';
import type { Request } from '../../platform/discord/index.ts';
import type { Chance } from '../../platform/services.ts';
import type { PlayServices, TableServices } from '../../table/index.ts';
import type { QueueStore } from './store.ts';

export interface QueueServices
  extends PlayServices,
    Pick<TableServices, 'mentions' | 'blocks' | 'clock'> {
  readonly queues: QueueStore;
  readonly outbox: Outbox;
  readonly chance: Chance;
}

export type QueueContext = Request & QueueServices;
