import {
  addToLifetime,
  featsIn,
  type Lifetime,
  type LifetimeChange,
  NO_FEATS,
  type Reviewed,
  withoutReview,
  withReview,
} from '../model/lifetime.ts';
import type { Alias, MatchDetail, StoredSummary } from '../model/stored.ts';
import { LIFETIME } from '../store/documents.ts';
import type { RecordTransaction } from '../store/transaction.ts';

export const lifetimesOf = (
  { raw, scopeId }: RecordTransaction,
  aliases: readonly Alias[],
): Promise<(Lifetime | null)[]> =>
  LIFETIME.readMany(
    raw,
    aliases.map((alias) => ({ scopeId, alias })),
  );

export const saveLifetime = (
  { raw, scopeId }: RecordTransaction,
  alias: Alias,
  lifetime: Lifetime | null,
): void => LIFETIME.write(raw, { scopeId, alias }, lifetime);

/** What a match added to its players' lifetimes. One from before those were kept counts as it did in its season. */
export function lifetimeChangesOf(
  match: StoredSummary,
  detail: MatchDetail,
): readonly (readonly [Alias, LifetimeChange])[] {
  if (detail.lifetimes) return detail.lifetimes;
  const feats = featsIn({ ...match, ...detail }, match.seats);
  const whole = detail.postings.find(({ board }) => !board.month && !board.preset && !board.pairs);
  return (whole?.changes ?? []).map(([alias, tally]) => [
    alias,
    { tally, feats: feats.get(alias) ?? NO_FEATS },
  ]);
}

/** A forgotten player has no lifetime, and voiding must not create one. */
export async function removeFromLifetimes(
  tx: RecordTransaction,
  match: StoredSummary,
  detail: MatchDetail,
): Promise<void> {
  for (const [alias, change] of lifetimeChangesOf(match, detail)) {
    const [lifetime] = await lifetimesOf(tx, [alias]);
    if (lifetime)
      saveLifetime(tx, alias, addToLifetime(withoutReview(lifetime, match.id), change, -1));
  }
}

/** Keeps the accuracy of a match that counts for the player, and was played without hints. */
export async function noteReview(
  tx: RecordTransaction,
  userId: string,
  { id, accuracy, judged }: Omit<Reviewed, 'endedAt'>,
): Promise<void> {
  const [[alias], [match]] = await Promise.all([tx.aliases([userId]), tx.summaries([id])]);
  if (!alias || !match || match.voided || match.hinted || match.unrated === 'no-show') return;
  const [lifetime] = await lifetimesOf(tx, [alias]);
  if (lifetime && match.seats.some((seat) => seat.alias === alias && seat.standing))
    saveLifetime(tx, alias, withReview(lifetime, { id, endedAt: match.endedAt, accuracy, judged }));
}
