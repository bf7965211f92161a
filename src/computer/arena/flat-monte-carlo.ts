import { at } from '../../base/list.ts';
import { isPlay } from '../../engine/index.ts';
import { candidatesOf } from '../candidates.ts';
import { DealSampler } from '../fast/deal-sampler.ts';
import { type Evidence, evidenceOf } from '../fast/evidence.ts';
import { PlayerModel } from '../fast/player-model.ts';
import { BURN_IN, hardAssumptions } from '../fast/playouts.ts';
import { FastRound } from '../fast/round.ts';
import { packMove } from '../fast/translate.ts';
import type { Player } from '../players.ts';
import { randomFor } from '../random.ts';
import { Evaluator } from '../search/evaluator.ts';

const PLAYOUTS = 600;
/** A round's result counts this many points, won or lost, on top of those scored. */
const STAKE = 50;
/** Proposals for each hidden tile between deals: enough for each to move about once. */
const THINNING = 1;

/** Without the players' choices, every deal that fits the rules is as likely as any other. */
const certainPart = (evidence: Evidence): Evidence => ({
  ...evidence,
  observations: evidence.observations.map((made) => made.map(({ move }) => ({ move, from: null }))),
});

/**
 * Flat Monte Carlo: each play gets 600 playouts, on deals that fit the passes. In a playout a coin
 * decides between the heaviest tile and any tile. It never draws by choice.
 */
export const flatMonteCarlo: Player = (view) => {
  const plays = candidatesOf(view).filter(isPlay);
  if (plays.length < 2) return plays[0] ?? at(view.moves, 0);
  const random = randomFor(view, 'flat');
  const evidence = certainPart(evidenceOf(view));
  const { rater, priors } = hardAssumptions(view.rules);
  const model = new PlayerModel(rater, random);
  const sampler = new DealSampler(view, evidence, model, random, priors);
  const round = new FastRound(view.rules, view.held.length);
  const evaluator = new Evaluator(view);
  const tallies = plays.map((play) => ({
    play,
    move: packMove(view, evidence.position, play),
    total: 0,
  }));
  sampler.advance(BURN_IN);
  for (let playout = 0; playout < PLAYOUTS; playout++) {
    sampler.advance(THINNING);
    for (const tally of tallies) {
      sampler.lay(round);
      round.make(tally.move);
      model.playOut(round, () => (random.below(2) === 0 ? 'heavy' : 'careless'));
      tally.total += STAKE * (2 * evaluator.won(round) - 1) + evaluator.points(round);
    }
  }
  return tallies.reduce((best, tally) => (tally.total > best.total ? tally : best)).play;
};
