import { at, range } from '../../base/list.ts';
import { leadOf, NEXT_LEADS, type Start } from '../parts/lead.ts';
import { type Hands, type LastRound, type Lead, openRound, type Round } from '../round.ts';
import { effectsOf } from '../rules/index.ts';
import type { Rules } from '../rules.ts';
import { sideCount } from '../sides.ts';
import { pipsOf, type Tile, tilesOf } from '../tile.ts';
import { handSize, tilesInPlay } from './hand-size.ts';
import { type Seed, shuffle } from './shuffle.ts';

/** The tile with which the `lead` rule makes a round open: null for any, undefined for a misdeal. */
export function openingTile(rules: Rules, round: number, hands: Hands): Tile | null | undefined {
  const { fixed, chosen } = leadOf(rules);
  return chosen ? chosen(hands) : (fixed?.(rules, round) ?? null);
}

export const holderOf = (hands: Hands, tile: Tile | null): number =>
  hands.findIndex((hand) => tile !== null && hand.includes(tile));

function drawLots(rules: Rules, seed: Seed, round: number): Start {
  const draws: (number | null)[][] = [];
  let contenders = range(seed.order.length);
  while (contenders.length > 1) {
    const attempt = draws.length;
    const tiles = shuffle(tilesOf(rules.set), rules, seed, { purpose: 'lot', round, attempt });
    const pips = seed.order.map((_, seat) =>
      contenders.includes(seat) ? pipsOf(at(tiles, seat)) : null,
    );
    const most = Math.max(...pips.map((drawn) => drawn ?? 0));
    contenders = contenders.filter((seat) => pips[seat] === most);
    draws.push(pips);
  }
  return { starter: at(contenders, 0), lead: { by: 'lot', draws } };
}

/** Deals a match's first round, or the one after `last`. */
export function dealRound(rules: Rules, seed: Seed, last?: LastRound): Round {
  const seats = seed.order.length;
  const size = handSize(rules, seats);
  if (!size.ok) throw new Error(`Cannot deal: ${size.refusal.reason}`);
  const number = (last?.number ?? 0) + 1;
  const scores = last?.scores ?? range(sideCount(rules, seats)).map(() => 0);
  const tied = last?.result?.finisher === null && { ties: (last.ties ?? 0) + 1 };
  const carried = { ...tied, ...(last?.overtime && { overtime: last.overtime }) };
  const effects = effectsOf(rules);

  let misdeals = 0;
  for (let attempt = 0; ; attempt++) {
    const occasion = { purpose: 'deal', round: number, attempt } as const;
    const boneyard = shuffle(tilesInPlay(rules, number), rules, seed, occasion);
    const hands = range(seats).map(() => boneyard.splice(0, size.value));
    if (effects.some(({ misdealt }) => misdealt?.(hands))) {
      misdeals++;
      continue;
    }
    const inherited = last && NEXT_LEADS[rules.nextLead].start(last, hands);
    const opening = inherited ? null : openingTile(rules, number, hands);
    if (opening === undefined) continue;

    const holder = holderOf(hands, opening);
    const byDouble: Lead = leadOf(rules).chosen
      ? { by: 'highest-double', redeals: attempt - misdeals }
      : { by: 'round-double' };
    const { starter, lead } =
      inherited ??
      (holder >= 0 ? { starter: holder, lead: byDouble } : drawLots(rules, seed, number));
    return openRound(
      rules,
      { hands, boneyard, starter },
      { number, lead: misdeals > 0 ? { ...lead, misdeals } : lead, opening, scores, ...carried },
    );
  }
}
