import type { Message } from '../platform/delivery/index.ts';
import { rowsOf } from '../platform/discord/components.ts';
import { HISTORY_DAYS } from '../records/model/index.ts';
import type { AddedTo } from '../table/screens/index.ts';
import type { Words } from '../words/en/index.ts';

export const helpMessage = (words: Words, addedTo: AddedTo): Message => ({
  content: words.notes.help(
    HISTORY_DAYS,
    addedTo('aloneHelp', words).text,
    addedTo('clubHelp', words).text,
  ),
  rows: rowsOf(addedTo('home', words).buttons),
});
