import type { Words } from '../../words/en/index.ts';
import type { Message } from '../delivery/message.ts';
import { bold } from './text.ts';

// A private text can name a button of a public message, whose language may be another.

const PUBLIC_BUTTONS = [
  'join',
  'leave',
  'addComputer',
  'settings',
  'deal',
  'fairDeal',
  'ready',
  'myHand',
  'nextRound',
  'endMatch',
  'accept',
  'decline',
  'replay',
  'enter',
  'checkIn',
  'begin',
  'standings',
] as const;

/** The public buttons that a message names in bold, and does not have itself. */
export function namedElsewhere({ content, rows = [] }: Message, { buttons }: Words) {
  const own = rows.flatMap((row) => row.components.map((one) => 'label' in one && one.label));
  return PUBLIC_BUTTONS.filter(
    (key) => content.includes(bold(buttons[key])) && !own.includes(buttons[key]),
  );
}

/** Gives those buttons the labels that their reader will find on them. */
export function withPublicLabels(message: Message, words: Words, inPublic: Words): Message {
  const labels = new Map<string, string>(
    namedElsewhere(message, words).map((key) => [
      bold(words.buttons[key]),
      bold(inPublic.buttons[key]),
    ]),
  );
  const content = message.content.replace(/\*\*[^*\n]+\*\*/g, (text) => labels.get(text) ?? text);
  return { ...message, content };
}
