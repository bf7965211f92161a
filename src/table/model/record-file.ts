import { z } from 'zod';
import { FIRST_ISSUE_ONLY } from '../../base/json-limits.ts';
import { at } from '../../base/list.ts';
import { ok, type Result, refuse } from '../../base/result.ts';
import type { Round, RuleName, Rules } from '../../engine/index.ts';
import {
  handSize,
  hashOf,
  hasRoundDouble,
  MAX_ROUNDS,
  MAX_SEATS,
  ORIGINAL_RULES,
  outcomeOf,
  RULE_NAMES,
  ruleOf,
} from '../../engine/index.ts';
import { isWonByResignation, type MatchRecord, type RecordedPlayer } from './record.ts';

// The file that players download. docs/develop/deals.md describes it.

const FORMAT = 'discord-dominoes match';
const VERSION = 1;

const count = z.int().min(0);
const counts = z.array(count);
const words = z.array(z.string().max(20));
const hex256 = z.string().regex(/^[0-9a-f]{64}$/i, 'expected 64 hexadecimal digits');

/** A range limits what a table can ask for. A preset may go beyond it, as `rounds` does. */
function ruleSchema(name: RuleName): z.ZodType {
  const { choices = [], presetOnly = [], range } = ruleOf(name);
  const listed = [...choices, ...presetOnly];
  const kinds = [
    ...(listed.length > 0 ? [z.literal(listed)] : []),
    ...(range ? [z.int().min(range[0])] : []),
  ];
  const schema = kinds.length === 1 ? at(kinds, 0) : z.union(kinds);
  return name in ORIGINAL_RULES ? schema : schema.optional();
}

const rules = z
  .strictObject(Object.fromEntries(RULE_NAMES.map((name) => [name, ruleSchema(name)])))
  .transform((checked) => checked as Rules);

const round = z.object({
  hands: z.array(words),
  boneyard: words,
  starter: count,
  moves: z.array(z.string().max(40)),
  overtime: z.literal(true).optional(),
  result: z.object({ end: z.string(), winners: counts, points: count, pips: counts }).nullable(),
  totals: counts.nullable(),
});

const file = z.object({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  hash: hex256,
  secret: hex256,
  rules,
  order: counts.max(MAX_SEATS),
  cut: z.string().max(1000),
  players: z.array(z.object({ kind: z.string(), name: z.string().optional() })),
  rounds: z.array(round).min(1).max(MAX_ROUNDS),
  scores: counts,
  winners: counts.nullable(),
  resigned: counts.max(MAX_SEATS).optional(),
  wonByResignation: counts.max(MAX_SEATS).optional(),
});

export type RecordFile = z.infer<typeof file>;
export type RecordedRound = RecordFile['rounds'][number];

function playerOf({ person, forgotten }: RecordedPlayer): RecordFile['players'][number] {
  if (person) return { kind: 'person', name: person.name };
  return { kind: forgotten ? 'forgotten' : 'computer' };
}

/** The sides that won by the tiles, whoever held them at the end. Null if it was not played out. */
function winnersOf({ setup, scores, sheet, log }: MatchRecord): readonly number[] | null {
  // Read from the score sheet, since replaying the moves could fail after a fix to the rules.
  const overtime = log.slice(0, sheet.length).some((logged) => logged.overtime) || undefined;
  const round = { number: sheet.length, scores, overtime, result: sheet.at(-1) ?? null } as Round;
  return outcomeOf({ rules: setup.rules, round })?.winners ?? null;
}

function resignationsIn(match: MatchRecord): Pick<RecordFile, 'resigned' | 'wonByResignation'> {
  const resigned = match.players.flatMap((player, seat) => (player.resigned ? seat : []));
  if (resigned.length === 0) return {};
  const won = match.players.flatMap(({ side, standing }) =>
    standing?.result === 'won' ? side : [],
  );
  return { resigned, wonByResignation: isWonByResignation(match) ? [...new Set(won)] : undefined };
}

/** One line for each field, and for each field of a round. */
function layOut(value: object): string {
  return JSON.stringify(value, null, 2).replace(/\[\n[^[\]{}]*\]/g, (list) =>
    list.replace(/,\n\s*/g, ', ').replace(/\n\s*/g, ''),
  );
}

/** The match as JSON text. It names the players, but holds no Discord id. */
export function makeRecord(match: MatchRecord): string {
  const { secret, order, cut } = match.seed;
  const rounds = match.log.map(({ hands, boneyard, starter, moves, overtime }, index) => {
    const { scores: totals = null, ...result } = match.sheet[index] ?? {};
    return { hands, boneyard, starter, moves, overtime, result: totals && result, totals };
  });
  return `${layOut({
    format: FORMAT,
    version: VERSION,
    hash: hashOf(secret),
    secret,
    rules: match.setup.rules,
    order,
    cut,
    players: match.players.map(playerOf),
    rounds,
    scores: match.scores,
    winners: winnersOf(match),
    ...resignationsIn(match),
  })}\n`;
}

function parseJson(text: string): Result<unknown, string> {
  if (text.trim() === '') return refuse('it is empty');
  try {
    return ok(JSON.parse(text));
  } catch (error) {
    return refuse(`it is not JSON (${(error as Error).message})`);
  }
}

/** What would stop the engine from dealing by these rules. */
function unplayable({ rules, order }: RecordFile): string | undefined {
  const size = handSize(rules, order.length);
  if (!size.ok) return `its rules cannot seat ${order.length} (${size.refusal.reason})`;
  const tooLong = hasRoundDouble(rules) && rules.rounds > rules.set + 1;
  return tooLong ? 'its rules have more rounds than the set has doubles' : undefined;
}

/** The refusal says why the text is not a record. */
export function parseRecord(text: string): Result<RecordFile, string> {
  const json = parseJson(text);
  if (!json.ok) return json;
  const label = z.object({ format: z.literal(FORMAT), version: z.number() }).safeParse(json.value);
  if (!label.success) return refuse(`it lacks a "version" and the "format" "${FORMAT}"`);
  if (label.data.version > VERSION) {
    return refuse(`it has version ${label.data.version}, which needs a newer discord-dominoes`);
  }
  const parsed = file.safeParse(json.value, FIRST_ISSUE_ONLY);
  if (!parsed.success) {
    const { path, message } = at(parsed.error.issues, 0);
    return refuse(`${z.core.toDotPath(path)}: ${message}`);
  }
  const fault = unplayable(parsed.data);
  return fault ? refuse(fault) : ok(parsed.data);
}
