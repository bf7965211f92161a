import type { Message } from '../../../platform/delivery/message.ts';
import { button } from '../../../platform/discord/components.ts';
import { bold, dotted, lines, relativeTime, small } from '../../../platform/discord/text.ts';
import { positionMessage } from '../../../table/screens/position/position.ts';
import { DAILY } from '../buttons.ts';
import { numberAt, opensAt } from '../model/calendar.ts';
import { dayOf, tallyOn } from '../model/days.ts';
import { moveOf } from '../model/engine-round.ts';
import { moveId, proofId } from './buttons.ts';
import { isClosed, todayButtons } from './puzzle.ts';
import type { PuzzleView } from './puzzle-view.ts';
import { reasonsText } from './reasons.ts';
import { resultText } from './share.ts';
import { layText } from './turn-text.ts';

function recordText({ words, puzzle: { number }, progress, now }: PuzzleView): string {
  const { daily } = words;
  const { won, played, best, streak } = tallyOn(progress, number);
  return dotted(
    daily.record(won, played),
    best > streak && daily.best(best),
    number === numberAt(now) && daily.next(relativeTime(opensAt(number + 1))),
  );
}

/** The answer, why it wins, and how the player did. */
export function answerMessage(shown: PuzzleView): Message {
  const { words, puzzle, progress, round, view, roster } = shown;
  const { daily } = words;
  const { number, known, answer, proof } = puzzle;
  const attempt = dayOf(progress, number);
  const result = attempt?.end && resultText(words, progress, attempt);
  const buttons = [
    result && button(daily.buttons.share, DAILY.dailyShare({ puzzle: number }), { style: 'main' }),
    proof.lines > 1 && button(daily.buttons.proof, proofId(number, [])),
    button(daily.buttons.others, moveId(number)),
    ...todayButtons(shown),
  ];
  return positionMessage(words, view, roster, {
    text: lines(
      result,
      small(isClosed(shown) && !result ? daily.closed : recordText(shown)),
      bold(daily.wins(layText(words, known.ends, answer), known.deals.length)),
      reasonsText(shown),
    ),
    caption: daily.captions.wins,
    marks: [{ move: moveOf(round, answer), isGood: true }],
    buttons: buttons.flatMap((each) => each || []),
  });
}
