import { at, range } from '../../base/list.ts';
import type { Hands, PublicView, SeatView, Tile } from '../../engine/index.ts';
import {
  awardOf,
  endScoreOf,
  endsOpenTo,
  goalOf,
  handCount,
  hasRoundLimit,
  highFirst,
  isPlay,
  layoutOf,
  makeTile,
  sideOf,
  trainLabel,
} from '../../engine/index.ts';
import type { Picture } from '../../platform/delivery/index.ts';
import { dotted, sentences } from '../../platform/discord/text.ts';
import {
  type BoardScene,
  type EndScene,
  type FeltScene,
  nameSlot,
  type Player,
  type TableScene,
} from '../../render/scene.ts';
import {
  describeBoard,
  describeHand,
  describeSeats,
  describeShowdown,
} from '../../words/alt-text.ts';
import { type HandCount, noteOn, type SeatNote, tellUnseen } from '../../words/count.ts';
import type { Words } from '../../words/en/index.ts';
import { tellScores } from '../../words/reckoning.ts';
import { goalText } from '../../words/rules-text.ts';
import { type Names, tileText } from '../../words/story.ts';
import type { Roster } from './roster.ts';

/** How many of the numbers in a seat's note are named, when its card has no room for all. */
const NUMBERS_ON_CARD = [6, 4, 2];
const POINTS_A_STROKE = 5;

export const teamLetter = (team: number): string => (team === 0 ? 'A' : 'B');

/** Whether there is a running score to show: a one-round game has none. */
export const keepsScore = ({ rules }: Pick<PublicView, 'rules'>): boolean =>
  goalOf(rules).keepsScore;

export const showsBoneyard = ({ boneyard, rules }: PublicView): boolean =>
  boneyard > 0 || rules.draws !== 0;

export function captionOf(words: Words, { rules, number }: PublicView): string {
  if (goalOf(rules).setBy === 'rounds') return words.play.roundOf(number, rules.rounds);
  const round = hasRoundLimit(rules)
    ? words.play.roundOf(number, rules.rounds)
    : rules.rounds > 1 && words.play.round(number);
  return dotted(round, goalText(words, rules));
}

function playerAt(view: PublicView, roster: Roster, seat: number): Player {
  const side = sideOf(view.rules, seat);
  return {
    names: at(roster.drawn, seat),
    team: view.rules.teams ? { index: side, label: teamLetter(side) } : null,
    computer: at(roster.computers, seat),
    face: roster.faces?.[seat],
    score: keepsScore(view) ? String(view.scores[side]) : '',
    ...(view.rules.houses && { strokes: at(view.scores, side) / POINTS_A_STROKE }),
    penalty: awardOf(view.rules).charges !== undefined,
    ...(layoutOf(view.rules).hasTrains && { train: trainLabel(seat) }),
    marked: view.marked.includes(seat),
  };
}

/**
 * The ends as the seat to move finds them, so that the table and every hand show the same. A locked
 * end shows the double that it waits for.
 */
export function endScenes(view: PublicView): EndScene[] {
  const open = endsOpenTo(view.rules, view, view.ends, view.turn);
  const counted = endScoreOf(view.rules).showsSum;
  return view.ends.map((end) => {
    const closed = !open.includes(end);
    const label = end.locked && !closed ? tileText(makeTile(end.number, end.number)) : end.label;
    return { ...end, label, closed, counted };
  });
}

const boardScene = (words: Words, view: PublicView): BoardScene => ({
  board: view.board,
  set: view.rules.set,
  branching: view.rules.branching,
  caption: captionOf(words, view),
  mexicanTrain: words.play.mexicanTrain,
});

export const feltScene = (words: Words, view: PublicView, roster: Roster): FeltScene => ({
  ...boardScene(words, view),
  ends: view.result ? [] : endScenes(view),
  players: view.held.map((_, seat) => playerAt(view, roster, seat)),
});

export function notesOf({ seats }: Words, note: SeatNote | undefined, isAway: boolean): string[] {
  const away = isAway && seats.away;
  if (!note) return away ? [away] : [];
  const { numbers, text } = note;
  const listed = (count: number): string =>
    `✗ ${numbers.slice(0, count).join(' ')}${count < numbers.length ? '…' : ''}`;
  const forms = [
    dotted(away, text),
    dotted(away, listed(numbers.length)),
    ...NUMBERS_ON_CARD.map(listed),
  ];
  return [...new Set(forms)];
}

function tableScene(
  words: Words,
  view: PublicView,
  roster: Roster,
  away: readonly number[],
  count?: HandCount,
): TableScene {
  const { rules } = view;
  const sum = view.history.findLast(isPlay)?.sum;
  return {
    ...boardScene(words, view),
    ends: endScenes(view),
    seats: view.held.map((held, seat) => ({
      ...playerAt(view, roster, seat),
      held,
      isTurn: seat === view.turn,
      notes: notesOf(words, noteOn(words, view, seat, count), away.includes(seat)),
    })),
    direction: rules.direction,
    boneyard: showsBoneyard(view) ? { count: view.boneyard, label: words.play.boneyard } : null,
    endsSum: !endScoreOf(rules).showsSum || sum === undefined ? '' : words.play.endsSum(sum),
    emptyBoard: words.play.emptyBoard,
  };
}

export const tablePicture = (
  words: Words,
  view: PublicView,
  roster: Roster,
  away: readonly number[],
): Picture => ({
  kind: 'table',
  scene: tableScene(words, view, roster, away),
  alt: sentences(
    describeBoard(words, view, roster.plain),
    describeSeats(words, view, roster.plain),
  ),
});

export const playableIn = (view: SeatView): Set<Tile> =>
  new Set(view.moves.filter(isPlay).map((move) => move.tile));

/** No tile has been laid since the reader passed, so still nothing of theirs fits. */
function hasJustPassed({ history, seat }: SeatView): boolean {
  const since = history.slice(history.findLastIndex(isPlay) + 1);
  return since.some((action) => action.seat === seat && action.kind === 'pass');
}

interface HandLook {
  readonly tiles?: readonly Tile[];
  readonly away?: readonly number[];
  readonly lit?: ReadonlySet<Tile>;
  /** The hand's buttons push its text off a small phone, so the picture must say whose turn it is. */
  readonly isTall?: boolean;
  /** What the card of the hand's own seat says in place of a name. */
  readonly you?: string;
  readonly count?: HandCount;
}

export function handPicture(
  words: Words,
  view: SeatView,
  roster: Roster,
  { tiles = view.hand, away = [], lit = playableIn(view), isTall, you, count }: HandLook,
): Extract<Picture, { kind: 'hand' }> {
  return {
    kind: 'hand',
    scene: {
      table: tableScene(words, view, roster, away, count),
      ...(count?.unseen && { unseen: { label: words.counting.unseen, counts: count.unseen } }),
      seat: view.seat,
      you,
      dims: view.turn === view.seat || hasJustPassed(view),
      tiles: tiles.map((tile) => ({
        tile,
        playable: lit.has(tile),
        fresh: view.fresh.includes(tile),
      })),
      ...(view.turn === view.seat && isTall && { prompt: words.play.yourTurn }),
    },
    alt: sentences(
      describeBoard(words, view, roster.plain),
      describeHand(words, view),
      describeSeats(words, view, roster.plain, count),
      tellUnseen(words, count),
    ),
  };
}

interface Showdown {
  readonly hands: Hands;
  readonly headline: (names: Names) => string;
  readonly winners: readonly number[];
  readonly celebration?: string;
  readonly height?: number;
}

/** Such as "9 pips", or "9 pips ×4" once the round's end has doubled the charge twice. */
function countOf(words: Words, view: PublicView, tiles: readonly Tile[], seat: number): string {
  const { rules, result } = view;
  const count = words.pips(handCount(rules, tiles));
  const doublings = (result && awardOf(rules).doublings?.(result, seat)) ?? [];
  return doublings.length > 0 ? `${count} ×${2 ** doublings.length}` : count;
}

/** Every hand face up. Only for a round that is over, or the replay of one. */
export function showdownPicture(
  words: Words,
  view: PublicView,
  roster: Roster,
  showdown: Showdown,
): Picture {
  const { hands, headline, winners, celebration, height } = showdown;
  return {
    kind: 'showdown',
    scene: {
      ...boardScene(words, view),
      headline: headline(range(hands.length).map(nameSlot)),
      celebration,
      height,
      ends: view.result ? [] : endScenes(view),
      hands: range(hands.length).map((seat) => {
        const tiles = at(hands, seat).toSorted(highFirst);
        return {
          ...playerAt(view, roster, seat),
          tiles,
          count: tiles.length > 0 ? countOf(words, view, tiles, seat) : words.result.out,
          winner: winners.includes(seat),
          isTurn: !view.result && seat === view.turn,
        };
      }),
    },
    alt: sentences(
      `${headline(roster.plain)}.`,
      celebration,
      !view.result && describeBoard(words, view, roster.plain),
      keepsScore(view) &&
        `${words.result.score(tellScores(view.rules, view.scores, roster.plain))}.`,
      describeShowdown(words, hands, roster.plain),
    ),
  };
}
