import { chunks, sum } from '../../base/list.ts';
import { type Database, findItems } from '../../platform/store/index.ts';
import { lifetimeChangesOf, lifetimesOf, saveLifetime } from '../../records/changes/index.ts';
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

/** Read together, since a remote store's delay would otherwise be paid for each match. */
const BATCH = 50;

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

async function lacksLifetime(tx: RecordTransaction, alias: Alias): Promise<boolean> {
  const [[person], [built]] = await Promise.all([tx.people([alias]), lifetimesOf(tx, [alias])]);
  return Boolean(person) && !built;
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
    const forEach = async <Item, Output>(
      items: readonly Item[],
      work: (tx: RecordTransaction, item: Item) => Promise<Output>,
    ): Promise<Output[]> => {
      const outputs: Output[] = [];
      for (const batch of chunks(items, BATCH))
        outputs.push(
          ...(await RecordTransaction.run(database, scopeId, (tx) =>
            Promise.all(batch.map((item) => work(tx, item))),
          )),
        );
      return outputs;
    };
    // An interrupted upgrade does not read the matches of a finished scope again.
    if (!(await forEach([...seasons.keys()], lacksLifetime)).includes(true)) continue;
    const feats = new Map<Alias, Feats>();
    for (const [alias, more] of (await forEach(matchIds, featsInMatch)).flat())
      feats.set(alias, addFeats(feats.get(alias) ?? NO_FEATS, more, 1));
    await forEach([...seasons], async (tx, [alias, played]) => {
      const [isLacking, ...found] = await Promise.all([
        lacksLifetime(tx, alias),
        ...[...new Set(played)].map((season) => tx.tallies(overall(season), [alias])),
      ]);
      const tallies = found.flat().filter((tally) => tally !== null);
      if (!isLacking || tallies.length === 0) return;
      const lifetime = lifetimeFrom(overSeasons(tallies));
      saveLifetime(tx, alias, { ...lifetime, feats: feats.get(alias) ?? NO_FEATS });
    });
  }
}
