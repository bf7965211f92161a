import { z } from 'zod';
import { exceededLimit, FIRST_ISSUE_ONLY } from '../base/json-limits.ts';
import { ok, type Result, refuse } from '../base/result.ts';
import type { Rules, Ruling } from '../engine/index.ts';
import {
  endScoreOf,
  handSize,
  hasRoundDouble,
  judgeRound,
  leadsDouble,
  PRESET_NAMES,
  PRESETS,
  parseHouse,
  parsePreset,
  parseTile,
  resolveRules,
} from '../engine/index.ts';
import { readText } from './read-text.ts';
import { explainRules } from './rule-errors.ts';

const MAX_LINE_CHARS = 2 ** 20;
/** Errors quote the input, which may be of any length. */
const MAX_ERROR_CHARS = 500;

const tile = z.string().transform((text, context) => {
  const parsed = parseTile(text);
  if (!parsed) context.addIssue(`"${text}" is not a tile`);
  return parsed ?? z.NEVER;
});

const ROUND = z.union([z.number(), z.string()]);

const RECORDED = z.object({
  rules: z.string(),
  house: z.record(z.string(), z.unknown()).nullish(),
  round: z.unknown().optional(),
  hands: z.array(z.array(tile)),
  boneyard: z.array(tile).default([]),
  starter: z.int().min(0),
  moves: z.array(z.string()).default([]),
});

function parseLine(line: string): Result<z.infer<typeof RECORDED>, string> {
  const limit = line.length > MAX_LINE_CHARS ? 'it is longer than 1 MB' : exceededLimit(line);
  if (limit) return refuse(`too large for a round: ${limit}`);
  let json: unknown;
  try {
    json = JSON.parse(line);
  } catch {
    return refuse('not JSON: each round must be one JSON object on one line');
  }
  const parsed = RECORDED.safeParse(json, FIRST_ISSUE_ONLY);
  if (parsed.success) return ok(parsed.data);
  const [issue] = parsed.error.issues;
  return refuse(`${issue?.path.join('.') || 'the line'}: ${issue?.message}`);
}

function rulesOf(
  name: string,
  given: Record<string, unknown>,
  seats: number,
): Result<Rules, string> {
  const preset = parsePreset(name);
  if (!preset) return refuse(`There is no game "${name}". There are ${PRESET_NAMES.join(', ')}.`);
  // Where only a double can lead, a lead by lot is the starter's choice among their doubles.
  const leadsAnyDouble = given.lead === 'any-double' && leadsDouble(PRESETS[preset].rules);
  const house = parseHouse(leadsAnyDouble ? { ...given, lead: 'lot' } : given);
  if (!house.ok) return refuse(explainRules(house.refusal));
  // Tables do not choose the lead of these games, but other programs' recordings of them do.
  const { lead, ...others } = house.value;
  const borrowsLead =
    lead !== undefined && (leadsAnyDouble || endScoreOf(PRESETS[preset].rules).scores);
  const rules = resolveRules(preset, borrowsLead ? others : house.value, seats);
  if (!rules.ok) return refuse(explainRules(rules.refusal));
  const size = handSize(rules.value, seats);
  return size.ok
    ? ok(borrowsLead ? { ...rules.value, lead } : rules.value)
    : refuse(explainRules(size.refusal));
}

export function judgeLine(line: string): Result<Ruling, string> {
  const recorded = parseLine(line);
  if (!recorded.ok) return recorded;
  const { round: inHouse, ...house } = recorded.value.house ?? {};
  const rules = rulesOf(recorded.value.rules, house, recorded.value.hands.length);
  if (!rules.ok) return rules;
  const round = Number(ROUND.safeParse(recorded.value.round ?? inHouse ?? 1).data);
  const last = hasRoundDouble(rules.value) ? rules.value.set + 1 : 1;
  if (!Number.isInteger(round) || round < 1 || round > last) {
    return refuse(
      last === 1
        ? 'only games with a double for each round take "round"'
        : `"round" must be from 1 to ${last}`,
    );
  }
  return judgeRound(rules.value, recorded.value, round);
}

/** Prints one line for each round in a file. The exit status is 1 if any line was at fault. */
export async function referee(file: string | undefined): Promise<number> {
  let status = 0;
  let number = 0;
  for (const [line] of (await readText(file)).matchAll(/[^\n]*\n?/g)) {
    number++;
    // Trimming also removes the byte order marks of files that were joined together.
    if (line.trim() === '') continue;
    const verdict = judgeLine(line.trim());
    if (!verdict.ok) status = 1;
    console.log(
      JSON.stringify(
        verdict.ok
          ? verdict.value
          : { error: `line ${number}: ${verdict.refusal.slice(0, MAX_ERROR_CHARS)}` },
      ),
    );
  }
  return status;
}
