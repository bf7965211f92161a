import { at } from '../../../base/list.ts';
import type { Pausable } from '../../../base/slices.ts';
import { weekdayOf } from './calendar.ts';
import { hasReason } from './explanation.ts';
import { defeatIn } from './face-up.ts';
import { after, dealsLike, type Knowledge } from './knowledge.ts';
import {
  type Deal,
  type Lay,
  laysOf,
  pipsIn,
  sizeOf,
  type Turn,
  unplayedIn,
  without,
  YOU,
} from './line.ts';
import { type Played, playUntil } from './rounds.ts';
import { type Proof, prove } from './solver.ts';

// Any change here, or in what this file imports, changes the puzzles: see ../README.md.

export interface Mistake {
  readonly lay: Lay;
  /** The deals that it loses to best defence, even with every hand face up. */
  readonly losses: readonly Deal[];
}

/** It holds nothing that the player cannot see, not even the deal from which it was made. */
export interface Puzzle {
  readonly number: number;
  /** By seat, the tiles laid so far. */
  readonly laid: Deal;
  /** All that followed the lead of 6-6. */
  readonly turns: readonly Turn[];
  readonly known: Knowledge;
  readonly answer: Lay;
  /** The proof that the position after the answer is won. */
  readonly proof: Proof;
  /** Every other move. */
  readonly mistakes: readonly Mistake[];
}

type Band = readonly [least: number, most: number];

interface Grade {
  /** How many tiles the player holds. */
  readonly tiles: number;
  /** How many lines the answer's proof has. */
  readonly lines: Band;
  /** The percentage of the deals that the best wrong move loses: the fewer, the better it looks. */
  readonly lost: Band;
}

/** Monday first. `bench/daily.ts` measures how hard each is. */
export const GRADES: readonly Grade[] = [
  { tiles: 2, lines: [1, 29], lost: [70, 100] },
  { tiles: 3, lines: [1, 29], lost: [70, 94] },
  { tiles: 3, lines: [1, 29], lost: [50, 69] },
  { tiles: 3, lines: [1, 29], lost: [35, 49] },
  { tiles: 3, lines: [30, 99], lost: [50, 100] },
  { tiles: 3, lines: [30, 99], lost: [35, 49] },
  { tiles: 3, lines: [100, 999], lost: [35, 49] },
];

const FEWEST_CHOICES = 3;
/** With one deal, nothing would be hidden. */
const FEWEST_DEALS = 2;
/** Nine tiles make at most 1,680 deals, and fit on two lines of a phone. */
const MOST_UNSEEN = 9;

const isIn = ([least, most]: Band, value: number): boolean => value >= least && value <= most;

const isHeaviest = (lay: Lay, others: readonly Lay[]): boolean =>
  others.every(({ tile }) => pipsIn(tile) < pipsIn(lay.tile));

function knowledgeOf({ hands, ends, lacking }: Played): Knowledge | null {
  const isWorthSolving =
    laysOf(hands[YOU], ends).length >= FEWEST_CHOICES &&
    sizeOf(unplayedIn(hands) & ~hands[YOU]) <= MOST_UNSEEN &&
    lacking.some((tiles, seat) => seat !== YOU && tiles !== 0);
  const deals = isWorthSolving ? dealsLike(hands, lacking) : [];
  return deals.length >= FEWEST_DEALS ? { ends, turn: YOU, deals } : null;
}

function* lossesOf(known: Knowledge, lay: Lay): Pausable<Deal[]> {
  const next = after(known, lay);
  const losses: Deal[] = [];
  for (const deal of known.deals) {
    if (defeatIn(next, without(deal, lay.tile))) losses.push(deal);
    yield;
  }
  return losses;
}

function* puzzleIn(number: number, played: Played, grade: Grade): Pausable<Puzzle | null> {
  const known = knowledgeOf(played);
  if (!known) return null;
  const lays = laysOf(played.hands[YOU], played.ends);
  const proofs: (Proof | null)[] = [];
  for (const lay of lays) {
    proofs.push(prove(after(known, lay)));
    yield;
  }
  const [proof, second] = proofs.filter((each) => each !== null);
  if (!proof || second || !isIn(grade.lines, proof.lines)) return null;
  const answer = at(lays, proofs.indexOf(proof));
  const others = lays.filter((lay) => lay !== answer);
  if (isHeaviest(answer, others) || !hasReason({ known, answer, proof })) return null;

  const mistakes: Mistake[] = [];
  for (const lay of others) mistakes.push({ lay, losses: yield* lossesOf(known, lay) });
  const fewestLost = Math.min(...mistakes.map(({ losses }) => losses.length));
  if (!isIn(grade.lost, Math.floor((100 * fewestLost) / known.deals.length))) return null;
  const laid = without(played.dealt, unplayedIn(played.hands));
  return { number, laid, turns: played.turns, known, answer, proof, mistakes };
}

/** The first fair puzzle of its day's grade in an endless series of rounds that the number seeds. */
export function* makePuzzle(number: number): Pausable<Puzzle> {
  const grade = at(GRADES, weekdayOf(number));
  for (let round = 0; ; round++) {
    const played = playUntil(`daily:${number}:${round}`, grade.tiles);
    const puzzle = played && (yield* puzzleIn(number, played, grade));
    if (puzzle) return puzzle;
    yield;
  }
}
