import { isDeepStrictEqual } from 'node:util';
import { at } from '../../base/list.ts';
import { ok, type Result, refuse } from '../../base/result.ts';
import {
  dealRound,
  hashOf,
  outcomeOf,
  type Round,
  replayRound,
  sidesOf,
} from '../../engine/index.ts';
import type { RecordedRound, RecordFile } from '../../table/model/index.ts';

// Like the referee's, these findings are for a terminal: plain English, with seats counted from 0.

/** All of it was recomputed, except resignations, for which there is only the record's word. */
export interface Verified extends Pick<RecordFile, 'resigned' | 'wonByResignation'> {
  readonly hash: string;
  readonly cut: string;
  readonly seats: number;
  readonly rounds: number;
  readonly moves: number;
  /** By side. */
  readonly scores: readonly number[];
  /** Sides. Null if the match stopped before its end. */
  readonly winners: readonly number[] | null;
}

type Claim = readonly [what: string, recorded: unknown, due: unknown];

function firstFalse(claims: readonly Claim[], source: string): string | undefined {
  const claim = claims.find(([, recorded, due]) => !isDeepStrictEqual(recorded, due));
  if (!claim) return undefined;
  const [what, recorded = null, due = null] = claim;
  return `the record has ${JSON.stringify(recorded)} for ${what}, but ${source} ${JSON.stringify(due)}`;
}

const dealClaims = (recorded: RecordedRound, dealt: Round): Claim[] => [
  ['the number of hands', recorded.hands.length, dealt.hands.length],
  ...dealt.hands.map((hand, seat): Claim => [`seat ${seat}'s hand`, recorded.hands[seat], hand]),
  ['the boneyard', recorded.boneyard, dealt.boneyard],
  ['the seat that leads', recorded.starter, dealt.starter],
];

const resultClaims = (recorded: RecordedRound, { result, scores }: Round): Claim[] => [
  ['how the round ended', recorded.result?.end, result?.end],
  ['the winning seats', recorded.result?.winners, result?.winners],
  ['the pips left', recorded.result?.pips, result?.pips],
  ['the points', recorded.result?.points, result?.points],
  ['the totals', recorded.totals, result && scores],
];

function checkRound(
  record: RecordFile,
  recorded: RecordedRound,
  last?: Round,
): Result<Round, string> {
  const { rules, secret, order, cut } = record;
  if (last && !last.result) return refuse('it is dealt before the round before it has ended');
  if (last && outcomeOf({ rules, round: last }))
    return refuse('it comes after the end of the match');

  const dealt = dealRound(rules, { secret, order, cut }, last);
  const misdeal = firstFalse(dealClaims(recorded, dealt), 'the secret, rules, order and cut give');
  if (misdeal) return refuse(misdeal);

  const positions = replayRound(rules, dealt, recorded.moves);
  if (!positions.ok) return positions;
  if (recorded.overtime && !rules.minutes)
    return refuse('time runs out, but the rules set no limit');
  const end = { ...at(positions.value, -1), overtime: recorded.overtime ?? last?.overtime };
  const miscount = firstFalse(resultClaims(recorded, end), 'the moves give');
  return miscount ? refuse(miscount) : ok(end);
}

function impossibleResignation(record: RecordFile): string | undefined {
  const { rules, order, winners, resigned = [], wonByResignation } = record;
  const stranger = resigned.find((seat) => seat >= order.length);
  if (stranger !== undefined) return `seat ${stranger} resigns, but there is no such seat`;
  if (!wonByResignation) return undefined;
  if (resigned.length === 0) return 'it is won by resignation, but nobody resigns';
  if (winners) return 'it is won by resignation, but was played to its end';
  const sides = sidesOf(rules, order.length);
  const gone = wonByResignation.find(
    (side) => !sides[side]?.some((seat) => !resigned.includes(seat)),
  );
  return gone === undefined ? undefined : `side ${gone} wins by resignation, but has nobody left`;
}

/**
 * Recomputes a whole match from its secret, or names the first inconsistency. `shownHash` is the
 * hash as the lobby showed it, in lower case.
 */
export function verifyRecord(record: RecordFile, shownHash?: string): Result<Verified, string> {
  const hash = hashOf(record.secret);
  if (record.hash.toLowerCase() !== hash) {
    return refuse(`the secret's hash is ${hash}, but the record has ${record.hash}`);
  }
  if (shownHash !== undefined && !hash.startsWith(shownHash)) {
    return refuse(`the secret's hash is ${hash}, but the lobby showed ${shownHash}`);
  }
  const seats = record.order.length;
  if (record.players.length !== seats) {
    return refuse(`the record has ${record.players.length} players for ${seats} seats`);
  }

  const ends: Round[] = [];
  for (const recorded of record.rounds) {
    const end = checkRound(record, recorded, ends.at(-1));
    if (!end.ok) return refuse(`round ${ends.length + 1}: ${end.refusal}`);
    ends.push(end.value);
  }

  const round = at(ends, -1);
  const { scores } = round;
  const winners = outcomeOf({ rules: record.rules, round })?.winners ?? null;
  const claims: Claim[] = [
    ['the final scores', record.scores, scores],
    ['the winning sides', record.winners, winners],
  ];
  const fault = firstFalse(claims, 'the rounds give') ?? impossibleResignation(record);
  if (fault) return refuse(fault);
  const moves = record.rounds.flatMap((recorded) => recorded.moves).length;
  const { cut, resigned, wonByResignation } = record;
  const outcome = { scores, winners, resigned, wonByResignation };
  return ok({ hash, cut, seats, rounds: ends.length, moves, ...outcome });
}
