import { MINUTE_MS } from '../../src/base/clock.ts';
import { partitionOf } from '../../src/base/scope.ts';
import type { Match } from '../../src/engine/match.ts';
import type { PresetName } from '../../src/engine/presets/index.ts';
import { ChampionRoles } from '../../src/features/seasons/champion-roles.ts';
import { Fame } from '../../src/features/seasons/fame.ts';
import type { PastKind } from '../../src/features/seasons/model/titles.ts';
import { SEASONS_LISTENER, Seasons } from '../../src/features/seasons/seasons.ts';
import type { Database } from '../../src/platform/store/database.ts';
import { transact } from '../../src/platform/store/transaction.ts';
import type { BoardQuery, PairQuery, RankedRow } from '../../src/records/model/types.ts';
import { Records } from '../../src/records/records.ts';
import type { Finished, MatchRecord, Participant } from '../../src/table/model/record.ts';
import { queueResult } from '../../src/table/store/result-queue.ts';
import { randomMatch, rulesOf } from '../support/games.ts';
import { MemoryDatabase } from '../support/memory-database.ts';
import { collect } from '../support/stores.ts';

export const idOf = (name: string) => `77${Buffer.from(name).toString('hex')}77`;

export const personOf = (name: string) => ({ id: idOf(name), name, username: `${name}_user` });

/**
 * Sides in order of finishing, as in `Ana+Ben > Cleo+Dev`, with `=` for a tie. `cpu` is a computer,
 * `Ana!` was absent at the end, and for `Ana?` the match does not count.
 */
export function seated(result: string): Participant[] {
  const places = result.split(' > ').map((level) => level.split(' = '));
  const sides = places.flat();
  return places.flatMap((level, step) =>
    level.flatMap((side) =>
      side.split('+').map((word): Participant => {
        const name = word.replace(/[!?]/, '');
        const absent = word.endsWith('!');
        const standing = {
          place: absent ? sides.length : places.slice(0, step).flat().length,
          result: absent || step > 0 ? 'lost' : level.length > 1 ? 'tied' : 'won',
        } as const;
        return {
          person: name === 'cpu' ? null : personOf(name),
          side: sides.indexOf(side),
          forgotten: false,
          absent,
          standing: word.endsWith('?') ? null : standing,
        };
      }),
    ),
  );
}

export const SAMPLE = randomMatch(rulesOf('block', { target: 50 }), 2, 1);

export const setupOf = (preset: PresetName, rules = rulesOf(preset)) =>
  ({ preset, house: {}, rules, pace: 'normal', level: 'normal' }) as const;

function finishedOf(match: Match, players: readonly Participant[]): Finished {
  const unrated = players.every((seat) => seat.person) ? null : 'computers';
  return {
    scopeId: '1',
    id: '1',
    endedAt: 0,
    ending: 'played',
    setup: setupOf('block', match.rules),
    players,
    unrated: players.some((seat) => seat.standing) ? unrated : 'unfinished',
    seed: match.seed,
    scores: match.round.scores,
    sheet: match.sheet,
    log: match.log,
  };
}

/** A match as the records would give it back, with a player for each seat. */
export function recordOf(match: Match): MatchRecord {
  const players = seated(match.seed.order.map((seat) => `Zoë ${seat}`).join(' > '));
  return {
    ...finishedOf(match, players),
    players: players.map((seat) => ({ ...seat, forgotten: false, rating: null })),
    voided: false,
    season: 1,
  };
}

/** Such as `Ana+Ben`, with `?` for someone forgotten. */
export const namesOn = ({ people }: RankedRow) =>
  people
    .map((person) => person?.name ?? '?')
    .sort()
    .join('+');

let clubs = 0;

/** A server of its own, on a clock that moves a minute with each match. */
export class Club {
  readonly id = `90${++clubs}09`;
  readonly database: Database;
  readonly records: Records;
  readonly seasons: Seasons;
  readonly fame: Fame;
  readonly championRoles: ChampionRoles;
  now = Date.UTC(2026, 2, 10, 12);
  #matches = 1000;

  constructor(database: Database = new MemoryDatabase()) {
    this.database = database;
    this.records = this.process(database);
    this.seasons = new Seasons(this.records);
    this.fame = new Fame(this.records);
    this.championRoles = new ChampionRoles(database);
  }

  /** Another process, reaching the store through this. */
  process(database: Database) {
    return new Records(database, { now: () => this.now, after: () => () => {} }, [
      SEASONS_LISTENER,
    ]);
  }

  /** Ends a match as a table does, which only queues its result. */
  async finish(result: string, more: Partial<Finished> = {}) {
    this.now += MINUTE_MS;
    const place = { scopeId: this.id, id: `${++this.#matches}`, endedAt: this.now };
    const finished = { ...finishedOf(SAMPLE, seated(result)), ...place, ...more };
    await transact(this.database, partitionOf(this.id), (tx) => queueResult(tx, finished));
    return finished.id;
  }

  async play(result: string, more: Partial<Finished> = {}) {
    return (await this.records.match(this.id, await this.finish(result, more)))!;
  }

  async playAll(...results: string[]) {
    for (const result of results) await this.finish(result);
    await this.records.settle(this.id);
  }

  /** One run of the server's expiry job, whether or not it is due. */
  expire() {
    return this.records.housekeeping.expire(this.id);
  }

  board(query: Partial<BoardQuery> = {}, asker = 'Ana') {
    const whole = { period: 'all', by: 'rating', page: 1, ...query } as const;
    return this.records.leaderboard(this.id, whole, idOf(asker));
  }

  async names(query: Partial<BoardQuery> = {}) {
    return (await this.board(query)).rows.map((row) => row.person.name);
  }

  pairs(query: Partial<PairQuery> = {}, asker = 'Ana') {
    return this.records.pairs(this.id, { period: 'all', page: 1, ...query }, idOf(asker));
  }

  versus(name: string, other: string) {
    return this.records.headToHead(this.id, [idOf(name), idOf(other)]);
  }

  /** The champions of each past season or month, newest first. */
  async champions(kind: PastKind = 'seasons', page = 1) {
    const { rows } = await this.fame.titles(this.id, kind, page);
    return rows.map(({ champions }) => champions.map(namesOn).sort().join(' = '));
  }

  stats(name: string) {
    return this.records.stats(this.id, idOf(name));
  }

  history(name: string, page = 1) {
    return this.records.history(this.id, idOf(name), page);
  }

  /** Every stored thing that mentions this server, a line each. */
  async stored() {
    const items = await collect(this.database.scan(partitionOf(this.id), ''));
    const lines = items.map((item) =>
      item.kind === 'put'
        ? `${item.key} ${item.value}`
        : `${item.index} ${item.member} ${item.score}`,
    );
    return lines.filter((line) => line.includes(this.id)).sort();
  }
}

export const times = <T>(count: number, item: T): T[] => Array(count).fill(item);

export const movesOf = (match: MatchRecord) =>
  match.players.map(({ rating }) => rating && rating.after - rating.before);
