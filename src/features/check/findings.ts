import { at } from '../../base/list.ts';
import { arg, declareButtons } from '../../platform/discord/buttons.ts';

export const CHECK = declareButtons({
  /** The id holds the findings so far, so nothing is stored. */
  check: { verb: arg.text, step: arg.whole.optional(), findings: arg.text.optional() },
});

// A check's results travel in its buttons, so these lists may be added to but never reordered.

/** What the bot assumes of Discord. */
export const ASSUMPTIONS = [
  'first-response',
  'upload',
  'replace-picture',
  'edit-dismissed',
  'follow-up-deleted',
  'deleted-header',
  'public-follow-up',
  'nonce-upload',
  'thread',
  'mention',
  'user-command',
  'user-select',
  'keep-picture',
] as const;

/** What it assumes where it is no member. */
export const CHAT_ASSUMPTIONS = [
  'first-response',
  'upload',
  'replace-picture',
  'five-follow-ups',
  'public-follow-up',
  'mention',
  'guest-press',
  'keep-picture',
] as const;

export const OUTCOMES = [
  'skipped',
  'ok',
  'slow',
  /** Discord accepted the call, but the result is not what the bot expects. */
  'differs',
  /** The rest are the kinds of `Failure`. */
  'rejected',
  'forbidden',
  'limited',
  'unsure',
  'dead-token',
  'no-message',
  'no-channel',
  'no-uploads',
  'archived',
  'already-answered',
  'no-follow-ups',
] as const;

export type Assumption = (typeof ASSUMPTIONS | typeof CHAT_ASSUMPTIONS)[number];
export type Outcome = (typeof OUTCOMES)[number];

export interface Finding {
  readonly outcome: Outcome;
  /** How long the call took that tried it. */
  readonly ms: number;
}

export type Findings = Readonly<Partial<Record<Assumption, Finding>>>;

export const SKIPPED: Finding = { outcome: 'skipped', ms: 0 };

const RADIX = 36;
const MS_DIGITS = 3;

/** Four characters for each assumption: its outcome, then its milliseconds. */
export const makeFindings = (
  findings: Findings,
  assumptions: readonly Assumption[] = ASSUMPTIONS,
): string =>
  assumptions
    .map((assumption) => {
      const { outcome, ms } = findings[assumption] ?? SKIPPED;
      const time = Math.max(0, Math.min(Math.round(ms), RADIX ** MS_DIGITS - 1)).toString(RADIX);
      return OUTCOMES.indexOf(outcome).toString(RADIX) + time.padStart(MS_DIGITS, '0');
    })
    .join('');

export function parseFindings(
  text: string,
  assumptions: readonly Assumption[] = ASSUMPTIONS,
): Findings {
  const packed = text.match(/[\da-z]{4}/g)?.slice(0, assumptions.length) ?? [];
  return Object.fromEntries(
    packed.map((one, index) => [
      at(assumptions, index),
      {
        outcome: OUTCOMES[Number.parseInt(one.charAt(0), RADIX)] ?? 'skipped',
        ms: Number.parseInt(one.slice(1), RADIX),
      },
    ]),
  );
}
