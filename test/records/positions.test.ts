import { expect, test } from 'vitest';
import { range } from '../../src/base/list.ts';
import { dealNextRound, outcomeOf, playMove, startMatch } from '../../src/engine/match.ts';
import { legalMoves } from '../../src/engine/play/legal.ts';
import { PRESET_NAMES } from '../../src/engine/presets/index.ts';
import { positionsOf, replayRound } from '../../src/table/model/positions.ts';
import { dice, must, pick, rulesOf, seedOf } from '../support/games.ts';
import { recordOf, SAMPLE } from './club.ts';

test.each(PRESET_NAMES)('a replay of %s shows the positions that were played', (preset) => {
  const [rules, random] = [{ ...rulesOf(preset), rounds: 4 }, dice(1)];
  let match = startMatch(rules, seedOf(1, 4));
  const played = [[match.round]];
  while (!outcomeOf(match)) {
    if (match.round.result) played.push([]);
    match = match.round.result
      ? dealNextRound(match)
      : must(playMove(match, pick(legalMoves(rules, match.round), random)));
    played.at(-1)!.push(match.round);
  }
  expect(JSON.stringify(played.map((_, round) => positionsOf(recordOf(match), round)))).toBe(
    JSON.stringify(played),
  );
});

test('a replay stops at a move that has become illegal, and later rounds are unharmed', () => {
  const [first, second] = SAMPLE.log;
  const log = SAMPLE.log.with(0, { ...first!, moves: first!.moves.with(3, 'draw') });
  const match = { ...recordOf(SAMPLE), log };
  expect(positionsOf(match, 0)).toHaveLength(4);
  const next = positionsOf(match, 1);
  expect(next).toHaveLength(second!.moves.length + 1);
  expect([next[0]!.scores, next.at(-1)!.scores]).toEqual(
    SAMPLE.sheet.slice(0, 2).map((row) => row.scores),
  );
});

test('a replay follows the logged deal even if the secret no longer gives it', () => {
  const match = { ...recordOf(SAMPLE), seed: seedOf(2, 2) };
  expect(positionsOf(match, SAMPLE.log.length - 1).at(-1)!.result).toEqual(SAMPLE.round.result);
});

test('a replay deals each round as it was dealt, after ties and resets too', () => {
  const rules = rulesOf('jamaican', { hand: 2, sixLove: true });
  const met = new Set();
  for (const seed of range(60)) {
    const random = dice(seed + 1);
    let match = startMatch(rules, seedOf(seed, 4));
    const starts = [match.round];
    while (!outcomeOf(match)) {
      const { result, ties } = match.round;
      if (result?.reset) met.add('reset');
      if (ties) met.add('tie');
      match = result
        ? dealNextRound(match)
        : must(playMove(match, pick(legalMoves(rules, match.round), random)));
      if (result) starts.push(match.round);
    }
    const record = recordOf(match);
    expect(starts.map((_, round) => replayRound(record, round).next().value)).toEqual(starts);
  }
  expect([...met].sort()).toEqual(['reset', 'tie']);
});

test('a replay of a late round reads no move of an earlier one', () => {
  const last = SAMPLE.log.length - 1;
  const log = SAMPLE.log.map((round, index) => (index < last ? { ...round, moves: null } : round));
  expect(last).toBeGreaterThan(1);
  expect(positionsOf({ ...recordOf(SAMPLE), log }, last).at(-1)).toEqual(SAMPLE.round);
});

test('a round that was never dealt has no positions', () => {
  for (const round of [-1, 0.5, SAMPLE.log.length]) {
    expect(positionsOf(recordOf(SAMPLE), round)).toEqual([]);
  }
});
