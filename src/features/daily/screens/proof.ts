import { at } from '../../../base/list.ts';
import { seatView } from '../../../engine/view.ts';
import type { Message } from '../../../platform/delivery/message.ts';
import { button, row, rowsOf } from '../../../platform/discord/components.ts';
import { bold, lines, small } from '../../../platform/discord/text.ts';
import { positionMessage } from '../../../table/screens/position/position.ts';
import { RULES, roundAfter } from '../model/engine-round.ts';
import { YOU } from '../model/line.ts';
import { walkProof } from '../model/walk.ts';
import { answerId, proofId } from './buttons.ts';
import { unseenText } from './puzzle.ts';
import type { PuzzleView } from './puzzle-view.ts';
import { winText } from './reasons.ts';
import { layText, turnsText } from './turn-text.ts';

const TURNS_A_ROW = 4;

/** The proof, one fork at a time: the player picks among all that the seat to move could do. */
export function proofMessage(shown: PuzzleView, path: readonly number[]): Message | undefined {
  const { words, puzzle, roster } = shown;
  const { daily } = words;
  const { number } = puzzle;
  const walk = walkProof(puzzle, path);
  if (!walk) return undefined;
  const { turns, known, proof } = walk;
  const view = seatView(RULES, roundAfter(puzzle, turns, at(known.deals, 0)), YOU);
  const choices = proof.branches.map(({ turn }, index) =>
    button(
      turn ? layText(words, known.ends, turn) : daily.buttons.pass,
      proofId(number, [...path, index]),
      { style: 'main' },
    ),
  );
  const text = lines(
    path.length === 0 && daily.proofHelp,
    turnsText(shown, turns),
    choices.length > 0 && small(unseenText(words, known)),
    bold(choices.length > 0 ? daily.choose(at(roster.quoted, known.turn)) : winText(words, known)),
  );
  const { captions } = daily;
  const caption = choices.length > 0 ? captions.choose(at(roster.plain, known.turn)) : captions.won;
  return {
    ...positionMessage(words, view, roster, { text, caption }),
    rows: [
      ...rowsOf(choices, TURNS_A_ROW),
      row(
        path.length > 0 && button(words.buttons.back, proofId(number, path.slice(0, -1))),
        button(daily.buttons.answer, answerId(number)),
      ),
    ],
  };
}
