import { dailyButton } from '../features/daily/screens/buttons.ts';
import { learnButton } from '../features/learn/screens/buttons.ts';
import { soloId } from '../features/solo/screens/buttons.ts';
import type { Message } from '../platform/delivery/message.ts';
import { button, row } from '../platform/discord/components.ts';
import type { Words } from '../words/en/index.ts';

export const helpMessage = (words: Words, historyDays: number): Message => ({
  content: words.notes.help(historyDays),
  rows: [
    row(
      learnButton(words, { style: 'main' }),
      button(words.solo.start, soloId()),
      dailyButton(words),
    ),
  ],
});
