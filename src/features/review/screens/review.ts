import type { Message, Row } from '../../../platform/delivery/index.ts';
import { button, row } from '../../../platform/discord/components.ts';
import { bold, lines, sentences, small, title } from '../../../platform/discord/text.ts';
import type { MatchRecord } from '../../../table/model/index.ts';
import { type AddedTo, markedPicture, pageTap, rosterOf } from '../../../table/screens/index.ts';
import { tellReason } from '../../../words/advice.ts';
import type { Words } from '../../../words/en/index.ts';
import { moveText } from '../../../words/move-text.ts';
import { REVIEW } from '../buttons.ts';
import type { ReviewSheet, Tip } from './review-sheet.ts';

export const tipName = ({ coach }: Words, { isPraise }: Tip, page: number): string =>
  isPraise ? coach.review.bestMove : coach.review.tip(page + 1);

/** The reason for the better move, and what it gains. */
export function whyBetter(words: Words, { view, reason, winPercent, points }: Tip): string {
  const { records } = words;
  return sentences(
    reason ? tellReason(words, reason) : words.coach.review.byTrial,
    Math.round(winPercent) > 0 && records.gainPercent(Math.round(winPercent)),
    view.rules.rounds > 1 && Math.round(points) > 0 && records.gainPoints(Math.round(points)),
  );
}

function verdict(words: Words, tip: Tip): string {
  const { view, isPraise } = tip;
  const [worse, better] = [moveText(words, view, tip.worse), moveText(words, view, tip.better)];
  const tell = isPraise ? words.coach.review.praise : words.records.ownMoves.mistake;
  return sentences(tell(view.number, worse, bold(better)), whyBetter(words, tip));
}

function smallPrint(words: Words, sheet: ReviewSheet): string {
  const { records } = words;
  const { choices, judged, skipped } = sheet;
  return lines(
    choices > 0 && small(records.ownMoves.basis(judged, choices)),
    skipped > 0 && small(records.notJudged(skipped)),
  );
}

/** A button for each page but the one shown. */
export function pageRows(
  words: Words,
  record: MatchRecord,
  sheet: ReviewSheet,
  shown: number,
): Row[] {
  const pages = sheet.tips.flatMap((tip, page) =>
    page === shown ? [] : button(tipName(words, tip, page), REVIEW.tip({ table: record.id, page })),
  );
  return pages.length > 0 ? [row(...pages)] : [];
}

/** One page of a review: a position as the player saw it, with both moves marked. */
export function reviewMessage(
  words: Words,
  addedTo: AddedTo,
  record: MatchRecord,
  sheet: ReviewSheet,
  wantedPage: number,
): Message {
  const { records, coach } = words;
  const page = sheet.tips[wantedPage] ? wantedPage : 0;
  const tip = sheet.tips[page];
  const isClean = sheet.tips.every(({ isPraise }) => isPraise);
  // A phone shows the end of a long message, so the verdict comes last, next to its picture.
  const content = lines(
    title(records.review),
    page === 0 && smallPrint(words, sheet),
    isClean && (sheet.choices > 0 ? records.reviewClean : records.ownMoves.noChoices),
    tip && verdict(words, tip),
  );
  if (!tip) return { content };

  const { view } = tip;
  const marks = [
    { move: tip.better, isGood: true },
    { move: tip.worse, isGood: false },
  ];
  const caption = tipName(words, tip, page);
  const retry = REVIEW.retry({ table: record.id, page, tap: pageTap(0) });
  return {
    content,
    pictures: [markedPicture(words, view, rosterOf(words, record.players), { caption, marks })],
    rows: [
      row(
        !tip.isPraise && button(coach.review.retry, retry, { style: 'main' }),
        ...addedTo('position', words, record.id, view.number - 1, view.history.length).buttons,
      ),
      ...pageRows(words, record, sheet, page),
    ],
  };
}
