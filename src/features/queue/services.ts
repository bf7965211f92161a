import type { Request } from '../../platform/discord/request.ts';
import type { TableServices } from '../../table/services.ts';
import type { Queues } from './queues.ts';

export interface QueueServices extends TableServices {
  readonly queues: Queues;
}

export type QueueContext = Request & QueueServices;
