import { HeadingLevel, heading, TimestampStyles, time } from 'discord.js';
import { SECOND_MS } from '../../base/clock.ts';
import { clip } from '../delivery/message.ts';

// Discord's markup, and the one place where users' text is made harmless for it.

const LONGEST_QUOTE = 32;
const UNSEEN = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}\p{Surrogate}]/gu;
const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Thaana}\p{Script=Syriac}]/u;

/** Users' text for places that have no markup, such as labels and alt text. */
export function plain(text: string): string {
  const seen = clip(text.replace(UNSEEN, ' ').trim(), LONGEST_QUOTE);
  // Isolated, or it would swap places with the numbers beside it.
  return RIGHT_TO_LEFT.test(seen) ? `\u2068${seen}\u2069` : seen;
}

/**
 * Users' text for a message: it formats nothing, links nowhere and mentions nobody. discord.js's
 * `escapeMarkdown` is not enough: it leaves mentions, links and markup inside links as they are.
 */
export const quoted = (text: string): string =>
  plain(text)
    .replace(/[\\*_~`|<>[\]]|^[#-]/g, '\\$&')
    .replace(/@/g, '@\u200b')
    // The start of a numbered list, a link with a scheme, and an invite without one.
    .replace(/(?<=^\d+)\.|:(?=\/)|\.(?=\w+\/)/g, '\\$&');

export {
  bold,
  channelMention as channelLink,
  codeBlock,
  inlineCode as code,
  subtext as small,
  userMention as mention,
} from 'discord.js';

/** Such as "in 2 minutes". The reader's client keeps it counting. */
export const relativeTime = (ms: number): string =>
  time(Math.ceil(ms / SECOND_MS), TimestampStyles.RelativeTime);

/** A date and time, in the reader's time zone. */
export const localTime = (ms: number): string =>
  time(new Date(ms), TimestampStyles.LongDateShortTime);

export const title = (text: string): string => heading(text, HeadingLevel.Three);

type Part = string | false | null | undefined;

const joined =
  (separator: string) =>
  (...parts: readonly Part[]): string =>
    parts.filter(Boolean).join(separator);

// Each leaves out the parts that are empty.
export const lines = joined('\n');
export const sentences = joined(' ');
export const dotted = joined(' · ');
