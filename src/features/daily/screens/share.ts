import type { Message } from '../../../platform/delivery/index.ts';
import { row } from '../../../platform/discord/components.ts';
import { fullName } from '../../../platform/discord/index.ts';
import { dotted, lines, quoted } from '../../../platform/discord/text.ts';
import type { Person } from '../../../table/model/index.ts';
import type { Words } from '../../../words/en/index.ts';
import { dailyButton } from '../buttons.ts';
import { type Attempt, type Progress, tallyOn } from '../model/days.ts';
import { titleOf } from './puzzle.ts';

// Nothing here is given the puzzle, so nothing here can spoil it.

function outcomeText({ daily: { result } }: Words, { won, end, wrong }: Attempt): string {
  if (won) return result.first;
  return end === 'solved' ? result.later(wrong.length + 1) : result.shown;
}

/** A square for each try, what came of them, and the streak. */
export function resultText(words: Words, progress: Progress, attempt: Attempt): string {
  const { streak } = tallyOn(progress, attempt.number);
  const squares = '🟥'.repeat(attempt.wrong.length) + (attempt.end === 'solved' ? '🟩' : '⬛');
  return dotted(
    `${squares} ${outcomeText(words, attempt)}`,
    streak > 0 && `🔥 ${words.daily.streak(streak)}`,
  );
}

export const shareText = (words: Words, progress: Progress, attempt: Attempt): string =>
  lines(titleOf(words, attempt.number), resultText(words, progress, attempt));

export const shareMessage = (
  words: Words,
  person: Person,
  progress: Progress,
  attempt: Attempt,
): Message => ({
  content: lines(
    titleOf(words, attempt.number),
    `${fullName(person, quoted)}: ${resultText(words, progress, attempt)}`,
  ),
  rows: [row(dailyButton(words))],
});
