import { at } from '../../../base/list.ts';
import type { Move, SeatView, Tile } from '../../../engine/index.ts';
import {
  hasNumber,
  isPlay,
  numbersNeeded,
  parseMove,
  sameMove,
  waysToPlay,
} from '../../../engine/index.ts';
import type { Message } from '../../../platform/delivery/index.ts';
import { bold, dotted, lines, small } from '../../../platform/discord/text.ts';
import type { Person } from '../../../table/model/index.ts';
import type { AddedTo, Roster, Tapped } from '../../../table/screens/index.ts';
import {
  pageTap,
  positionMessage,
  practiceRoster,
  readTap,
  tapOf,
} from '../../../table/screens/index.ts';
import type { Words } from '../../../words/en/index.ts';
import { moveText } from '../../../words/move-text.ts';
import { tileText } from '../../../words/story.ts';
import { type LessonStep, viewAt } from '../model/lesson.ts';
import { LESSONS, type LessonName, type StepName } from '../model/scripts.ts';
import { lessonsButton, stepId } from './buttons.ts';
import { endingMessage } from './ending.ts';

function isAnswer(view: SeatView, { answer }: LessonStep, move: Move): boolean {
  const wanted = parseMove(answer);
  return wanted !== undefined && tapOf(view, wanted) === tapOf(view, move);
}

/** The tile may match the end of a train that is closed to the learner. */
function tellMisfit(words: Words, view: SeatView, roster: Roster, tile: Tile): string {
  const owners = view.ends.flatMap(({ train, number }) =>
    typeof train === 'number' && hasNumber(tile, number) ? at(roster.quoted, train) : [],
  );
  return owners.length > 0
    ? words.play.closedTrains(tileText(tile), owners)
    : words.refusals.doesNotFit(tileText(tile), numbersNeeded(view));
}

/** Why a legal move is not the one that the step teaches. */
function tellWrong(words: Words, view: SeatView, name: StepName, move: Move): string {
  const { steps, noScore } = words.learn;
  const said = steps[name];
  const ways = isPlay(move) ? waysToPlay(view, move.tile) : [];
  const sum = ways.find((way) => sameMove(way.move, move))?.sum ?? 0;
  return `${moveText(words, view, move)}? ${'wrong' in said ? said.wrong : noScore(sum)}`;
}

function tellFault(
  words: Words,
  view: SeatView,
  roster: Roster,
  name: StepName,
  tapped: Tapped,
): string | false {
  if (tapped.kind === 'look') return false;
  return tapped.kind === 'misfit'
    ? `❌ ${tellMisfit(words, view, roster, tapped.tile)}`
    : `❌ ${tellWrong(words, view, name, tapped.move)}`;
}

/** What a tap at a step leads to: the next step if it was right, else the same one with the reason. */
export function stepMessage(
  words: Words,
  addedTo: AddedTo,
  learner: Person,
  name: LessonName,
  index = 0,
  tap = pageTap(0),
): Message {
  const { learn } = words;
  const lesson = LESSONS[name];
  const view = viewAt(lesson, index);
  const roster = practiceRoster(words, view, learner);
  const [last, step] = [lesson.steps[index - 1], lesson.steps[index]];
  const lead = last ? `✅ ${learn.steps[last.name].right}` : learn.lessons[name].intro;
  if (!step) return endingMessage(words, addedTo, name, view, roster, lead);

  const tapped = readTap(view, tap);
  if (tapped.kind === 'move' && isAnswer(view, step, tapped.move))
    return stepMessage(words, addedTo, learner, name, index + 1);
  const look = tapped.kind === 'look' ? tapped.look : {};
  const { ask } = learn.steps[step.name];
  return positionMessage(words, view, roster, {
    text: look.choosing
      ? ask
      : lines(
          small(dotted(learn.lessons[name].name, learn.step(index + 1, lesson.steps.length))),
          tellFault(words, view, roster, step.name, tapped) || lead,
          bold(ask),
        ),
    look,
    isSmall: true,
    moves: { idOf: (next) => stepId(name, index, next), anyTile: true },
    buttons: step === LESSONS.basics.steps[0] && !look.choosing ? [lessonsButton(words)] : [],
  });
}
