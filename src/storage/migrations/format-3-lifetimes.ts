import { sum } from '../../base/list.ts';
import { type Database, findItems } from '../../platform/store/index.ts';
import { lifetimeChangesOf, lifetimesOf, saveLifetime } from '../../records/index.ts';
import type { Alias, Feats, Tally } from '../../records/model/index.ts';
import {
  addFeats,
  addTally,
  EMPTY_TALLY,
  lifetimeFrom,
  NO_FEATS,
  overall,
} from '../../records/model/index.ts';
import { RecordTransaction } from '../../records/store/index.ts';

const STORED = /^([^:]+):(?:summary:(.+)|season:(\d+):whole:overall:tally:(.+))$/;

interface Found {
  readonly matchIds: string[];
  readonly seasons: Map<Alias, number[]>;
}

async function findByScope(database: Database, partition: number): Promise<Map<string, Found>> {
  const scopes = new Map<string, Found>();
  const keys = await findItems(
    database,
    partition,
    '',
    (item) => item.kind === 'put' && STORED.exec(item.key),
  );
  for (const [, scopeId = '', matchId, season, alias] of keys) {
    const found: Found = scopes.get(scopeId) ?? { matchIds: [], seasons: new Map() };
    scopes.set(scopeId, found);
    if (matchId) found.matchIds.push(matchId);
    if (alias) found.seasons.set(alias, [...(found.seasons.get(alias) ?? []), Number(season)]);
  }
  return scopes;
}

async function featsInMatch(tx: RecordTransaction, id: string): Promise<[Alias, Feats][]> {
  const [[match], detail] = await Promise.all([tx.summaries([id]), tx.detail(id)]);
  if (!match || !detail || match.voided) return [];
  return lifetimeChangesOf(match, detail).map(([alias, { feats }]) => [alias, feats]);
}

/** Counts add up. Every season's rating began at 1000, so the ratings are averaged, by games. */
function overSeasons(tallies: readonly Tally[]): Tally {
  const total = tallies.reduce((all, one) => addTally(all, one, 1) ?? all, EMPTY_TALLY);
  const weighted = sum(tallies.map(({ strength, games }) => strength * games));
  return {
    ...total,
    strength: Math.round(weighted / Math.max(1, total.games)),
    certainty: Math.max(...tallies.map(({ certainty }) => certainty)),
  };
}

/** Format 3 kept no lifetimes. They are built from the seasons' boards and the matches that remain. */
export async function buildLifetimes(database: Database, partition: number): Promise<void> {
  for (const [scopeId, { matchIds, seasons }] of await findByScope(database, partition)) {
    const feats = new Map<Alias, Feats>();
    for (const id of matchIds) {
      const made = await RecordTransaction.run(database, scopeId, (tx) => featsInMatch(tx, id));
      for (const [alias, more] of made)
        feats.set(alias, addFeats(feats.get(alias) ?? NO_FEATS, more, 1));
    }
    for (const [alias, played] of seasons)
      await RecordTransaction.run(database, scopeId, async (tx) => {
        const [[person], [built], ...found] = await Promise.all([
          tx.people([alias]),
          lifetimesOf(tx, [alias]),
          ...[...new Set(played)].map((season) => tx.tallies(overall(season), [alias])),
        ]);
        const tallies = found.flat().filter((tally) => tally !== null);
        if (!person || built || tallies.length === 0) return;
        const lifetime = lifetimeFrom(overSeasons(tallies));
        saveLifetime(tx, alias, { ...lifetime, feats: feats.get(alias) ?? NO_FEATS });
      });
  }
}
