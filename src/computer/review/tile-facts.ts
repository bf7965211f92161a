import { at } from '../../base/list.ts';
import type { Tile } from '../../engine/index.ts';
import {
  advance,
  countEnds,
  endScoreOf,
  freshPassesOf,
  halves,
  hasNumber,
  isDouble,
  isPlay,
  lay,
  layoutOf,
  matchingOf,
  otherHalf,
  playsOf,
  tileCount,
} from '../../engine/index.ts';
import type { Fact } from './number-facts.ts';
import { everyDeal } from './unseen.ts';

/** Proving a block takes some 20 µs a deal, on the thread that live moves wait for. */
const MOST_DEALS = 5000;
/** A double is at risk once so few other tiles of its number are unplayed. */
const FEW_LEFT = 3;
/** The search for the longest run grows exponentially with the hand. */
const MOST_TILES_IN_RUN_SEARCH = 15;

/** Who goes out does not depend on the hidden tiles, so this much of the result may be read. */
export const goesOut: Fact = ({ view: { seat }, after: { result } }) =>
  result?.end === 'domino' && result.finisher === seat ? seat : undefined;

export const winsByBlock: Fact = ({ view, play }) => {
  const deals = everyDeal(view, MOST_DEALS);
  let tried = 0;
  for (const deal of deals ?? []) {
    const { result } = advance(view.rules, deal, play);
    if (result?.end !== 'blocked' || !result.winners.includes(view.seat)) return undefined;
    tried++;
  }
  return tried || undefined;
};

export const pointsScored: Fact = ({ after }) => after.history.findLast(isPlay)?.points;

/** The most that the next opponent could score, with any tile that they may hold or draw. */
export const bestReply: Fact = ({ view, after, unseen, opponent }) => {
  const { rules } = view;
  if (opponent === null || !endScoreOf(rules).scores) return undefined;
  const mayDraw = rules.draws !== 0 && view.boneyard > rules.reserve;
  const lacked = mayDraw ? [] : freshPassesOf(view, opponent);
  const tiles = unseen.filter((tile) => !lacked.some((number) => hasNumber(tile, number)));
  const held = after.hands.map(({ length }, seat) => length - Number(seat === opponent));
  const scores = playsOf(rules, after, tiles).map(
    (reply) => countEnds(rules, after, lay(after.board, reply), held).points,
  );
  return Math.max(0, ...scores);
};

export const unloadsRiskyDouble: Fact = ({ play: { tile }, hand, unseen }) => {
  const [number] = halves(tile);
  const others = [...hand, ...unseen].filter((other) => hasNumber(other, number));
  return isDouble(tile) && others.length <= FEW_LEFT ? number : undefined;
};

/** How many other unplayed tiles share a number with the one laid. */
export const unplayedAlike: Fact = ({ play: { tile }, hand, unseen }) =>
  [...hand, ...unseen].filter((other) => halves(tile).some((half) => hasNumber(other, half)))
    .length;

export const laysDouble: Fact = ({ play: { tile } }) =>
  isDouble(tile) ? halves(tile)[0] : undefined;

export const wildsKept: Fact = ({ view, hand }) =>
  matchingOf(view.rules).wild?.filter((tile) => hand.includes(tile)).length;

export const numbersKept: Fact = ({ hand }) => new Set(hand.flatMap(halves)).size;

export const pipsShed: Fact = ({ view, play }) => tileCount(view.rules, play.tile);

export const closesOwnTrain: Fact = ({ view: { marked, seat }, after }) =>
  marked.includes(seat) && !after.marked.includes(seat) ? seat : undefined;

export const usesOpenTrain: Fact = ({ view: { seat }, after }) => {
  const { train } = at(after.board, -1);
  return typeof train === 'number' && train !== seat ? train : undefined;
};

function longestRun(from: number, tiles: readonly Tile[]): number {
  let longest = 0;
  for (const tile of tiles) {
    if (longest === tiles.length || !hasNumber(tile, from)) continue;
    const rest = tiles.filter((other) => other !== tile);
    longest = Math.max(longest, 1 + longestRun(otherHalf(tile, from), rest));
  }
  return longest;
}

/** How many of the tiles still held could follow one another on the seat's own train. */
export const runOnOwnTrain: Fact = ({ view: { rules, seat, held }, after, hand }) => {
  if (hand.length > MOST_TILES_IN_RUN_SEARCH) return undefined;
  return longestRun(at(layoutOf(rules).ends(after.board, held.length), seat).number, hand);
};
