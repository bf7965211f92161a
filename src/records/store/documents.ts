import { z } from 'zod';
import type { Person } from '../../base/person.ts';
import { type Scoped, StoredDocument } from '../../platform/store/index.ts';
import type { TableRef } from '../../table/model/index.ts';
import type { Form } from '../model/form.ts';
import type { Lifetime } from '../model/lifetime.ts';
import type {
  Alias,
  DayWins,
  MatchDetail,
  PairsOf,
  Server,
  StoredSummary,
} from '../model/stored.ts';
import type { Board, PastBoard, Tally } from '../model/tally.ts';
import { EMPTY_TALLY } from '../model/tally.ts';
import type { CalendarPeriod } from '../model/types.ts';
import { boardPrefix, dayPrefix, seasonPrefix } from './keys.ts';

interface ByAlias extends Scoped {
  readonly alias: Alias;
}

interface InSeason extends ByAlias {
  readonly season: number;
}

const score = z.tuple([z.number(), z.number(), z.number()]);
const tally = z.object(
  Object.fromEntries(Object.keys(EMPTY_TALLY).map((key) => [key, z.number()])),
);
const feats = z.object({ capicuas: z.int(), blocks: z.int(), shutOuts: z.int() });
const board = z.object({
  season: z.int(),
  month: z.object({ name: z.string(), endsAt: z.number() }).nullable(),
});

export const SERVER = new StoredDocument<Scoped, Server>({
  name: 'server',
  key: () => 'server',
  schema: z.object({ season: z.int(), removedAt: z.number().nullable(), purging: z.boolean() }),
  // Starting again at season 1 would add new results to a past season's board.
  throwsIfDamaged: true,
});

/** The players whom a moderator has taken off the leaderboards. */
export const UNLISTED = new StoredDocument<Scoped, readonly Alias[]>({
  name: 'list of unlisted players',
  key: () => 'unlisted',
  schema: z.array(z.string()),
});

export const PAST_BOARDS = new StoredDocument<Scoped, readonly PastBoard[]>({
  name: 'list of past boards',
  key: () => 'hall',
  schema: z.array(board.extend({ endedAt: z.number() })),
});

export const PERSON = new StoredDocument<ByAlias, Person>({
  name: 'player',
  key: ({ alias }) => `person:${alias}`,
  schema: z.object({ id: z.string(), name: z.string(), username: z.string() }),
});

export const SUMMARY = new StoredDocument<TableRef, StoredSummary>({
  name: 'match summary',
  key: ({ id }) => `summary:${id}`,
  schema: z.object({
    id: z.string(),
    endedAt: z.number(),
    season: z.int(),
    setup: z.object({ preset: z.string(), rules: z.object({}) }),
    scores: z.array(z.number()),
    seats: z.array(z.object({ side: z.int(), alias: z.string().nullable() })),
  }),
});

export const DETAIL = new StoredDocument<TableRef, MatchDetail>({
  name: 'match log',
  key: ({ id }) => `detail:${id}`,
  schema: z.object({
    seed: z.object({}),
    sheet: z.array(z.object({})),
    log: z.array(z.object({})),
    postings: z.array(z.object({ board, changes: z.array(z.tuple([z.string(), tally])) })),
    careers: z.array(z.tuple([z.string(), z.int()])),
    lifetimes: z.array(z.tuple([z.string(), z.object({ tally, feats })])).optional(),
  }),
});

export const TALLY = new StoredDocument<ByAlias & { readonly board: Board }, Tally>({
  name: 'tally',
  key: (ref) => `${boardPrefix(ref.board)}tally:${ref.alias}`,
  schema: tally,
});

/** Released formats fix the word `career` in its key. */
export const FORM = new StoredDocument<InSeason, Form>({
  name: 'season form',
  key: ({ season, alias }) => `${seasonPrefix(season)}career:${alias}`,
  schema: z.object({
    results: z.string(),
    moves: z.array(z.tuple([z.int(), z.number()])),
    partners: z.record(z.string(), score),
    rivals: z.record(z.string(), score),
  }),
});

export const LIFETIME = new StoredDocument<ByAlias, Lifetime>({
  name: 'lifetime record',
  key: ({ alias }) => `lifetime:${alias}`,
  schema: z.object({
    tally,
    feats,
    reviewed: z.array(
      z.object({ id: z.string(), endedAt: z.number(), accuracy: z.number(), judged: z.int() }),
    ),
  }),
});

export const PAIRS_OF = new StoredDocument<InSeason, PairsOf>({
  name: 'list of pairs',
  key: ({ season, alias }) => `${seasonPrefix(season)}pairs-of:${alias}`,
  schema: z.record(z.string(), z.array(z.string())),
});

export const DAY_WINS = new StoredDocument<
  Scoped & { readonly day: CalendarPeriod; readonly lineUp: string },
  DayWins
>({
  name: 'count of wins',
  key: ({ day, lineUp }) => dayPrefix(day) + lineUp,
  schema: z.record(z.string(), z.number()),
});
