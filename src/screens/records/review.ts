import { at } from '../../base/list.ts';
import type { Review } from '../../computer/thinker.ts';
import type { SeatMoves } from '../../records/decisions.ts';
import type { MatchRecord } from '../../records/types.ts';
import type { Words } from '../../words/en/index.ts';
import { moveText } from '../../words/move-text.ts';
import { rosterOf } from '../common/roster.ts';
import { bold, lines, sentences, small, title } from '../common/text.ts';
import type { Message } from '../message.ts';
import { markedPicture } from '../position/marked-picture.ts';

/** A player's costliest moves. Each picture is the position as they saw it, with both moves marked. */
export function reviewMessage(
  words: Words,
  record: MatchRecord,
  { decisions, madeFor }: SeatMoves,
  review: Review,
): Message {
  const { records } = words;
  const roster = rosterOf(words, record.players);
  // An old record does not say who made each move, so none is called the player's own choice.
  const said = record.autoMoves ? records.ownMoves : records.seatMoves;
  const skipped = madeFor.filter((by) => by !== 'forced').length;
  const mistakes = review.mistakes.map((mistake) => ({
    ...mistake,
    ...at(decisions, mistake.index),
  }));
  const verdicts = mistakes.map(({ view, move, better, winPercent, points }, index) =>
    sentences(
      `${index + 1}.`,
      said.mistake(view.number, moveText(words, view, move), bold(moveText(words, view, better))),
      Math.round(winPercent) > 0 && records.gainPercent(Math.round(winPercent)),
      view.rules.rounds > 1 && Math.round(points) > 0 && records.gainPoints(Math.round(points)),
    ),
  );
  return {
    content: lines(
      title(records.review),
      ...verdicts,
      verdicts.length === 0 && (review.choices > 0 ? records.reviewClean : said.noChoices),
      review.choices > 0 && small(said.basis(review.judged, review.choices)),
      skipped > 0 && small(records.notJudged(skipped)),
      !record.autoMoves && review.choices > 0 && small(records.moversUnknown),
    ),
    pictures: mistakes.map(({ view, move, better }, index) =>
      markedPicture(words, view, roster, {
        caption: `${index + 1}`,
        marks: [
          { move: better, isGood: true },
          { move, isGood: false },
        ],
      }),
    ),
  };
}
