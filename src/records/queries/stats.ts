import { lifetimesOf } from '../changes/lifetimes.ts';
import { NEW_FORM, type Pairings, seriesOf, streaksOf } from '../model/form.ts';
import { NO_FEATS } from '../model/lifetime.ts';
import { figuresOf, overall, scoreOf } from '../model/tally.ts';
import type { Pairing, Profile, Stats } from '../model/types.ts';
import type { RecordTransaction } from '../store/transaction.ts';

/** Without those who have been forgotten, and in an order that does not depend on past voids. */
async function pairingsOf(tx: RecordTransaction, pairings: Pairings): Promise<Pairing[]> {
  const entries = Object.entries(pairings).sort(([a], [b]) => (a < b ? -1 : 1));
  const people = await tx.people(entries.map(([alias]) => alias));
  return entries.flatMap(([, [games, wins, losses]], index) => {
    const person = people[index];
    return person ? [{ person, games, wins, losses }] : [];
  });
}

const bestPartner = (partners: readonly Pairing[]): Pairing | null =>
  partners.filter(({ wins }) => wins > 0).sort((a, b) => b.wins - a.wins || a.games - b.games)[0] ??
  null;

const chiefRival = (rivals: readonly Pairing[]): Pairing | null =>
  rivals.toSorted((a, b) => b.games - a.games || b.losses - a.losses)[0] ?? null;

export async function statsOf(tx: RecordTransaction, userId: string): Promise<Stats | null> {
  const [{ season }, [alias]] = await Promise.all([tx.server(), tx.aliases([userId])]);
  if (!alias) return null;
  const board = overall(season);
  const [[person], [tally], [stored]] = await Promise.all([
    tx.people([alias]),
    tx.tallies(board, [alias]),
    tx.forms(season, [alias]),
  ]);
  if (!person || !tally) return null;

  const form = stored ?? NEW_FORM;
  const score = scoreOf(tally, 'rating');
  const unlisted = (await tx.unlisted()).includes(alias);
  const ranking = tx.ranking(board, 'rating');
  return {
    person,
    season,
    ...figuresOf(tally),
    ...streaksOf(form),
    unlisted,
    away: tally.games > 0 && tally.away === true,
    rank: score === null || unlisted ? null : 1 + (await ranking.countAbove(score)),
    series: tally.games === 0 ? [] : seriesOf(form, tally.strength),
    partner: bestPartner(await pairingsOf(tx, form.partners)),
    rival: chiefRival(await pairingsOf(tx, form.rivals)),
  };
}

export async function profileOf(tx: RecordTransaction, userId: string): Promise<Profile | null> {
  const [alias] = await tx.aliases([userId]);
  if (!alias) return null;
  const [{ season }, [person], [stored], unlisted, thisSeason] = await Promise.all([
    tx.server(),
    tx.people([alias]),
    lifetimesOf(tx, [alias]),
    tx.unlisted(),
    statsOf(tx, userId),
  ]);
  const lifetime = stored ? figuresOf(stored.tally) : thisSeason;
  if (!person || !lifetime) return null;
  const { feats, reviewed } = stored ?? { feats: NO_FEATS, reviewed: [] };
  return {
    person,
    season,
    unlisted: unlisted.includes(alias),
    lifetime,
    thisSeason,
    feats,
    reviewed,
  };
}
