import { skipDamaged } from '../../platform/store/index.ts';
import { showTable } from '../../table/index.ts';
import type { TableRef } from '../../table/model/index.ts';
import { showJob } from '../../table/store/index.ts';
import type { QueueChange } from './model/calls.ts';
import { nextTable } from './model/next-table.ts';
import type { QueueServices } from './services.ts';
import type { Changed, QueueRef } from './store.ts';

/** Commits a change to a queue, and shows it on the table's message. */
export async function changeQueue(
  services: QueueServices,
  ref: QueueRef,
  change: QueueChange,
): Promise<Changed> {
  const changed = await services.queues.change(ref, services.clock.now(), change);
  if (changed.ok) await showTable(services, changed.value);
  return changed;
}

export async function changeEveryQueue(
  services: QueueServices,
  scopeId: string,
  change: QueueChange,
): Promise<void> {
  for (const ref of await services.queues.refsIn(scopeId))
    await changeQueue(services, ref, change).catch(skipDamaged);
}

/** Opens the table that follows one that has ended, and posts it. */
export async function seatNext(
  { queues, delivery, clock, chance }: QueueServices,
  ref: TableRef,
): Promise<void> {
  const table = await queues.handOver(ref, clock.now(), (ended, occupant) =>
    nextTable(ended, occupant, { below: chance.below, secret: chance.hex(32) }, clock.now()),
  );
  if (!table) return;
  // The result may be posted afresh, and must not land below the next table.
  await delivery.run(showJob(ref), { takeOver: false });
  await delivery.run(showJob(table), { takeOver: false });
}
