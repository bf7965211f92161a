import type { Message, Row } from '../platform/delivery/message.ts';
import { row } from '../platform/discord/components.ts';
import { HISTORY_DAYS } from '../records/model/types.ts';
import type { Words } from '../words/en/index.ts';
import type { Feature } from './feature.ts';

export const homeRow = (words: Words, features: readonly Feature[]): Row =>
  row(...features.map((feature) => feature.homeButton?.(words) ?? false));

export const helpMessage = (words: Words, features: readonly Feature[]): Message => ({
  content: words.notes.help(HISTORY_DAYS),
  rows: [homeRow(words, features)],
});
