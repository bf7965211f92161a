import type { Message, Picture, Row } from '../../../platform/delivery/index.ts';
import { button, row } from '../../../platform/discord/components.ts';
import { bold, dotted, lines, sentences, small, title } from '../../../platform/discord/text.ts';
import type { MatchRecord } from '../../../table/model/index.ts';
import { type AddedTo, markedPicture, pageTap, rosterOf } from '../../../table/screens/index.ts';
import { tellReason } from '../../../words/advice.ts';
import type { Words } from '../../../words/en/index.ts';
import { moveText } from '../../../words/move-text.ts';
import { REVIEW } from '../buttons.ts';
import { chancesCard } from '../pictures/chances.ts';
import type { ReviewSheet, Tip } from './review-sheet.ts';

export const tipName = ({ coach }: Words, { isPraise }: Tip, page: number): string =>
  isPraise ? coach.review.bestMove : coach.review.tip(page + 1);

export const whyBetter = (words: Words, { reason }: Tip): string =>
  reason ? tellReason(words, reason) : words.coach.review.byTrial;

function verdict(words: Words, tip: Tip): string {
  const { view, isPraise } = tip;
  const [worse, better] = [moveText(words, view, tip.worse), moveText(words, view, tip.better)];
  const tell = isPraise ? words.coach.review.praise : words.records.ownMoves.mistake;
  return sentences(tell(view.number, worse, bold(better)), whyBetter(words, tip));
}

const gains = ({ records }: Words, { view, winPercent, points }: Tip): string =>
  sentences(
    Math.round(winPercent) > 0 && records.gainPercent(Math.round(winPercent)),
    view.rules.rounds > 1 && Math.round(points) > 0 && records.gainPoints(Math.round(points)),
  );

const isClean = ({ tips }: ReviewSheet): boolean => tips.every(({ isPraise }) => isPraise);

/** The alt text has no room for more of a long match's choices. */
const CHOICES_IN_ALT = 100;

function graphOf({ career }: Words, { accuracy }: ReviewSheet): Picture[] {
  if (!accuracy) return [];
  const { choices } = accuracy;
  const chances = choices.slice(0, CHOICES_IN_ALT).map(({ chance }) => chance);
  const card = chancesCard({ title: career.chances, givenUpLabel: career.givenUp, choices });
  return [{ ...card, alt: `${career.chances}: ${chances.join(', ')}` }];
}

/** The whole match's accuracy and graph, what a tip's move is worth, and how the moves were judged. */
export function reviewDetails(
  words: Words,
  record: MatchRecord,
  sheet: ReviewSheet,
  page: number,
): Message {
  const { records, career } = words;
  const { choices, judged, skipped, accuracy } = sheet;
  const tip = sheet.tips[page];
  return {
    content: lines(
      title(dotted(records.review, accuracy && career.accuracy(accuracy.percent))),
      isClean(sheet) && (choices > 0 ? records.reviewClean : records.ownMoves.noChoices),
      tip && sentences(verdict(words, tip), gains(words, tip)),
      choices > 0 && small(records.ownMoves.basis(judged, choices)),
      accuracy && small(career.accuracyMeans),
      skipped > 0 && small(records.notJudged(skipped)),
    ),
    pictures: graphOf(words, sheet),
    rows: tip && [row(button(words.buttons.back, REVIEW.tip({ table: record.id, page })))],
  };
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
  if (!tip) return reviewDetails(words, record, sheet, page);

  const { view } = tip;
  const marks = [
    { move: tip.better, isGood: true },
    { move: tip.worse, isGood: false },
  ];
  const caption = tipName(words, tip, page);
  const retry = REVIEW.retry({ table: record.id, page, tap: pageTap(0) });
  return {
    content: lines(
      page === 0 && sheet.accuracy && bold(words.career.accuracy(sheet.accuracy.percent)),
      isClean(sheet) && records.reviewClean,
      verdict(words, tip),
    ),
    pictures: [markedPicture(words, view, rosterOf(words, record.players), { caption, marks })],
    rows: [
      row(
        !tip.isPraise && button(coach.review.retry, retry, { style: 'main' }),
        ...addedTo('position', words, record.id, view.number - 1, view.history.length).buttons,
        button(words.buttons.more, REVIEW.reviewMore({ table: record.id, page })),
      ),
      ...pageRows(words, record, sheet, page),
    ],
  };
}
