import { z } from 'zod';
import type { Outage } from '../../base/outages.ts';
import { PARTITIONS } from '../../base/scope.ts';
import { JsonDocument } from '../store/json-document.ts';

/** Followed by a shard's number. */
export const PULSE = 'pulse:';

/** What the processes of one shard tell each other. */
export interface Pulse {
  /** When a process last wrote this. After a crash, the outage is counted from here. */
  readonly beatAt: number;
  /** In order, and apart from each other. */
  readonly outages: readonly Outage[];
  /** By process: until when it may be writing jobs that the others have not seen. */
  readonly activeUntil?: Readonly<Record<string, number>>;
}

/** By shard. Without a pulse, all the time before a login counts as an outage. */
export const pulseDocument = new JsonDocument<number, Pulse>({
  name: 'pulse',
  key: (shard) => PULSE + shard,
  partition: (shard) => shard % PARTITIONS,
  schema: z.object({ beatAt: z.number(), outages: z.array(z.tuple([z.number(), z.number()])) }),
});
