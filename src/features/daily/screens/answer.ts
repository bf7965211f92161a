import { at } from '../../../base/list.ts';
import { highFirst, publicView, seatView } from '../../../engine/index.ts';
import type { Message } from '../../../platform/delivery/index.ts';
import { type Button, button, row, rowsOf } from '../../../platform/discord/components.ts';
import {
  bold,
  dotted,
  lines,
  relativeTime,
  sentences,
  small,
} from '../../../platform/discord/text.ts';
import { belowText, positionMessage, showdownPicture } from '../../../table/screens/index.ts';
import { tileText } from '../../../words/story.ts';
import { answerId, DAILY, moveId, proofId } from '../buttons.ts';
import { numberAt, opensAt } from '../model/calendar.ts';
import { dayOf, tallyOn } from '../model/days.ts';
import { moveOf, RULES, roundAfter, roundOf } from '../model/engine-round.ts';
import { refute } from '../model/face-up.ts';
import type { Mistake } from '../model/generator.ts';
import { endingOf, mayHold } from '../model/knowledge.ts';
import { nameOf, namesOf, ourPips, theirPips, YOU } from '../model/line.ts';
import { walkProof } from '../model/solver.ts';
import { isClosed, type PuzzleView, todayButtons } from './puzzle.ts';
import { lastTurnsText, layText, reasonsText, turnsText, winText } from './reasons.ts';
import { resultText } from './share.ts';

function recordText({ words, puzzle: { number }, progress, rules, now }: PuzzleView): string {
  const { daily } = words;
  const { won, played, best, streak } = tallyOn(progress, number);
  return dotted(
    daily.record(won, played),
    best > streak && daily.best(best),
    number === numberAt(rules, now) && daily.next(relativeTime(opensAt(rules, number + 1))),
  );
}

const winsText = ({ words, puzzle: { known, answer } }: PuzzleView): string =>
  bold(words.daily.wins(layText(words, known.ends, answer), known.deals.length));

/** The answer, and how the player did. */
export function answerMessage(shown: PuzzleView): Message {
  const { words, puzzle, progress, round, view, roster } = shown;
  const { daily } = words;
  const { number, answer } = puzzle;
  const attempt = dayOf(progress, number);
  const result = attempt?.end && resultText(words, progress, attempt);
  const today = todayButtons(shown);
  const buttons = [
    result && button(daily.buttons.share, DAILY.dailyShare({ puzzle: number }), { style: 'main' }),
    button(daily.buttons.why, DAILY.dailyWhy({ puzzle: number })),
    // A phone has room for four buttons.
    !(result && today.length > 0) && button(daily.buttons.others, moveId(number)),
    number > 1 && button(daily.buttons.earlier, moveId(number - 1)),
    ...today,
  ];
  return positionMessage(words, view, roster, {
    text: lines(
      result,
      small(isClosed(shown) && !result ? daily.closed : recordText(shown)),
      winsText(shown),
    ),
    marks: [{ move: moveOf(round, answer), isGood: true }],
    buttons: buttons.flatMap((each) => each || []),
  });
}

export function whyItWins(shown: PuzzleView): Message {
  const { words, puzzle } = shown;
  return {
    content: lines(winsText(shown), reasonsText(shown)),
    rows: [
      row(
        button(words.buttons.back, answerId(puzzle.number)),
        puzzle.proof.lines > 1 && button(words.daily.buttons.proof, proofId(puzzle.number, [])),
      ),
    ],
  };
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
  const controls = row(
    path.length > 0 && button(words.buttons.back, proofId(number, path.slice(0, -1))),
    button(daily.buttons.answer, answerId(number)),
  );
  if (choices.length === 0)
    return {
      content: lines(turnsText(shown, turns), bold(winText(words, known))),
      rows: [controls],
    };
  const text = lines(
    small(path.length === 0 ? daily.proofHelp : lastTurnsText(shown, turns)),
    small(words.alt.hand(view.hand.map(tileText))),
    bold(daily.captions.choose(at(roster.quoted, known.turn))),
  );
  return {
    ...positionMessage(words, view, roster, {
      text,
      caption: daily.captions.mayHold(at(roster.plain, known.turn)),
      isSmall: choices.length > TURNS_A_ROW,
      rack: namesOf(mayHold(known, known.turn)).toSorted(highFirst),
      lit: new Set(proof.branches.flatMap(({ turn }) => (turn ? nameOf(turn.tile) : []))),
    }),
    rows: [...rowsOf(choices, TURNS_A_ROW), controls],
  };
}

const losesText = ({ words, puzzle: { known } }: PuzzleView, { lay, losses }: Mistake): string =>
  `❌ ${words.daily.loses(bold(layText(words, known.ends, lay)), losses.length, known.deals.length)}`;

const tryAgain = ({ words, puzzle }: PuzzleView): Button =>
  button(words.daily.buttons.again, moveId(puzzle.number), { style: 'main' });

/** A move is not the answer: one deal that beats it, face up. */
export function mistakeMessage(shown: PuzzleView, mistake: Mistake): Message {
  const { words, puzzle, roster } = shown;
  const { daily } = words;
  const { known, number, mistakes } = puzzle;
  const round = roundOf(puzzle, refute(known, mistake.lay, mistake.losses).deal);
  const why = DAILY.dailyWhy({ puzzle: number, mistake: mistakes.indexOf(mistake) });
  const picture = showdownPicture(words, publicView(RULES, round), roster, {
    hands: round.hands,
    headline: () => daily.captions.loses(layText(words, known.ends, mistake.lay)),
    winners: [],
  });
  return {
    content: lines(
      sentences(losesText(shown, mistake), daily.example),
      isClosed(shown) && small(daily.closed),
    ),
    pictures: [belowText(picture)],
    rows: [
      row(
        tryAgain(shown),
        button(daily.buttons.why, why),
        button(daily.buttons.answer, answerId(number)),
        ...todayButtons(shown),
      ),
    ],
  };
}

/** How the opponents win the deal that `mistakeMessage` shows. */
export function whyItLoses(shown: PuzzleView, mistake: Mistake): Message {
  const { words, puzzle, roster } = shown;
  const { daily } = words;
  const { turns, end } = refute(puzzle.known, mistake.lay, mistake.losses);
  const ending = endingOf(end);
  const left = at(end.deals, 0);
  return {
    content: lines(
      sentences(losesText(shown, mistake), daily.bestPlay),
      turnsText(shown, turns),
      typeof ending === 'number'
        ? daily.goesOut(at(roster.quoted, ending))
        : daily.lostBlock(ourPips(left), theirPips(left)),
    ),
    rows: [row(tryAgain(shown), button(daily.buttons.answer, answerId(puzzle.number)))],
  };
}
