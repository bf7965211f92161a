import { at } from '../../../base/list.ts';
import { after, endingOf, type Knowledge, turnsOf } from './knowledge.ts';
import { type Deal, isOurs, type Lay, ourPips, type Turn, theirPips, without } from './line.ts';

/**
 * How the opponents win one deal with every hand face up, although the player and their partner
 * both play their best. Null if they cannot. The losers hold out longest, and the winners are quickest.
 */
export const defeatIn = (known: Knowledge, deal: Deal): Turn[] | null =>
  defeat({ ...known, deals: [deal] });

function defeat(known: Knowledge): Turn[] | null {
  const ending = endingOf(known);
  const deal = at(known.deals, 0);
  if (ending === 'blocked') return theirPips(deal) < ourPips(deal) ? [] : null;
  if (ending !== undefined) return isOurs(ending) ? null : [];

  const ours = isOurs(known.turn);
  let best: Turn[] | null = null;
  for (const turn of turnsOf(known)) {
    const rest = defeat(after(known, turn));
    if (!rest && ours) return null;
    if (rest && (!best || rest.length >= best.length === ours)) best = [turn, ...rest];
  }
  return best;
}

/** One deal that a move loses, played out. */
interface Refutation {
  readonly deal: Deal;
  /** From the move itself on. */
  readonly turns: readonly Turn[];
  readonly end: Knowledge;
}

/** A move can lose over a thousand deals, and a player is waiting, so only a few are compared. */
const DEALS_COMPARED = 12;

/** The shortest defeat among a few of the deals that the move is known to lose. */
export function refute(known: Knowledge, lay: Lay, losses: readonly Deal[]): Refutation {
  const next = after(known, lay);
  const step = Math.ceil(losses.length / DEALS_COMPARED);
  const defeats = losses.flatMap((deal, index) => {
    const rest = index % step === 0 && defeatIn(next, without(deal, lay.tile));
    return rest ? { deal, turns: [lay, ...rest] } : [];
  });
  const { deal, turns } = defeats.reduce((a, b) => (b.turns.length < a.turns.length ? b : a));
  return { deal, turns, end: turns.reduce(after, { ...known, deals: [deal] }) };
}
