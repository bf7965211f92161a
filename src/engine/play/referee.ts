import { at, range } from '../../base/list.ts';
import { ok, type Result, refuse } from '../../base/result.ts';
import { holderOf, openingTile } from '../deal/deal.ts';
import { handSize, tilesInPlay } from '../deal/hand-size.ts';
import { optionName } from '../house-rules.ts';
import { type RoundLog, type RoundSummary, summaryOf } from '../match.ts';
import { makeMove, parseMove } from '../move.ts';
import { awardOf } from '../parts/award.ts';
import { type Deal, type Lead, openRound, type Round } from '../round.ts';
import { effectsOf } from '../rules/index.ts';
import type { Rules } from '../rules.ts';
import { sideCount } from '../sides.ts';
import type { Tile } from '../tile.ts';
import { applyMove } from './apply.ts';
import { legalMoves } from './legal.ts';

/** Points for a pass, or a charge beyond a hand's pips. `move` is an index into the round's moves. */
export interface Extra {
  readonly move: number;
  readonly seat: number;
  readonly rule: string;
  readonly points: number;
}

export interface Ruling {
  readonly legal: readonly (readonly string[])[];
  readonly scored: readonly number[];
  /** Left out when there are none. */
  readonly extras?: readonly Extra[];
  readonly result: RoundSummary | null;
}

// The referee's readers are developers, so its findings are plain English and not translated.

function misdeal(rules: Rules, deal: Deal, round: number): string | undefined {
  const { hands, boneyard, starter } = deal;
  const size = handSize(rules, hands.length);
  if (!size.ok) return `these rules cannot deal ${hands.length} hands (${size.refusal.reason})`;
  const expected = tilesInPlay(rules, round);
  const dealt = [...hands.flat(), ...boneyard];
  const stranger = dealt.find((tile) => !expected.includes(tile));
  if (stranger) return `${stranger} is not among the tiles that this round deals`;
  const twice = dealt.find((tile, index) => dealt.indexOf(tile) !== index);
  if (twice) return `${twice} is dealt twice`;
  const missing = expected.find((tile) => !dealt.includes(tile));
  if (missing) return `${missing} is in neither the hands nor the boneyard`;
  const seat = hands.findIndex((hand) => hand.length !== size.value);
  if (seat >= 0) {
    return `seat ${seat} holds ${at(hands, seat).length} tiles, but these rules deal ${size.value}; the house rule "hand" changes that`;
  }
  const redealt = effectsOf(rules).find(({ misdealt }) => misdealt?.(hands));
  if (redealt) return `the rule "${optionName(redealt.rule)}" has these hands dealt again`;
  return hands[starter] ? undefined : `the starter must be a seat from 0 to ${hands.length - 1}`;
}

/** Opens a round from a deal made elsewhere, with the score at nothing. */
function openDeal(rules: Rules, given: Deal, number = 1): Result<Round, string> {
  // Other programs list a tile that is taken out of the set as part of the boneyard.
  const isKept = (tile: Tile): boolean =>
    effectsOf(rules).every(({ leavesOut }) => leavesOut !== tile);
  const deal = { ...given, boneyard: given.boneyard.filter(isKept) };
  const fault = misdeal(rules, deal, number);
  if (fault) return refuse(fault);
  const { hands, boneyard, starter } = deal;
  const opening = openingTile(rules, number, hands);
  if (opening === undefined)
    return refuse('nobody holds a double, so the tiles must be dealt again');
  const holder = holderOf(hands, opening);
  if (holder >= 0 && holder !== starter) {
    return refuse(`seat ${holder} holds ${opening} and must lead, not seat ${starter}`);
  }
  const scores = range(sideCount(rules, hands.length)).map(() => 0);
  const lead: Lead = { by: 'lot', draws: [] };
  return ok(openRound(rules, { hands, boneyard, starter }, { number, lead, opening, scores }));
}

const spell = (rules: Rules, round: Round): string[] =>
  legalMoves(rules, round).map(makeMove).sort();

/** The round before each of these moves and after the last, or what is wrong with the first bad one. */
export function replayRound(
  rules: Rules,
  start: Round,
  moves: readonly string[],
): Result<Round[], string> {
  const positions = [start];
  for (const [index, text] of moves.entries()) {
    const round = at(positions, -1);
    const move = parseMove(text);
    const name = `move ${index + 1} (${text})`;
    if (!move) return refuse(`${name} is not a move: write 6-4, 6-4@6-5, draw or pass`);
    if (round.result) return refuse(`${name} comes after the end of the round`);
    const next = applyMove(rules, round, move);
    if (!next.ok) {
      return refuse(`${name} is illegal: seat ${round.turn} has ${spell(rules, round).join(', ')}`);
    }
    positions.push(next.value);
  }
  return ok(positions);
}

function extrasOf(rules: Rules, { history, result }: Round): Extra[] {
  const forPasses = history.flatMap((action, move) =>
    ((action.kind === 'pass' && action.bonuses) || []).map(({ seat, rule, points }) => ({
      move,
      seat,
      rule: optionName(rule),
      points,
    })),
  );
  const beyondPips = result?.pips.flatMap((pips, seat) => {
    const points = (awardOf(rules).charges?.(result, seat) ?? pips) - pips;
    return points > 0 ? { move: history.length - 1, seat, rule: 'award', points } : [];
  });
  return [...forPasses, ...(beyondPips ?? [])];
}

export function judgeRound(rules: Rules, log: RoundLog, number = 1): Result<Ruling, string> {
  const start = openDeal(rules, log, number);
  if (!start.ok) return start;
  const positions = replayRound(rules, start.value, log.moves);
  if (!positions.ok) return positions;
  const { history, result } = at(positions.value, -1);
  const extras = extrasOf(rules, at(positions.value, -1));
  return ok({
    legal: positions.value.slice(0, -1).map((round) => spell(rules, round)),
    scored: history.map((action) => (action.kind === 'play' ? action.points : 0)),
    ...(extras.length > 0 && { extras }),
    result: result && summaryOf(result),
  });
}
