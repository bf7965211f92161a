import { MAIN } from './screen.ts';
import {
  EMPTY_SLOT,
  isLive,
  type MessageToken,
  NO_MESSAGES,
  type SentMessages,
  type Slot,
  slotOf,
} from './sent-messages.ts';
import type { Update } from './updates.ts';

// Without the bot every new message is a follow-up, and Discord allows five an interaction.

/** The fifth is left for the interaction's handler. */
export const MAX_FOLLOW_UPS = 4;

const useOf = ({ followUps = [] }: SentMessages, token: MessageToken) =>
  followUps.find(({ value }) => value === token.value);

export const followUpsMade = (messages: SentMessages, token: MessageToken): number =>
  useOf(messages, token)?.count ?? 0;

export const followUpsLeft = (messages: SentMessages, token: MessageToken): number =>
  messages.isBotless ? MAX_FOLLOW_UPS - followUpsMade(messages, token) : Infinity;

/** The newest live token of any slot that can still make so many public follow-ups. */
export function spareToken(
  messages: SentMessages,
  now: number,
  needed: number,
): MessageToken | undefined {
  return Object.values(messages.slots)
    .flatMap(({ token }) => (isLive(token, now) ? token : []))
    .filter(
      (token) => followUpsLeft(messages, token) >= needed && !useOf(messages, token)?.isPrivate,
    )
    .sort((a, b) => b.expiresAt - a.expiresAt)[0];
}

/** Notes that a token has made at least `count` follow-ups, or that Discord makes them private. */
export const noteFollowUps =
  (token: MessageToken, now: number, { count = 0, isPrivate = false }): Update =>
  (messages) => {
    const { value, expiresAt } = token;
    const old = useOf(messages, token);
    const others = messages.followUps?.filter((use) => use !== old && use.expiresAt > now) ?? [];
    const use = {
      value,
      expiresAt,
      count: Math.max(count, old?.count ?? 0),
      isPrivate: isPrivate || old?.isPrivate,
    };
    return { ...messages, followUps: [...others, use] };
  };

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
