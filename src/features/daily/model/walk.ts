import { at } from '../../../base/list.ts';
import { after, type Knowledge } from './knowledge.ts';
import type { Turn } from './line.ts';
import type { Proof } from './solver.ts';

/** A place in a proof. */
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
