import { sum } from '../../base/list.ts';
import { type Finished, replayRound } from '../../table/model/index.ts';
import type { Alias, StoredSeat } from './stored.ts';
import { addTally, type Sign, type Tally } from './tally.ts';

export const FEATS = ['capicuas', 'blocks', 'shutOuts'] as const;
export type Feats = Readonly<Record<(typeof FEATS)[number], number>>;
export const NO_FEATS: Feats = { capicuas: 0, blocks: 0, shutOuts: 0 };

/** How many reviewed matches are kept for a player: the latest. */
export const MAX_REVIEWED = 30;

/** A match that its player had reviewed. */
export interface Reviewed {
  readonly id: string;
  readonly endedAt: number;
  /** From 0 to 100. */
  readonly accuracy: number;
  /** How many choices the figure rests on. */
  readonly judged: number;
}

/** What one match adds to a player's lifetime. */
export interface LifetimeChange {
  readonly tally: Tally;
  readonly feats: Feats;
}

/** A player's record over all seasons, which players know as their career. */
export interface Lifetime extends LifetimeChange {
  /** Oldest first. */
  readonly reviewed: readonly Reviewed[];
}

export const lifetimeFrom = (tally: Tally): Lifetime => ({ tally, feats: NO_FEATS, reviewed: [] });

export const addFeats = (feats: Feats, change: Feats, sign: Sign): Feats => ({
  capicuas: Math.max(0, feats.capicuas + sign * change.capicuas),
  blocks: Math.max(0, feats.blocks + sign * change.blocks),
  shutOuts: Math.max(0, feats.shutOuts + sign * change.shutOuts),
});

/** Null when the result counts no games. */
export function addToLifetime(
  lifetime: Lifetime,
  change: LifetimeChange,
  sign: Sign,
): Lifetime | null {
  const tally = addTally(lifetime.tally, change.tally, sign);
  return tally && { ...lifetime, tally, feats: addFeats(lifetime.feats, change.feats, sign) };
}

export const withoutReview = (lifetime: Lifetime, id: string): Lifetime => ({
  ...lifetime,
  reviewed: lifetime.reviewed.filter((match) => match.id !== id),
});

export const withReview = (lifetime: Lifetime, match: Reviewed): Lifetime => ({
  ...lifetime,
  reviewed: [...withoutReview(lifetime, match.id).reviewed, match]
    .sort((a, b) => a.endedAt - b.endedAt)
    .slice(-MAX_REVIEWED),
});

/** Each match counts by its number of choices. Null without any. */
export function meanAccuracy(reviewed: readonly Reviewed[]): number | null {
  const choices = sum(reviewed.map(({ judged }) => judged));
  const total = sum(reviewed.map(({ judged, accuracy }) => judged * accuracy));
  return choices > 0 ? Math.round(total / choices) : null;
}

type Played = Pick<Finished, 'setup' | 'seed' | 'sheet' | 'log' | 'ending' | 'scores'>;

/** The seat that made each capicúa that earned a bonus. The score sheet does not say, so rounds are replayed. */
function capicuasIn(match: Played): number[] {
  if (!match.setup.rules.capicua) return [];
  return match.sheet.flatMap(({ end }, round) => {
    const result = end === 'domino' ? [...replayRound(match, round)].at(-1)?.result : null;
    return result?.bonuses.some(({ rule }) => rule === 'capicua') ? (result.finisher ?? []) : [];
  });
}

/** The feats of each player who stayed to the end of the match. */
export function featsIn(match: Played, seats: readonly StoredSeat[]): Map<Alias, Feats> {
  const { setup, ending, sheet, scores } = match;
  const capicuas = capicuasIn(match);
  const blocks = sheet.flatMap(({ end, winners }) => (end === 'blocked' ? winners : []));
  const isWholeMatch = ending === 'played' && setup.rules.rounds !== 1;
  const feats = new Map<Alias, Feats>();
  for (const [seat, { alias, side, standing, absent }] of seats.entries()) {
    if (!alias || !standing || absent) continue;
    const scoredAlone = scores.every((score, each) => score > 0 === (each === side));
    feats.set(alias, {
      capicuas: capicuas.filter((maker) => maker === seat).length,
      blocks: blocks.filter((winner) => winner === seat).length,
      shutOuts: Number(isWholeMatch && standing.result === 'won' && scoredAlone),
    });
  }
  return feats;
}
