import { at } from '../../base/list.ts';
import { blockOf, type PublicView, type RoundResult, type Rules } from '../../engine/index.ts';
import type { Message } from '../../platform/delivery/index.ts';
import { bold, lines, relativeTime, sentences, small } from '../../platform/discord/text.ts';
import { leastShowdownHeight } from '../../render/index.ts';
import type { Words } from '../../words/en/index.ts';
import {
  cheerOf,
  tellHand,
  tellResult,
  tellRoundTotals,
  tellScores,
} from '../../words/reckoning.ts';
import { latestMoves, type Names, tellMoves } from '../../words/story.ts';
import type { TableView } from '../model/view.ts';
import { captionOf, keepsScore, showdownPicture } from './pictures.ts';
import { type Detail, ROOM, shareRoom, textHeight } from './room.ts';
import type { Roster } from './roster.ts';
import { namesOf, noticeLines } from './status.ts';

function handLines(words: Words, rules: Rules, result: RoundResult, roster: Roster): string[] {
  const pipsCount = result.end !== 'target' && blockOf(rules).hasWinner;
  return (pipsCount ? roster.quoted : []).map(
    (name, seat) => `- ${name}: ${tellHand(words, rules, result, seat)}`,
  );
}

/** How a round ended, every hand with its count, and the arithmetic. */
export function resultLines(
  words: Words,
  rules: Rules,
  result: RoundResult,
  roster: Roster,
): string {
  const [ending, ...award] = tellResult(words, rules, result, roster.quoted);
  return lines(
    ending,
    ...handLines(words, rules, result, roster),
    ...(keepsScore({ rules }) ? award : []),
  );
}

interface Telling {
  /** The moves that lead up to the end. Unset: the last one. */
  readonly story?: readonly string[];
  /** Whether to list every hand, where no picture shows them. */
  readonly listsHands?: boolean;
  /** Whether to say which round this was, so that its winner is not taken for the match's. */
  readonly namesRound?: boolean;
}

/** The same after the round's last moves, ranked for a screen that may not hold it all. */
export function endingDetails(
  words: Words,
  view: PublicView,
  result: RoundResult,
  roster: Roster,
  {
    story = tellMoves(words, view, latestMoves(view), roster.quoted),
    listsHands,
    namesRound,
  }: Telling = {},
): Detail[] {
  const [ending, ...award] = tellResult(words, view.rules, result, roster.quoted);
  const hands = listsHands ? handLines(words, view.rules, result, roster) : [];
  return [
    { text: sentences(namesRound && `${words.play.round(view.number)}:`, ...story, ending) },
    ...hands.map((text) => ({ text, need: 2 })),
    ...(keepsScore(view) ? award : []).map((text) => ({ text, need: 5 })),
    ...tellRoundTotals(words, view, result, roster.quoted).map((text) => ({ text, need: 3 })),
  ];
}

interface RoundLook extends Pick<Telling, 'story'> {
  readonly room: number;
  readonly heading: string | false;
  readonly below?: readonly (string | false | Detail)[];
  readonly isTextOnly?: boolean;
}

/** A round that is over, with every hand face up. What the text has no room for is in the picture. */
export function roundMessage(
  words: Words,
  view: PublicView,
  result: RoundResult,
  roster: Roster,
  { room, heading, story, below = [], isTextOnly }: RoundLook,
): Message {
  const said = words.result;
  const { winners, hands } = result;
  const celebration = cheerOf(words, view.rules, result);
  const score = keepsScore(view) && said.score(tellScores(view.rules, view.scores, roster.quoted));
  const least = isTextOnly ? 0 : leastShowdownHeight(hands.length, celebration !== undefined);
  const { content, pictureHeight: height } = shareRoom(room, least, [
    { text: heading && bold(heading), need: 1 },
    ...endingDetails(words, view, result, roster, { story, listsHands: isTextOnly }),
    { text: score && bold(score), need: isTextOnly ? undefined : 4 },
    ...below,
  ]);
  const headline = (names: Names): string =>
    winners.length > 0 ? said.winsRound(winners.map((seat) => at(names, seat))) : said.noWinner;
  const showdown = { hands, headline, winners, celebration, height };
  return { content, pictures: isTextOnly ? [] : [showdownPicture(words, view, roster, showdown)] };
}

/** The pause between two rounds. Every hand is public now, so table and hands show the same. */
export function roundEndMessage(
  words: Words,
  table: TableView,
  view: PublicView,
  result: RoundResult,
  roster: Roster,
  { below = [], room = ROOM.private, ...look }: Partial<Omit<RoundLook, 'heading'>> = {},
): Message {
  const said = words.result;
  const { timer, ready } = table;
  const waiting = timer?.wait === 'next-round' && small(said.nextDeal(relativeTime(timer.dueAt)));
  const names = namesOf(table, roster, ready);
  // Room is kept for who is ready, so that a press changes no picture.
  const message = roundMessage(words, view, result, roster, {
    ...look,
    room: room - textHeight(small('…')),
    heading: look.isTextOnly === true && captionOf(words, view),
    below: [...noticeLines(words, table, roster), ...below, { text: waiting, need: 6 }],
  });
  const told = names.length > 2 ? said.readyCount(names.length) : said.ready(names);
  return {
    ...message,
    content: lines(message.content, waiting && names.length > 0 && small(told)),
  };
}
