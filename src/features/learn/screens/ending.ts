import { at } from '../../../base/list.ts';
import type { SeatView } from '../../../engine/index.ts';
import type { Message, Picture } from '../../../platform/delivery/index.ts';
import { button, row, rowsOf } from '../../../platform/discord/components.ts';
import { bold, lines } from '../../../platform/discord/text.ts';
import type { AddedTo, Roster } from '../../../table/screens/index.ts';
import { markedPicture, showdownPicture } from '../../../table/screens/index.ts';
import type { Words } from '../../../words/en/index.ts';
import type { Names } from '../../../words/story.ts';
import { LESSON_NAMES, LESSONS, type LessonName } from '../model/scripts.ts';
import { lessonsButton, stepId } from './buttons.ts';

/** No taller than a step's picture, which leaves room for the last explanation. */
const SHOWDOWN_HEIGHT = 420;

function lastPicture(words: Words, view: SeatView, roster: Roster): Picture {
  if (!view.result) return markedPicture(words, view, roster, { isSmall: true });
  const { hands, winners } = view.result;
  const headline = (names: Names): string =>
    words.result.winsRound(winners.map((seat) => at(names, seat)));
  return showdownPicture(words, view, roster, {
    hands,
    winners,
    headline,
    height: SHOWDOWN_HEIGHT,
  });
}

/** The last screen of a lesson. The game that it offers is the one just taught. */
export function endingMessage(
  words: Words,
  addedTo: AddedTo,
  name: LessonName,
  view: SeatView,
  roster: Roster,
  praise: string,
): Message {
  const { learn } = words;
  const next = LESSON_NAMES[LESSON_NAMES.indexOf(name) + 1];
  const onward =
    next && button(learn.next(learn.lessons[next].name), stepId(next), { style: 'main' });
  return {
    content: lines(praise, bold(next ? learn.done : learn.allDone)),
    pictures: [lastPicture(words, view, roster)],
    rows: [
      row(onward ?? false, lessonsButton(words)),
      ...rowsOf(addedTo('lessonEnd', words, LESSONS[name].preset).buttons),
    ],
  };
}
