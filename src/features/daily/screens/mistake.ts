import { at } from '../../../base/list.ts';
import { publicView } from '../../../engine/view.ts';
import type { Message } from '../../../platform/delivery/message.ts';
import { button, row } from '../../../platform/discord/components.ts';
import { bold, lines, sentences, small } from '../../../platform/discord/text.ts';
import { showdownPicture } from '../../../table/screens/pictures.ts';
import { RULES, roundOf } from '../model/engine-round.ts';
import { refute } from '../model/face-up.ts';
import type { Mistake } from '../model/generator.ts';
import { endingOf } from '../model/knowledge.ts';
import { ourPips, theirPips } from '../model/line.ts';
import { answerId, moveId } from './buttons.ts';
import { isClosed, todayButtons } from './puzzle.ts';
import type { PuzzleView } from './puzzle-view.ts';
import { layText, turnsText } from './turn-text.ts';

/** Why a move is not the answer: one deal face up, and how the opponents win it. */
export function mistakeMessage(shown: PuzzleView, { lay, losses }: Mistake): Message {
  const { words, puzzle, roster } = shown;
  const { daily } = words;
  const { known, number } = puzzle;
  const { deal, turns, end } = refute(known, lay, losses);
  const round = roundOf(puzzle, deal);
  const ending = endingOf(end);
  const left = at(end.deals, 0);
  const move = layText(words, known.ends, lay);
  return {
    content: lines(
      sentences('❌', daily.loses(bold(move), losses.length, known.deals.length), daily.example),
      turnsText(shown, turns),
      typeof ending === 'number'
        ? daily.goesOut(at(roster.quoted, ending))
        : daily.lostBlock(ourPips(left), theirPips(left)),
      isClosed(shown) && small(daily.closed),
    ),
    pictures: [
      showdownPicture(words, publicView(RULES, round), roster, {
        hands: round.hands,
        headline: () => daily.captions.loses(move),
        winners: [],
      }),
    ],
    rows: [
      row(
        button(daily.buttons.again, moveId(number), { style: 'main' }),
        button(daily.buttons.answer, answerId(number)),
        ...todayButtons(shown),
      ),
    ],
  };
}
