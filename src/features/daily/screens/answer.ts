import { at } from '../../../base/list.ts';
import { publicView, seatView } from '../../../engine/index.ts';
import type { Message } from '../../../platform/delivery/index.ts';
import { button, row, rowsOf } from '../../../platform/discord/components.ts';
import {
  bold,
  dotted,
  lines,
  relativeTime,
  sentences,
  small,
} from '../../../platform/discord/text.ts';
import { positionMessage, showdownPicture } from '../../../table/screens/index.ts';
import { answerId, DAILY, moveId, proofId } from '../buttons.ts';
import { numberAt, opensAt } from '../model/calendar.ts';
import { dayOf, tallyOn } from '../model/days.ts';
import { moveOf, RULES, roundAfter, roundOf } from '../model/engine-round.ts';
import { refute } from '../model/face-up.ts';
import type { Mistake } from '../model/generator.ts';
import { endingOf } from '../model/knowledge.ts';
import { ourPips, theirPips, YOU } from '../model/line.ts';
import { walkProof } from '../model/solver.ts';
import { isClosed, type PuzzleView, todayButtons, unseenText } from './puzzle.ts';
import { layText, reasonsText, turnsText, winText } from './reasons.ts';
import { resultText } from './share.ts';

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
