import fc from 'fast-check';
import { dealRound } from '../../src/engine/deal/deal.ts';
import { outcomeOf } from '../../src/engine/match.ts';
import { advance } from '../../src/engine/play/apply.ts';
import { legalMoves } from '../../src/engine/play/legal.ts';
import type { Round } from '../../src/engine/round.ts';
import type { Rules } from '../../src/engine/rules.ts';
import { seatView } from '../../src/engine/view.ts';
import { anyGame, dice, pick, seedOf } from '../support/games.ts';

export const viewOf = (rules: Rules, round: Round) => seatView(rules, round, round.turn);

/** Every position of a match's first rounds, played at random, a list for each round. */
export function randomRounds(rules: Rules, seats: number, seed: number, most: number): Round[][] {
  const random = dice(seed);
  const rounds: Round[][] = [];
  let round: Round | undefined;
  do {
    round = dealRound(rules, seedOf(seed, seats), round);
    const positions = [round];
    while (!round.result) {
      round = advance(rules, round, pick(legalMoves(rules, round), random));
      positions.push(round);
    }
    rounds.push(positions);
  } while (rounds.length < most && !outcomeOf({ rules, round }));
  return rounds;
}

/** A position with a move to be made, from the first or second round of any game. */
export const anyPosition = fc.tuple(anyGame, fc.nat()).map(([{ rules, seats, seed }, choice]) => {
  const rounds = randomRounds(rules, seats, seed, 1 + (choice % 2));
  return { rules, seed, round: pick(rounds.at(-1)!.slice(0, -1), dice(choice)) };
});

/** The same round as the seat to move sees it, with all that it cannot see dealt anew. */
export function reshuffled(round: Round, random: () => number): Round {
  const hidden = [...round.hands.filter((_, seat) => seat !== round.turn).flat(), ...round.boneyard]
    .map((tile) => ({ tile, key: random() }))
    .sort((a, b) => a.key - b.key)
    .map(({ tile }) => tile);
  const hands = round.hands.map((hand, seat) =>
    seat === round.turn ? hand.toReversed() : hidden.splice(0, hand.length),
  );
  return { ...round, hands, boneyard: hidden };
}
