import { REMINDER } from '../../tables/display.ts';
import { type Delivery, post } from './delivery.ts';
import { reconcileHand } from './hand.ts';
import { isHandSlot } from './ledger.ts';
import { reconcileTable, renewTable } from './table.ts';
import type { Miss } from './wire.ts';

async function reconcileReminder(delivery: Delivery): Promise<Miss | undefined> {
  const { table, screens, ledger } = delivery;
  const { shown, messageId } = ledger.get(REMINDER);
  const turn = `${table.step}`;
  if (!screens.reminder) {
    if (shown !== null || messageId !== null) ledger.retire(REMINDER);
    return undefined;
  }
  if (shown === turn) return undefined;
  const miss = await post(delivery, {
    slot: REMINDER,
    message: screens.reminder,
    shown: turn,
    occasion: turn,
  });
  if (miss === 'never') ledger.replace(REMINDER, { messageId: null, key: null, shown: turn });
  return miss;
}

async function sweepLitter({ table, ledger, wire, now }: Delivery): Promise<(Miss | undefined)[]> {
  const isShutOut = table.display.lacks.includes('ViewChannel');
  return Promise.all(
    ledger.litter.map(async (litter) => {
      if (now < (litter.sparedUntil ?? 0)) return 'later';
      // Kept for the day when the bot is let back in.
      if (isShutOut && litter.isPublic && !wire.isLive(litter.key)) return undefined;
      const deleted = await wire.delete(litter);
      if (!deleted.ok && deleted.refusal === 'later') return deleted.refusal;
      ledger.clear(litter);
      return undefined;
    }),
  );
}

/** Sends whatever differs from what Discord is known to show. True if something must be tried again. */
export async function reconcile(delivery: Delivery): Promise<boolean> {
  const { ledger, wire } = delivery;
  const tableMoved = await renewTable(delivery);
  const misses = [
    ...(await Promise.all([
      reconcileTable(delivery),
      ...ledger.slots
        .filter(isHandSlot)
        .map((userId) => reconcileHand(delivery, userId, tableMoved)),
    ])),
    await reconcileReminder(delivery),
    ...(await sweepLitter(delivery)),
  ];
  for (const slot of ledger.slots) {
    const { key } = ledger.get(slot);
    if (key && wire.deadTokens.has(key.token)) ledger.amend(slot, { key: null });
  }
  return misses.includes('later');
}
