import type { Finding, GameChoice, PresetName, Rules } from '../../engine/index.ts';
import {
  awardOf,
  deadRules,
  departures,
  endScoreOf,
  fewestSeats,
  goalOf,
  optionName,
  playedRules,
  ruleOf,
  sizedFor,
  valueIn,
  warningsOf,
} from '../../engine/index.ts';
import { MAX_CONTENT } from '../../platform/delivery/index.ts';
import { linesOnPhone } from '../../platform/discord/index.ts';
import { bold, code, dotted, lines, sentences, small, title } from '../../platform/discord/text.ts';
import type { Words } from '../../words/en/index.ts';
import {
  type Clause,
  clausesOf,
  fullOf,
  goalText,
  say,
  tellBySeats,
} from '../../words/rules-text.ts';
import type { Pace } from '../model/table.ts';
import { TURN_MS } from '../model/timers.ts';

/** The rules in force, and the preset from which they may depart. */
export interface PresetRules {
  readonly preset: PresetName;
  readonly rules: Rules;
}

const TOPICS = ['deal', 'play', 'score'] as const;

export const underlined = (text: string): string => `__${text}__`;

type Stated = Clause & { readonly isHouse: boolean };

/** A rule that is turned off says so, where its own wording would be empty or "Capicúa +0". */
function houseBrief(words: Words, rules: Rules, { rule, brief }: Clause): string {
  const off = (name: string): string => `${name}: ${words.editor.off}`;
  if (!brief) return off(say(words.brief, rule, true));
  const showsZero = valueIn(rules, rule) === 0 && /\b0\b/.test(brief);
  return showsZero ? off(say(words.about, rule, true)) : brief;
}

/** The clauses by topic, and the note that explains the underlining if any is a house rule. */
function topicsOf(
  words: Words,
  { preset, rules }: PresetRules,
  seats?: number,
): [Stated[][], string | false] {
  const changed: readonly string[] = departures(preset, rules, seats);
  const clauses = clausesOf(words, rules, seats).map((clause) => {
    const isHouse = changed.includes(clause.rule);
    return { ...clause, brief: isHouse ? houseBrief(words, rules, clause) : clause.brief, isHouse };
  });
  return [
    TOPICS.map((topic) => clauses.filter((clause) => clause.topic === topic)),
    clauses.some(({ isHouse }) => isHouse) && small(words.rules.houseNote),
  ];
}

/** A clause as a sentence, in its brief form if that is wanted and it has one. */
function sentenceOf({ isHouse, brief, full }: Stated, isBrief: boolean): string {
  const text = (isBrief && brief) || !full ? `${brief}.` : full;
  return isHouse ? underlined(text) : text;
}

/** With many house rules the longest sentences give way to their brief forms, to fit one message. */
function fitted(
  clauses: readonly Stated[],
  textWith: (tell: (clause: Stated) => string) => string,
): string {
  const longestFirst = clauses.toSorted((a, b) => b.full.length - a.full.length);
  for (let count = 0; ; count++) {
    const text = textWith((clause) => sentenceOf(clause, longestFirst.indexOf(clause) < count));
    if (text.length <= MAX_CONTENT || count === clauses.length) return text;
  }
}

/** A rule that is off has no sentence, and is left out unless the table turned it off. */
const inForce = (clauses: readonly Stated[] = []): Stated[] =>
  clauses.filter(({ isHouse, full }) => isHouse || full);

/** The rules in three lines, with house rules marked. */
export function briefRules(words: Words, game: PresetRules, seats?: number): string {
  const [topics, note] = topicsOf(words, game, seats);
  const summaries = topics.map((clauses) =>
    dotted(
      ...clauses.map(({ isHouse, brief, inSummary }) =>
        isHouse ? underlined(brief) : inSummary && brief,
      ),
    ),
  );
  return lines(...summaries, note);
}

export function fullRules(words: Words, game: PresetRules, seats?: number): string {
  const [topics, note] = topicsOf(words, game, seats);
  const bySeats = seats === undefined ? tellBySeats(words, game.preset, game.rules) : [];
  return fitted(topics.flat(), (tell) => {
    const sections = TOPICS.map((topic, index) =>
      lines(bold(words.rules.headings[topic]), sentences(...inForce(topics[index]).map(tell))),
    );
    return lines(title(words.presets[game.preset].name), ...sections, ...bySeats, note);
  });
}

/** Every rule in force. The deal is made for the players, so its rules take one brief line. */
export function guideText(words: Words, game: PresetRules, seats: number): string {
  const { guide } = words;
  const [[deal, play, score], note] = topicsOf(words, game, seats);
  return fitted([...inForce(play), ...inForce(score)], (tell) =>
    lines(
      title(guide.title(words.presets[game.preset].name)),
      sentences(guide.basics, sizedFor(game.rules, seats).boneyard > 0 && guide.boneyard),
      bold(guide.turn),
      ...inForce(play).map((clause) => `- ${tell(clause)}`),
      bold(guide.win),
      ...inForce(score).map((clause) => `- ${tell(clause)}`),
      small(sentences(...inForce(deal).map((clause) => sentenceOf(clause, true)))),
      note,
    ),
  );
}

function aimText({ guide }: Words, rules: Rules): string {
  if (awardOf(rules).charges) return guide.aim.penalty;
  if (endScoreOf(rules).scores) return guide.aim.ends;
  return goalOf(rules).keepsScore ? guide.aim.points : guide.aim.round;
}

/** A plain race leaves out its limit of rounds, which no match comes near. */
export function winText(words: Words, rules: Rules): string {
  const { winsAt, overshoots } = goalOf(rules);
  const isPlainRace = winsAt && !overshoots && rules.rounds === ruleOf('rounds').default;
  const goal = isPlainRace ? words.guide.race(rules.target) : fullOf(words, rules, 'goal');
  return sentences(bold(`${words.guide.win}:`), aimText(words, rules), goal);
}

const typed = ({ rule, value }: Finding<string>): string => code(`${optionName(rule)}:${value}`);

/** Tells the host which house rules are left out and why, and warns of surprises. */
export function houseNotes(words: Words, choice: GameChoice, seated: number): string {
  const said = words.houseRules;
  const rules = playedRules(choice, seated);
  const seats = Math.max(seated, fewestSeats(rules));
  const dead = deadRules(choice, seats);
  const leftOut = [...new Set(dead.map(({ reason }) => reason))].map((reason) => {
    const why = said.because[reason];
    const names = dead.filter((each) => each.reason === reason).map(typed);
    return said.leftOut(names, typeof why === 'string' ? why : why(seats));
  });
  const warnings = warningsOf(choice.preset, rules, seats)
    .filter(({ rule }) => !dead.some((each) => each.rule === rule))
    .map((warning) =>
      said.warnings[warning.reason](warning.reason === 'no-boneyard' ? `${seats}` : typed(warning)),
    );
  return lines(...[...leftOut, ...warnings].map((note) => `⚠️ ${note}`));
}

/** More house rules than this are only counted in a game's line. */
const HOUSE_RULES_NAMED = 3;

/**
 * A game in a line: its gist or its house rules, and its goal. The first warning follows it. Where
 * room is short, `counted` gives only the number of house rules and a warning sign.
 */
export function gameLine(
  words: Words,
  choice: GameChoice,
  seats: number,
  form?: 'counted',
): string {
  const { preset } = choice;
  const rules = playedRules(choice, seats);
  const [topics] = topicsOf(words, { preset, rules }, seats);
  const goal = goalText(words, rules);
  const house = topics.flat().flatMap(({ isHouse, brief }) => (isHouse ? brief : []));
  const [warning] = houseNotes(words, choice, seats).split('\n');
  if (form === 'counted') {
    const count = `${words.buttons.houseRules}: ${house.length}`;
    return dotted(goal, warning ? `⚠️ ${count}` : house.length > 0 && count);
  }
  const others = house.filter((brief) => brief !== goal);
  const unnamed = others.length - HOUSE_RULES_NAMED;
  return lines(
    dotted(
      others.length === 0 && words.presets[preset].gist,
      house.includes(goal) ? underlined(goal) : goal,
      ...others.slice(0, HOUSE_RULES_NAMED).map(underlined),
      unnamed > 0 && words.records.more(unnamed),
    ),
    warning && small(warning),
  );
}

/** What a phone shows above three rows of controls. */
const MOST_SETUP_LINES = 12;

/** The game that would be dealt to so many players now, or only its line if that is too long. */
export function setupText(words: Words, choice: GameChoice, seats: number): string {
  const text = lines(
    briefRules(words, { preset: choice.preset, rules: playedRules(choice, seats) }, seats),
    houseNotes(words, choice, seats),
  );
  return linesOnPhone(text) <= MOST_SETUP_LINES ? text : gameLine(words, choice, seats);
}

export const clockText = (words: Words, pace: Pace): string =>
  words.lobby.clock(words.paces[pace], TURN_MS[pace]);
