import { spareToken } from './follow-ups.ts';
import { MAIN } from './screen.ts';
import {
  EMPTY_SLOT,
  isLive,
  NO_MESSAGES,
  type SentMessages,
  type Slot,
  slotOf,
} from './sent-messages.ts';

/**
 * The first record of a subject that follows another in its channel. No interaction opens it, so it
 * borrows tokens: each reader's own, and the newest for its main message, in case the bot cannot post.
 */
export function inherit(from: SentMessages, readers: readonly string[], now: number): SentMessages {
  const main: Slot = { ...EMPTY_SLOT, isPublic: true, token: spareToken(from, now, 1) ?? null };
  const lenders = [[MAIN, main] as const, ...readers.map((id) => [id, slotOf(from, id)] as const)];
  const slots = lenders.flatMap(([name, { token, isPublic, locale }]) =>
    isLive(token, now)
      ? [[name, { ...EMPTY_SLOT, isPublic, locale, token: { ...token, target: null } }] as const]
      : [],
  );
  const { lacks, isBotless, followUps } = from;
  return { ...NO_MESSAGES, slots: Object.fromEntries(slots), lacks, isBotless, followUps };
}
