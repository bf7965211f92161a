import { at } from '../../../base/list.ts';
import { after, endingOf, type Knowledge, turnsOf } from './knowledge.ts';
import { isOurs, ourPips, type Turn, theirPips, YOU } from './line.ts';

/** Why a position is won: one turn of the player's, or every turn that another seat could make. */
export interface Proof {
  /** Empty where the round is over. */
  readonly branches: readonly { readonly turn: Turn; readonly proof: Proof }[];
  /** How many ways the round can go from here. */
  readonly lines: number;
}

const WON: Proof = { branches: [], lines: 1 };

/**
 * The proof with the fewest lines that the player's side wins the round in every deal, whatever the
 * other three play, or null if there is none. A tie is no win. The search is over sets of deals, so
 * the player's later turns depend only on what they will have seen by then.
 */
export function prove(known: Knowledge): Proof | null {
  const ending = endingOf(known);
  if (ending === 'blocked')
    return known.deals.every((deal) => ourPips(deal) < theirPips(deal)) ? WON : null;
  if (ending !== undefined) return isOurs(ending) ? WON : null;
  return known.turn === YOU ? proveOne(known) : proveAll(known);
}

function proveOne(known: Knowledge): Proof | null {
  let best: Proof | null = null;
  for (const turn of turnsOf(known)) {
    const proof = prove(after(known, turn));
    if (proof && (!best || proof.lines < best.lines))
      best = { branches: [{ turn, proof }], lines: proof.lines };
  }
  return best;
}

function proveAll(known: Knowledge): Proof | null {
  const branches = [];
  let lines = 0;
  for (const turn of turnsOf(known)) {
    const proof = prove(after(known, turn));
    if (!proof) return null;
    branches.push({ turn, proof });
    lines += proof.lines;
  }
  return { branches, lines };
}

/** A position in a proof, and the turns that lead to it. */
export interface Walk {
  /** From the answer on, one for each seat in turn. */
  readonly turns: readonly Turn[];
  readonly known: Knowledge;
  readonly proof: Proof;
}

/** The puzzle's position, the answer, and the proof of the position after it. */
export interface Solution {
  readonly known: Knowledge;
  readonly answer: Turn;
  readonly proof: Proof;
}

const follow = (walk: Walk, { turn, proof }: Proof['branches'][number]): Walk => ({
  turns: [...walk.turns, turn],
  known: after(walk.known, turn),
  proof,
});

const toFork = (walk: Walk): Walk =>
  walk.proof.branches.length === 1 ? toFork(follow(walk, at(walk.proof.branches, 0))) : walk;

/** Goes on from the answer until another seat could do more than one thing, or the round is over. */
export const firstFork = ({ known, answer, proof }: Solution): Walk =>
  toFork({ turns: [answer], known: after(known, answer), proof });

/** Takes these branches at the proof's forks, and stops at the next fork or the round's end. */
export const walkProof = (solution: Solution, path: readonly number[]): Walk | undefined =>
  path.reduce<Walk | undefined>((walk, index) => {
    const branch = walk?.proof.branches[index];
    return walk && branch && toFork(follow(walk, branch));
  }, firstFork(solution));

/** The end of every line from here. */
export const linesFrom = (walk: Walk): Walk[] =>
  walk.proof.branches.length === 0
    ? [walk]
    : walk.proof.branches.flatMap((branch) => linesFrom(follow(walk, branch)));
