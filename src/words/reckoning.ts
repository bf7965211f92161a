import { at, sum } from '../base/list.ts';
import type { PublicView, RoundResult, Rules, SheetRow } from '../engine/index.ts';
import {
  atStake,
  awardFor,
  awardOf,
  blockOf,
  blockTieOf,
  endScoreOf,
  gainsOf,
  goalOf,
  highFirst,
  plainAward,
  sideOf,
  sidesOf,
  tileCount,
} from '../engine/index.ts';
import type { Words } from './en/index.ts';
import { say } from './rules-text.ts';
import { type Names, raiseText, scoreCall, tileText } from './story.ts';

// How a round's result came about, in words and sums that a player can check against the tiles.

/** Beyond this a hand's tiles are left to the picture. */
const TILES_LISTED = 8;

/** The name of each side: a player's, or both partners'. */
export const sideNames = (rules: Rules, names: Names): string[] =>
  sidesOf(rules, names.length).map((seats) => seats.map((seat) => names[seat]).join(' & '));

const HOUSE_POINTS = 50;

const housesText = ({ houses }: Rules, score: number): string =>
  houses && score >= HOUSE_POINTS ? ` ${'🏠'.repeat(score / HOUSE_POINTS)}` : '';

export const tellScores = (rules: Rules, scores: readonly number[], names: Names): string =>
  sideNames(rules, names)
    .map((name, side) => `${name}: ${scores[side]}${housesText(rules, at(scores, side))}`)
    .join(' · ');

function tellBlock(
  words: Words,
  rules: Rules,
  { weighed, finisher }: RoundResult,
  names: Names,
): string[] {
  const { result } = words;
  if (weighed.length === 0 || awardOf(rules).charges) return [];
  const least = Math.min(...weighed.map((side) => side.pips));
  const compared = blockOf(rules).judges
    ? [result.compared(weighed.map(({ seat = 0, pips }) => `${names[seat]} (${pips})`))]
    : [];
  if (finisher === null) return [...compared, result.level(least)];
  const side = sideOf(rules, finisher);
  const winners = at(sideNames(rules, names), side);
  const others = weighed.filter((_, other) => other !== side).map((other) => other.pips);
  if (others.includes(least)) {
    return blockTieOf(rules).byTiles
      ? [...compared, result.byTiles(winners, least, at(weighed, side).tiles)]
      : [...compared, result.levelBut(least, say(words.brief, 'blockTie', rules.blockTie))];
  }
  if (compared.length > 0) return compared;
  return !blockOf(rules).pools
    ? [result.byHand(at(names, finisher), least, others)]
    : [result.bySide(winners, least, others)];
}

type Call = Words['calls'][keyof Words['calls']];

const callNamed = ({ calls }: Words, name = ''): Call | undefined =>
  (calls as Record<string, Call>)[name];

/** What the table shouts at this finish, if anything. */
export function cheerOf(words: Words, rules: Rules, result: RoundResult): string | undefined {
  const names = [
    ...result.bonuses.map(({ rule }) => rule),
    awardOf(rules).terms(result, rules).call,
  ];
  return names.map((name) => callNamed(words, name)?.cheer).find(Boolean);
}

/** Such as "19 + 12 − 5 = 26". */
function arithmetic(words: Words, rules: Rules, result: RoundResult): string {
  const { added, taken = [], call } = awardFor(rules, result.end).terms(result, rules);
  const { bonuses } = result;
  const award = result.points - sum(bonuses.map(({ points }) => points));
  const total = sum(added) - sum(taken);
  const plain = plainAward(rules, result);
  const terms = [added.join(' + '), ...taken].join(' − ');
  const shown =
    added.length + taken.length > 1 ? `${terms} = ${String(total).replace('-', '−')}` : terms;
  const steps = [call ? `${shown} (${callNamed(words, call)?.term})` : shown];
  const { divisor = 1 } = awardFor(rules, result.end);
  const rounded = plain * divisor;
  if (total >= 0 && total !== rounded) steps.push(words.result.rounded(rounded));
  if (divisor > 1) steps.push(`${rounded} ÷ ${divisor} = ${plain}`);
  if (total < 0) steps.push(words.result.countsAs(plain));
  const raised = atStake(rules, plain, result.ties);
  if (raised !== plain) steps.push(words.result.raised(raiseText(rules, result.ties), raised));
  if (award !== raised)
    steps.push(scoreCall(words, result.withheld) ?? words.result.countsAs(award));
  const extras = bonuses.map(({ rule, points }) => `+ ${points} ${callNamed(words, rule)?.term}`);
  if (extras.length > 0) steps.push(`${extras.join(' ')} = ${result.points}`);
  return steps.join(', ');
}

function tellAward(words: Words, rules: Rules, result: RoundResult, names: Names): string[] {
  const said = words.result;
  if (awardOf(rules).charges) return [said.charged];
  if (result.reset) return [said.reset];
  if (result.finisher === null || result.end === 'target') return [];
  if (goalOf(rules).overshoots && result.points === 0) return [said.overshot];
  const winners = at(sideNames(rules, names), sideOf(rules, result.finisher));
  return [said.award(winners, arithmetic(words, rules, result))];
}

/** How the round ended and why it went to whom; then what that scored. */
export function tellResult(
  words: Words,
  rules: Rules,
  result: RoundResult,
  names: Names,
): string[] {
  const name = result.finisher === null ? '' : at(names, result.finisher);
  const ending = {
    domino: [words.result.wentOut(name)],
    target: [words.result.reached(name, rules.target)],
    blocked: [words.result.blocked, ...tellBlock(words, rules, result, names)],
  }[result.end];
  return [ending.join(' '), ...tellAward(words, rules, result, names)];
}

/** Such as "6|4 + 3|1 = 14 pips". A tile that counts more than it shows says so. */
export function tellHand(words: Words, rules: Rules, result: RoundResult, seat: number): string {
  const hand = at(result.hands, seat).toSorted(highFirst);
  if (hand.length === 0) return words.result.out;
  const terms = hand.map((tile) =>
    tile === '0-0' && rules.doubleBlank
      ? `${tileText(tile)} (${tileCount(rules, tile)})`
      : tileText(tile),
  );
  const held = hand.length > TILES_LISTED ? words.tiles(hand.length) : terms.join(' + ');
  const count = `${held} = ${words.pips(at(result.pips, seat))}`;
  const { doublings, charges } = awardOf(rules);
  const steps = (doublings?.(result, seat) ?? []).map((why) => `×2 ${words.result.doublings[why]}`);
  return steps.length > 0 ? `${[count, ...steps].join(', ')} = ${charges?.(result, seat)}` : count;
}

/** What the end of a round added to a side's score. */
const closingPoints = (rules: Rules, result: RoundResult, side: number): number =>
  awardOf(rules).charges?.(result, side) ??
  (result.winners.some((seat) => sideOf(rules, seat) === side) ? result.points : 0);

/** A round's sum for each side that scored before its end: with the ends, a pass bonus or a fine. */
function tellTotals(
  { result: { from, roundTotal } }: Words,
  rules: Rules,
  result: RoundResult,
  names: Names,
  earlyOf: (side: number) => number,
): string[] {
  if (result.reset) return [];
  const [during, after] = awardOf(rules).charges
    ? [from.fines, from.hand]
    : [endScoreOf(rules).scores ? from.tile : from.pass, from.award];
  return sideNames(rules, names).flatMap((name, side) => {
    const [early, closing] = [earlyOf(side), closingPoints(rules, result, side)];
    const rest = closing > 0 ? ` + ${closing} ${after} = ${early + closing}` : '';
    return early > 0 ? roundTotal(name, `${early} ${during}${rest}`) : [];
  });
}

/** Those sums for the round on the table, from its moves. */
export function tellRoundTotals(
  words: Words,
  { rules, history }: Pick<PublicView, 'rules' | 'history'>,
  result: RoundResult,
  names: Names,
): string[] {
  const gains = history.flatMap(gainsOf);
  return tellTotals(words, rules, result, names, (side) =>
    sum(gains.map(({ seat, points }) => (sideOf(rules, seat) === side ? points : 0))),
  );
}

/** The same for the sheet's last round. The sheet has no moves, so they scored what `result` did not. */
export function tellSheetTotals(
  words: Words,
  { rules, sheet }: { readonly rules: Rules; readonly sheet: readonly SheetRow[] },
  result: RoundResult,
  names: Names,
): string[] {
  return tellTotals(words, rules, result, names, (side) => {
    const gain = (sheet.at(-1)?.scores[side] ?? 0) - (sheet.at(-2)?.scores[side] ?? 0);
    return gain - closingPoints(rules, result, side);
  });
}
