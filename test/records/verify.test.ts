import fc from 'fast-check';
import { expect, test } from 'vitest';
import { outcomeOf, startMatch } from '../../src/engine/match.ts';
import { verifyRecord } from '../../src/records/model/verify.ts';
import { makeRecord, parseRecord, type RecordFile } from '../../src/table/model/record-file.ts';
import { anyGame, must, randomMatch, rulesOf, seedOf } from '../support/games.ts';
import { idOf, recordOf, SAMPLE } from './club.ts';

const TEXT = makeRecord(recordOf(SAMPLE));

function finding(text: string) {
  const record = parseRecord(text);
  const result = record.ok ? verifyRecord(record.value) : record;
  return result.ok ? null : result.refusal;
}

function tampered(change: (record: RecordFile) => unknown) {
  const record = JSON.parse(TEXT);
  change(record);
  return finding(JSON.stringify(record));
}

/** Every copy of a JSON value with one thing in it changed, removed or added. */
function* alterations(value: unknown): Generator<unknown> {
  if (typeof value === 'number') yield* [value + 1, value - 1];
  else if (typeof value === 'boolean') yield !value;
  else if (typeof value === 'string') yield value.replace(/.?$/, value.endsWith('0') ? '1' : '0');
  else if (Array.isArray(value)) {
    yield* [value.slice(0, -1), [...value, value.at(-1)]];
    for (const [at, item] of value.entries()) {
      for (const other of alterations(item)) yield value.with(at, other);
    }
  } else {
    yield null;
    for (const [key, item] of Object.entries(value as object)) {
      for (const other of [undefined, ...alterations(item)]) yield { ...value!, [key]: other };
    }
  }
}

test('the record of any match verifies, with its own scores and winners', () => {
  fc.assert(
    fc.property(anyGame, ({ rules, seats, seed }) => {
      const match = randomMatch({ ...rules, rounds: Math.min(rules.rounds, 2) }, seats, seed);
      expect(must(verifyRecord(must(parseRecord(makeRecord(recordOf(match))))))).toMatchObject({
        scores: match.round.scores,
        winners: outcomeOf(match)!.winners,
      });
    }),
    { numRuns: 10 },
  );
});

test('a match that stopped in a round or between two verifies, without winners', () => {
  const { rules, sheet, log } = SAMPLE;
  const unplayed = recordOf(startMatch(rules, { ...seedOf(5, 2), cut: 'dé "✂"' }));
  const paused = { ...recordOf(SAMPLE), sheet: sheet.slice(0, 1), scores: sheet[0]!.scores };
  const begun = { ...log[1]!, moves: log[1]!.moves.slice(0, 3) };
  const stopped = [unplayed, { ...paused, log: [log[0]!] }, { ...paused, log: [log[0]!, begun] }];
  for (const match of stopped) {
    expect(must(verifyRecord(must(parseRecord(makeRecord(match))))).winners).toBeNull();
  }
});

test('a record names its players but holds no id or username', () => {
  const match = recordOf(randomMatch(rulesOf('block', { target: 0 }), 3, 1));
  const players = match.players.map((seat, number) =>
    number === 0 ? seat : { ...seat, person: null, forgotten: number === 2 },
  );
  const text = makeRecord({ ...match, players });
  expect(JSON.parse(text).players).toEqual([
    { kind: 'person', name: 'Zoë 0' },
    { kind: 'computer' },
    { kind: 'forgotten' },
  ]);
  expect(text).not.toMatch(new RegExp(`${idOf('Zoë 0')}|_user`));
});

test('every single alteration is caught, except to who the players were', () => {
  const short = randomMatch({ ...rulesOf('block', { hand: 3 }), rounds: 2 }, 2, 1);
  const { players, ...checked } = JSON.parse(makeRecord(recordOf(short)));
  const copies = [...alterations(checked)].map((copy) => JSON.stringify({ ...copy!, players }));
  expect(copies.length).toBeGreaterThan(200);
  expect(copies.filter((copy) => finding(copy) === null)).toEqual([]);
});

test.each<[string, (record: RecordFile) => unknown]>([
  ["the secret's hash is", (record) => Object.assign(record, { secret: 'f'.repeat(64) })],
  ["round 1: the record has .* for seat 0's hand", (record) => Object.assign(record, { cut: 'x' })],
  ['round 2: .* for the boneyard', ({ rounds }) => rounds[1]!.boneyard.reverse()],
  ['round 1: .* for the seat that leads', ({ rounds }) => rounds[0]!.starter++],
  ['round 2: move 1 \\(pass\\) is illegal', ({ rounds }) => rounds[1]!.moves.unshift('pass')],
  ['round 1: .* for the points, but the moves give', ({ rounds }) => rounds[0]!.result!.points++],
  ['comes after the end of the match', ({ rounds }) => rounds.push(rounds[0]!)],
  [
    'round 2: it is dealt before the round before it has ended',
    ({ rounds }) => Object.assign(rounds[0]!, { moves: [], result: null, totals: null }),
  ],
  ['for the final scores', ({ scores }) => scores.reverse()],
  ['1 players for 2 seats', ({ players }) => players.pop()],
  ['version 2, which needs a newer', (record) => Object.assign(record, { version: 2 })],
  ['^rounds\\[1\\]\\.moves: ', ({ rounds }) => Object.assign(rounds[1]!, { moves: 3 })],
  ['cannot seat 2', ({ rules }) => Object.assign(rules, { teams: true })],
  ['more rounds than the set', ({ rules }) => Object.assign(rules, { branching: 'trains' })],
])('names the first inconsistency: %s', (expected, change) => {
  expect(tampered(change)).toMatch(new RegExp(expected));
});

test.each([
  ['mexican-train', { chain: true, set: 6, hand: 7 }],
  ['bones', {}],
  ['muggins', {}],
  ['five-up', {}],
  ['bergen', { roundPoints: 2 }],
  ['matador', {}],
] as const)('a downloaded record of %s verifies', (preset, house) => {
  const match = randomMatch(rulesOf(preset, { ...house, rounds: 2 }), 2, 1);
  const verified = must(verifyRecord(must(parseRecord(makeRecord(recordOf(match))))));
  expect(verified).toMatchObject({ scores: match.round.scores });
});
