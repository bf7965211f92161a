import { createHash } from 'node:crypto';
import { SnowflakeUtil } from 'discord.js';
import { MINUTE_MS } from '../../tables/clock.ts';
import type { Key } from '../../tables/display.ts';
import { seatOf, type Table } from '../../tables/table.ts';
import { fingerprint, type Message, type Packer } from '../message.ts';
import { isPublic, privately } from '../reply.ts';
import type { Screens } from '../views/screens.ts';
import { isHandSlot, type Ledger, REMINDER, TABLE } from './ledger.ts';
import type { Miss, Wire } from './wire.ts';

const BURIED_AFTER_MESSAGES = 8;
/** Discord throttles edits to messages over an hour old. */
const OLD_AFTER_MS = 50 * MINUTE_MS;

export interface Delivery {
  readonly table: Table;
  readonly screens: Screens;
  readonly ledger: Ledger;
  readonly wire: Wire;
  readonly pack: Packer;
  readonly now: number;
  /** How many messages have come after the table's. */
  readonly chatter: number;
}

/** The freshest token that any of the table's messages has. */
function spareKey({ ledger, wire }: Delivery): Key | undefined {
  const keys = ledger.slots.map((slot) => ledger.get(slot).key).filter((key) => wire.isLive(key));
  return keys.sort((a, b) => b.expiresAt - a.expiresAt)[0];
}

/** Posts a slot's message anew. `occasion` is the same for each attempt at the same post. */
async function post(
  delivery: Delivery,
  slot: string,
  message: Message,
  occasion: string,
): Promise<Miss | undefined> {
  const { table, ledger, wire, pack } = delivery;
  const spare = spareKey(delivery);
  if (wire.barred && !spare) return 'out-of-reach';
  const nonce = createHash('sha1')
    .update(`${table.id}:${slot}:${occasion}`)
    .digest('hex')
    .slice(0, 25);
  const sent = await wire.post(await pack(message), nonce, spare);
  if (!sent.ok) return sent.refusal;
  ledger.replace(slot, {
    ...sent.value,
    shown: slot === REMINDER ? occasion : fingerprint(message),
  });
  return undefined;
}

async function editTable({ screens, ledger, wire, pack }: Delivery): Promise<Miss | undefined> {
  const posting = ledger.get(TABLE);
  if (!wire.reaches(posting, true)) return 'out-of-reach';
  ledger.amend(TABLE, { shown: null });
  const edited = await wire.edit(posting, true, await pack(screens.table));
  if (!edited.ok && edited.refusal === 'gone') ledger.lose(TABLE);
  if (!edited.ok) return edited.refusal;
  // The reply to `/domino start` can turn out private, and is then no table for anyone else.
  if (!isPublic(edited.value)) return 'out-of-reach';
  ledger.amend(TABLE, { messageId: edited.value.id, shown: fingerprint(screens.table) });
  return undefined;
}

async function repostTable(delivery: Delivery): Promise<Miss | undefined> {
  const { screens, ledger } = delivery;
  const { messageId, lostId } = ledger.get(TABLE);
  const miss = await post(delivery, TABLE, screens.table, messageId ?? lostId ?? '');
  if (miss || ledger.get(TABLE).key) return miss;
  // The nonce may have fetched an earlier attempt, which can be out of date or deleted by now.
  return (await editTable(delivery)) && 'later';
}

function isBuried({ ledger, now, chatter }: Delivery): boolean {
  const { messageId } = ledger.get(TABLE);
  if (messageId === null) return false;
  const ageMs = now - SnowflakeUtil.timestampFrom(messageId);
  return ageMs >= OLD_AFTER_MS || chatter >= BURIED_AFTER_MESSAGES;
}

async function reconcileTable(delivery: Delivery): Promise<Miss | undefined> {
  const { screens, ledger } = delivery;
  const wanted = fingerprint(screens.table);
  if (ledger.get(TABLE).shown === wanted) return undefined;
  if (isBuried(delivery) && !(await repostTable(delivery))) return undefined;
  let miss = await editTable(delivery);
  if (miss === 'gone' || miss === 'out-of-reach') miss = await repostTable(delivery);
  if (miss === 'never') ledger.amend(TABLE, { shown: wanted });
  return miss;
}

async function reconcileHand(
  { table, screens, ledger, wire, pack }: Delivery,
  userId: string,
): Promise<Miss | undefined> {
  const posting = ledger.get(userId);
  const { key, locale } = posting;
  if (!seatOf(table, userId)) ledger.retire(userId);
  if (!seatOf(table, userId) || !wire.isLive(key) || ledger.isWritten(userId)) return undefined;
  // A token without a message is kept for the deal.
  if (key.target === null && (!table.match || table.ended)) return undefined;
  const message = screens.hand(userId, locale);
  const shown = fingerprint(message);
  if (posting.shown === shown) return undefined;

  const payload = await pack(message);
  const sent =
    key.target === null
      ? await wire.followUp(key, privately(payload))
      : await wire.edit(posting, false, payload);
  if (sent.ok) {
    ledger.amend(
      userId,
      'key' in sent.value
        ? { messageId: sent.value.messageId, key: sent.value.key, shown }
        : { shown },
    );
    return undefined;
  }
  // The player has `My hand`; a hand that they dismissed is not pushed on them again.
  if (sent.refusal === 'gone') ledger.lose(userId);
  else ledger.amend(userId, { shown: sent.refusal === 'never' ? shown : null });
  return sent.refusal;
}

async function reconcileReminder(delivery: Delivery): Promise<Miss | undefined> {
  const { table, screens, ledger } = delivery;
  const { shown, messageId } = ledger.get(REMINDER);
  const turn = `${table.step}`;
  if (!screens.reminder) {
    if (shown !== null || messageId !== null) ledger.retire(REMINDER);
    return undefined;
  }
  if (shown === turn) return undefined;
  const miss = await post(delivery, REMINDER, screens.reminder, turn);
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
  const hands = (): Promise<(Miss | undefined)[]> =>
    Promise.all(ledger.slots.filter(isHandSlot).map((userId) => reconcileHand(delivery, userId)));
  const [table, others] = await Promise.all([reconcileTable(delivery), hands()]);
  const misses = [
    table,
    ...others,
    await reconcileReminder(delivery),
    ...(await sweepLitter(delivery)),
  ];
  for (const slot of ledger.slots) {
    const { key } = ledger.get(slot);
    if (key && wire.deadTokens.has(key.token)) ledger.amend(slot, { key: null });
  }
  return misses.includes('later');
}
