import { parseArgs } from 'node:util';
import { ok, type Result, refuse } from '../base/result.ts';
import type { Contender, Figures, Pair } from '../computer/index.ts';
import { CONTENDER_NAMES, CONTENDERS, figuresOf, pairsOf, timed } from '../computer/index.ts';
import type { House, HouseRule, PresetName, Rules } from '../engine/index.ts';
import {
  DEFAULT_PRESET,
  fewestSeats,
  HOUSE_RULES,
  handSize,
  optionName,
  PRESET_NAMES,
  parseHouse,
  parsePreset,
  resolveRules,
  ruleOf,
} from '../engine/index.ts';
import { explainRules, valuesOf } from './rule-errors.ts';

const MOST_DEALS = 1_000_000;
const BAD_INPUT = 2;

const OPTIONS = {
  rules: { type: 'string', default: DEFAULT_PRESET },
  a: { type: 'string', default: 'hard' },
  b: { type: 'string', default: 'heaviest' },
  deals: { type: 'string', default: '100' },
  seed: { type: 'string', default: '1' },
  players: { type: 'string' },
  json: { type: 'boolean', default: false },
  help: { type: 'boolean', short: 'h', default: false },
} as const;

const HOUSE_OPTIONS = Object.fromEntries(
  HOUSE_RULES.map((rule) => [optionName(rule), { type: 'string' } as const]),
);

const houseHelp = (rule: HouseRule): string =>
  `  --${optionName(rule).padEnd(13)} ${valuesOf(rule)}`;

const HELP = `Usage: domino arena [options]

Plays two computer players against each other, each deal twice with the sides swapped.

  --rules NAME    The preset (default ${OPTIONS.rules.default})
  --a PLAYER      ${CONTENDER_NAMES.join(', ')} (default ${OPTIONS.a.default})
  --b PLAYER      Its opponent (default ${OPTIONS.b.default})
  --deals N       Up to ${MOST_DEALS} (default ${OPTIONS.deals.default})
  --seed TEXT     The same seed gives the same games (default ${OPTIONS.seed.default})
  --players N     Seats, taken by A and B in turn (default: the fewest possible)
  --json          Print the result as one line of JSON

House rules:
${HOUSE_RULES.map(houseHelp).join('\n')}
`;

interface Setup {
  readonly preset: PresetName;
  readonly house: House;
  readonly rules: Rules;
  readonly players: number;
  readonly a: Contender;
  readonly b: Contender;
  readonly deals: number;
  readonly seed: string;
}

type Flags = ReturnType<typeof parseArgs<{ options: typeof OPTIONS }>>['values'];

const SWITCHES = HOUSE_RULES.filter((rule) => ruleOf(rule).choices?.includes(true)).map(
  (rule) => `--${optionName(rule)}`,
);

function readFlags(given: readonly string[]): Result<Flags, string> {
  // parseArgs has no optional values, and `--teams` alone should mean `--teams true`.
  const args = given.map((arg, index) =>
    SWITCHES.includes(arg) && (given[index + 1] ?? '-').startsWith('-') ? `${arg}=true` : arg,
  );
  try {
    return ok(parseArgs({ args, options: { ...HOUSE_OPTIONS, ...OPTIONS } }).values);
  } catch (error) {
    const [cause] = (error as Error).message.split(/\.\s|\n/);
    return refuse(`${cause}. See domino arena --help.`);
  }
}

const unknown = (flag: string, given: string, known: readonly string[]): Result<never, string> =>
  refuse(`--${flag} cannot be ${JSON.stringify(given)}. Choose from ${known.join(', ')}.`);

function readContender(flag: string, text: string): Result<Contender, string> {
  const name = CONTENDER_NAMES.find((known) => known === text.trim().toLowerCase());
  return name ? ok(name) : unknown(flag, text, CONTENDER_NAMES);
}

const wholeNumber = (text: string): number =>
  /^\s*\d+\s*$/.test(text) ? Number(text) : Number.NaN;

function readSetup(flags: Flags): Result<Setup, string> {
  const preset = parsePreset(flags.rules);
  if (!preset) return unknown('rules', flags.rules, PRESET_NAMES);
  const a = readContender('a', flags.a);
  if (!a.ok) return a;
  const b = readContender('b', flags.b);
  if (!b.ok) return b;
  const deals = wholeNumber(flags.deals);
  if (!(deals >= 1 && deals <= MOST_DEALS)) {
    return refuse(`--deals must be a whole number from 1 to ${MOST_DEALS}.`);
  }

  const house = parseHouse(
    Object.fromEntries(Object.entries(flags).filter(([name]) => name in HOUSE_OPTIONS)),
  );
  if (!house.ok) return refuse(explainRules(house.refusal));
  const rules = resolveRules(preset, house.value, Number(flags.players) || 0);
  if (!rules.ok) return refuse(explainRules(rules.refusal));
  const players =
    flags.players === undefined ? fewestSeats(rules.value) : wholeNumber(flags.players);
  if (Number.isNaN(players)) return refuse('--players must be a whole number.');
  const seating = handSize(rules.value, players);
  if (!seating.ok) return refuse(explainRules(seating.refusal));
  return ok({
    preset,
    house: house.value,
    rules: rules.value,
    players,
    a: a.value,
    b: b.value,
    deals,
    seed: flags.seed,
  });
}

const percent = (fraction: number): string => (100 * fraction).toFixed(1);

const roundRate = ({ roundWinRate, ci95 }: Figures): string =>
  `${percent(roundWinRate)}% ±${percent(ci95)}`;

function matchRate({ matches, matchWinRate, matchInterval95 }: Figures): string {
  if (matchWinRate === null || !matchInterval95) return 'none was finished';
  return `${percent(matchWinRate)}% of ${matches} (${matchInterval95.map(percent).join(' to ')})`;
}

/** A terminal gets one line, rewritten at each hundredth; a log gets a line at each tenth. */
function showProgress(pairs: readonly Pair[], deals: number): void {
  const { isTTY } = process.stderr;
  const stride = Math.ceil(deals / (isTTY ? 100 : 10));
  const done = pairs.length === deals;
  if (pairs.length % stride !== 0 && !done) return;
  const line = `${pairs.length}/${deals} deals: ${roundRate(figuresOf(pairs))}`;
  process.stderr.write(isTTY ? `\r\x1b[K${done ? '' : line}` : `${line}\n`);
}

interface Report extends Figures, Omit<Setup, 'preset' | 'rules'> {
  readonly rules: PresetName;
  /** Processor time, over the moves that offered a choice. */
  readonly msPerMove: { readonly a: number; readonly b: number };
}

function run({ preset, rules, ...setup }: Setup): Report {
  const [a, b] = [timed(CONTENDERS[setup.a]), timed(CONTENDERS[setup.b])];
  const duel = pairsOf({ rules, seats: setup.players, a: a.player, b: b.player, seed: setup.seed });
  const pairs: Pair[] = [];
  while (pairs.length < setup.deals) {
    pairs.push(duel.next().value);
    showProgress(pairs, setup.deals);
  }
  return {
    rules: preset,
    ...setup,
    ...figuresOf(pairs),
    msPerMove: { a: a.msPerMove(), b: b.msPerMove() },
  };
}

function describe(report: Report): string {
  const { a, b, msPerMove } = report;
  const house = Object.entries(report.house).map(
    ([rule, value]) => `${optionName(rule as HouseRule)} ${value}`,
  );
  return `${a} against ${b}: ${[report.rules, ...house].join(', ')}, ${report.players} players, seed ${report.seed}
Rounds won     ${roundRate(report)} of ${2 * report.deals}
Matches won    ${matchRate(report)}
Net points     ${report.pointsPerRound.toFixed(2)} a round
Time per move  ${a} ${msPerMove.a.toFixed(2)} ms, ${b} ${msPerMove.b.toFixed(2)} ms
Intervals are 95%, and a tie counts half. Times are processor time, for moves with a choice.`;
}

/** `domino arena`. Returns the exit status. */
export async function arena(args: string[]): Promise<number> {
  const flags = readFlags(args);
  if (flags.ok && flags.value.help) {
    process.stdout.write(HELP);
    return 0;
  }
  const setup = flags.ok ? readSetup(flags.value) : flags;
  if (!setup.ok) {
    process.stderr.write(`${setup.refusal}\n`);
    return BAD_INPUT;
  }
  const report = run(setup.value);
  const json = flags.ok && flags.value.json;
  process.stdout.write(`${json ? JSON.stringify(report) : describe(report)}\n`);
  return 0;
}
