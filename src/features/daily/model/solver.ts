import { after, endingOf, type Knowledge, turnsOf } from './knowledge.ts';
import { isOurs, ourPips, type Turn, theirPips, YOU } from './line.ts';

/** Why a position is won: one turn of the player's, or every turn that another seat could make. */
export interface Proof {
  /** Empty where the round is over. */
  readonly branches: readonly { readonly turn: Turn; readonly proof: Proof }[];
  /** How many ways the round can go from here. */
  readonly lines: number;
}

const WON: Proof = { branches: [], lines: 1 };

/**
 * The proof with the fewest lines that the player's side wins the round in every deal, whatever the
 * other three play, or null if there is none. A tie is no win. The search is over sets of deals, so
 * the player's later turns depend only on what they will have seen by then.
 */
export function prove(known: Knowledge): Proof | null {
  const ending = endingOf(known);
  if (ending === 'blocked')
    return known.deals.every((deal) => ourPips(deal) < theirPips(deal)) ? WON : null;
  if (ending !== undefined) return isOurs(ending) ? WON : null;
  return known.turn === YOU ? proveOne(known) : proveAll(known);
}

function proveOne(known: Knowledge): Proof | null {
  let best: Proof | null = null;
  for (const turn of turnsOf(known)) {
    const proof = prove(after(known, turn));
    if (proof && (!best || proof.lines < best.lines))
      best = { branches: [{ turn, proof }], lines: proof.lines };
  }
  return best;
}

function proveAll(known: Knowledge): Proof | null {
  const branches = [];
  let lines = 0;
  for (const turn of turnsOf(known)) {
    const proof = prove(after(known, turn));
    if (!proof) return null;
    branches.push({ turn, proof });
    lines += proof.lines;
  }
  return { branches, lines };
}
