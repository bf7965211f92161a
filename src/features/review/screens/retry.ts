import { reasonOver } from '../../../computer/index.ts';
import { isPlay, type Move } from '../../../engine/index.ts';
import type { Message } from '../../../platform/delivery/index.ts';
import { button } from '../../../platform/discord/components.ts';
import { bold, lines, sentences, small } from '../../../platform/discord/text.ts';
import type { MatchRecord } from '../../../table/model/index.ts';
import type { AddedTo } from '../../../table/screens/index.ts';
import { positionMessage, readTap, rosterOf, tapOf } from '../../../table/screens/index.ts';
import { tellReason } from '../../../words/advice.ts';
import type { Words } from '../../../words/en/index.ts';
import { moveText } from '../../../words/move-text.ts';
import { tileText } from '../../../words/story.ts';
import { REVIEW } from '../buttons.ts';
import { pageRows, reviewMessage, tipName, whyBetter } from './review.ts';
import type { ReviewSheet, Tip } from './review-sheet.ts';

/** Something that is true of the better move, and false of the one just tried. */
export function clueFor(
  words: Words,
  { view, better }: Pick<Tip, 'view' | 'better'>,
  tried: Move,
): string | false {
  const { sameTile, otherTile } = words.coach.review;
  const reason = reasonOver(view, better, tried);
  if (reason) return tellReason(words, reason);
  if (!isPlay(tried)) return false;
  return isPlay(better) && better.tile === tried.tile ? sameTile : otherTile(tileText(tried.tile));
}

function tellMiss(words: Words, tip: Tip, move: Move): string {
  const { view, worse } = tip;
  const said = words.coach.review;
  const tell = tapOf(view, move) === tapOf(view, worse) ? said.sameAgain : said.notBest;
  const clue = clueFor(words, tip, move);
  return lines(`❌ ${tell(moveText(words, view, move))}`, clue && small(`${said.clue} ${clue}`));
}

/** The position of a tip on live buttons, after a tap. It changes nothing in the match. */
export function retryMessage(
  words: Words,
  addedTo: AddedTo,
  record: MatchRecord,
  sheet: ReviewSheet,
  page: number,
  tap: string,
): Message {
  const tip = sheet.tips[page];
  if (!tip) return reviewMessage(words, addedTo, record, sheet, 0);
  const { view, better, worse } = tip;
  const said = words.coach.review;
  const roster = rosterOf(words, record.players);
  const caption = tipName(words, tip, page);
  const tapped = readTap(view, tap);
  const move = tapped.kind === 'move' ? tapped.move : undefined;

  if (move && tapOf(view, move) === tapOf(view, better)) {
    const found = said.found(bold(moveText(words, view, better)));
    const text = sentences(`✅ ${found}`, whyBetter(words, tip));
    const marks = [{ move: better, isGood: true }];
    const shown = positionMessage(words, view, roster, { text, caption, marks });
    return { ...shown, rows: pageRows(words, record, sheet, -1) };
  }
  return positionMessage(words, view, roster, {
    text: move ? tellMiss(words, tip, move) : bold(said.findBetter(moveText(words, view, worse))),
    caption,
    look: tapped.kind === 'look' ? tapped.look : undefined,
    moves: { idOf: (next) => REVIEW.retry({ table: record.id, page, tap: next }) },
    buttons: [button(said.answer, REVIEW.tip({ table: record.id, page }))],
  });
}
