import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lay } from '../../src/engine/board.ts';
import { dealNextRound, outcomeOf, playMove, startMatch } from '../../src/engine/match.ts';
import { parseMove } from '../../src/engine/move.ts';
import { layoutOf } from '../../src/engine/parts/layout.ts';
import { advance } from '../../src/engine/play/apply.ts';
import { distinct, waysToPlay } from '../../src/engine/play/choices.ts';
import { hasNumber, tilesOf } from '../../src/engine/tile.ts';
import { publicView, seatView } from '../../src/engine/view.ts';
import { anyGame, dice, must, pick, randomMatch, randomRound } from '../support/games.ts';

// Each property runs over random playable combinations of preset, house rules, set and players.

const forAnyGame = (numRuns: number, check) => fc.assert(fc.property(anyGame, check), { numRuns });

test('every round ends, and every tile exists exactly once throughout', () => {
  forAnyGame(150, ({ rules, seats, seed }) => {
    const whole = tilesOf(rules.set).sort().join();
    const positions = randomRound(rules, seats, seed);
    for (const { hands, boneyard, board } of positions) {
      expect([...hands.flat(), ...boneyard, ...board.map((laid) => laid.tile)].sort().join()).toBe(
        whole,
      );
    }
    expect(positions.at(-1)!.result).not.toBeNull();
  });
});

test('touching halves match, and drawing never takes the reserve', () => {
  forAnyGame(80, ({ rules, seats, seed }) => {
    const positions = randomRound(rules, seats, seed);
    const { board, boneyard } = positions.at(-1)!;
    for (const { tile, parent, joint, on = joint } of board.slice(1)) {
      expect(hasNumber(tile, joint!) && hasNumber(board[parent!]!.tile, on!)).toBe(true);
    }
    expect(boneyard.length).toBeGreaterThanOrEqual(
      Math.min(rules.reserve, positions[0]!.boneyard.length),
    );
  });
});

test('a match ends, and its log replays to the same state', () => {
  forAnyGame(30, ({ rules, seats, seed }) => {
    // Six-love is left to its own scenes: between even sides it goes on for some 93 rounds.
    const match = randomMatch({ ...rules, rounds: Math.min(rules.rounds, 6) }, seats, seed);
    let replayed = startMatch(match.rules, match.seed);
    for (const [index, round] of match.log.entries()) {
      if (index > 0) replayed = dealNextRound(replayed);
      for (const move of round.moves) replayed = must(playMove(replayed, parseMove(move)!));
    }
    expect(replayed).toEqual(match);
    expect(outcomeOf(replayed)!.places).toContain(0);
    expect(JSON.parse(JSON.stringify(match))).toEqual(match);
  });
});

test('changing the hidden tiles never changes what a seat or the public sees', () => {
  forAnyGame(150, ({ rules, seats, seed }) => {
    const random = dice(seed + 1);
    const round = pick(randomRound(rules, seats, seed).slice(0, -1), random);
    const seat = Math.floor(random() * seats);
    const reshuffled = (keep: number | null) => {
      const hidden = [
        ...round.hands.filter((_, other) => other !== keep).flat(),
        ...round.boneyard,
      ];
      const take = (count: number) =>
        Array.from(
          { length: count },
          () => hidden.splice(Math.floor(random() * hidden.length), 1)[0]!,
        );
      const hands = round.hands.map((hand, other) => (other === keep ? hand : take(hand.length)));
      const fresh = round.fresh.map((tiles, other) =>
        other === keep ? tiles : hands[other]!.slice(0, tiles.length),
      );
      return { ...round, hands, fresh, boneyard: take(hidden.length) };
    };
    expect(seatView(rules, reshuffled(seat), seat)).toEqual(seatView(rules, round, seat));
    expect(publicView(rules, reshuffled(null))).toEqual(publicView(rules, round));
  });
});

test('ways of playing a tile that are offered as one leave the same ends and score the same', () => {
  forAnyGame(60, ({ rules, seats, seed }) => {
    const random = dice(seed + 2);
    const round = pick(randomRound(rules, seats, seed).slice(0, -1), random);
    const view = seatView(rules, round, round.turn);
    const outcome = ({ move }) => ({
      scores: advance(rules, round, move).scores,
      ends: layoutOf(rules)
        .ends(lay(round.board, move), seats)
        .flatMap((end) => Array(end.room).fill(`${end.train}:${end.number}`))
        .sort(),
    });
    for (const tile of view.hand) {
      const ways = waysToPlay(view, tile);
      for (const way of ways) {
        expect(outcome(way)).toEqual(
          outcome(distinct(ways).find((offered) => offered.end?.label === way.end?.label)!),
        );
      }
    }
  });
});
