import type { PostKind } from '../../platform/delivery/index.ts';
import { skipDamaged } from '../../platform/store/index.ts';
import { playingNow, showTable } from '../../table/index.ts';
import { humansAt, type TableRef } from '../../table/model/index.ts';
import { showJob } from '../../table/store/index.ts';
import { wordsFor } from '../../words/languages.ts';
import type { QueueChange } from './model/calls.ts';
import { nextTable } from './model/next-table.ts';
import { waitingAfter } from './model/queue.ts';
import { lineGoneMessage } from './screens/line.ts';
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

/** A call to a slow table stays open for a day, so it passes nobody over. */
async function playingElsewhere(tables: QueueServices['tables'], ref: TableRef): Promise<string[]> {
  const ended = await tables.load(ref);
  if (!ended || ended.setup.pace === 'slow') return [];
  const seated = humansAt(ended).map(({ person }) => person.id);
  return playingNow(tables, ref.scopeId, [...seated, ...waitingAfter(ended)]);
}

/** Opens the table that follows one that has ended, and posts it. */
export async function seatNext(
  { queues, tables, delivery, clock, chance }: QueueServices,
  ref: TableRef,
): Promise<void> {
  const playing = await playingElsewhere(tables, ref);
  const table = await queues.handOver(ref, clock.now(), (ended, occupant) =>
    nextTable(
      ended,
      occupant,
      { below: chance.below, secret: chance.hex(32) },
      clock.now(),
      playing,
    ),
  );
  if (!table) return;
  // The result may be posted afresh, and must not land below the next table.
  await delivery.run(showJob(ref), { takeOver: false });
  await delivery.run(showJob(table), { takeOver: false });
}

export const lineGonePost = ({ delivery }: QueueServices): PostKind => ({
  concurrency: 4,
  async compose(job, { locale, about = '' }) {
    // The table's last message may be posted afresh, and must not land below this one.
    await delivery.run(showJob(job), { takeOver: false });
    return lineGoneMessage(wordsFor(locale), about.split(' '));
  },
});
