import { at } from '../../../base/list.ts';
import { RIVALS } from '../../../computer/rivals/characters.ts';
import type { PresetName } from '../../../engine/presets/index.ts';
import type { SeatView } from '../../../engine/view.ts';
import type { Message, Picture, Row } from '../../../platform/delivery/message.ts';
import { button, row } from '../../../platform/discord/components.ts';
import { bold, lines } from '../../../platform/discord/text.ts';
import { handPicture, showdownPicture } from '../../../table/screens/pictures.ts';
import type { Roster } from '../../../table/screens/roster.ts';
import type { Words } from '../../../words/en/index.ts';
import type { Names } from '../../../words/story.ts';
import { dailyButton } from '../../daily/screens/buttons.ts';
import { playButton } from '../../solo/screens/buttons.ts';
import { LESSON_NAMES, LESSONS, type LessonName } from '../model/scripts.ts';
import { lessonsButton, stepId } from './buttons.ts';

/** A game against the first rival, and today's puzzle. */
export const onwardRow = (words: Words, preset?: PresetName): Row =>
  row(playButton(words, { preset, rival: at(RIVALS, 0) }), dailyButton(words));

function lastPicture(words: Words, view: SeatView, roster: Roster): Picture {
  if (!view.result) return handPicture(words, view, roster, {});
  const { hands, winners } = view.result;
  const headline = (names: Names): string =>
    words.result.winsRound(winners.map((seat) => at(names, seat)));
  return showdownPicture(words, view, roster, { hands, winners, headline });
}

/** The last screen of a lesson. The game that it offers is the one just taught. */
export function endingMessage(
  words: Words,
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
    rows: [row(onward ?? false, lessonsButton(words)), onwardRow(words, LESSONS[name].preset)],
  };
}
