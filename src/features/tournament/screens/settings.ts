import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../../../base/clock.ts';
import { range } from '../../../base/list.ts';
import { momentAt, wallTime, type Zone } from '../../../base/time-zone.ts';
import { PRESET_NAMES } from '../../../engine/index.ts';
import type { Message } from '../../../platform/delivery/index.ts';
import { button, type MenuOption, menu, row } from '../../../platform/discord/components.ts';
import { bold, dotted, lines, sentences, small } from '../../../platform/discord/text.ts';
import { DEFAULT_SETTINGS } from '../../../table/model/index.ts';
import type { Words } from '../../../words/en/index.ts';
import { TOURNAMENT } from '../buttons.ts';
import { MAX_SITTINGS, planFor } from '../model/plan.ts';
import { type Draft, replan } from '../model/replan.ts';
import { LATEST_START_MS, WEEK_MS } from '../model/schedule.ts';
import { FORMATS, KNOCKOUTS, type Tournament } from '../model/tournament.ts';
import { startOf, startText } from './sign-up.ts';
import { gameName, termsText } from './terms.ts';

// The organiser's `Settings`: the tournament as a draft would leave it, and `Confirm`.

const SETTINGS = [
  'rules',
  'format',
  'target',
  'sittings',
  'minutes',
  'knockout',
  'weekly',
] as const;
type Setting = (typeof SETTINGS)[number];

const SHIFTS_MS = [
  5 * MINUTE_MS,
  15 * MINUTE_MS,
  30 * MINUTE_MS,
  HOUR_MS,
  2 * HOUR_MS,
  DAY_MS,
  WEEK_MS,
];
const TARGETS = [50, 100, 150, 200, 250, 300, 500];
const MINUTES = [10, 15, 20, 30, 45, 60];

function valueOptions(words: Words, setting: Setting): MenuOption[] {
  const said = words.tournament;
  const options = <Value>(
    values: readonly Value[],
    label: (value: Value) => string,
  ): MenuOption[] => values.map((value) => ({ label: label(value), value: `${setting}=${value}` }));
  switch (setting) {
    case 'rules': {
      const games = PRESET_NAMES.filter((rules) => planFor({ rules }, DEFAULT_SETTINGS).ok);
      return options(games, (preset) => words.presets[preset].name);
    }
    case 'format':
      return options(FORMATS, (format) => said.formats[format]);
    case 'target':
      return options(TARGETS, String);
    case 'sittings':
      return options(range(MAX_SITTINGS + 1), (n) => (n ? said.sittings(n) : said.someSittings));
    case 'minutes':
      return options(MINUTES, (minutes) => said.timeLimit(minutes * MINUTE_MS));
    case 'knockout':
      return options([0, ...KNOCKOUTS], (n) => (n ? said.knockoutOf(n) : said.settings.noKnockout));
    case 'weekly':
      return options([false, true], (isOn) => (isOn ? said.signUp.weekly : said.settings.once));
  }
}

/** The present, on the server's clocks. */
interface Present {
  readonly now: number;
  readonly zone: Zone;
}

/** A move by whole days keeps the time on the server's clocks. */
function startOptions({ tournament }: Words, start: number, { now, zone }: Present): MenuOption[] {
  const { later, earlier, wait } = tournament.settings;
  const shifted = (ms: number): number =>
    ms % DAY_MS === 0 ? momentAt(wallTime(start, zone) + ms, zone) : start + ms;
  return [...SHIFTS_MS, ...SHIFTS_MS.map((ms) => -ms)]
    .filter((ms) => shifted(ms) - now >= MINUTE_MS && shifted(ms) - now <= LATEST_START_MS)
    .map((ms) => ({
      label: ms > 0 ? later(wait(ms)) : earlier(wait(-ms)),
      value: `start=${Math.floor(shifted(ms) / SECOND_MS)}`,
    }));
}

/** What a change does besides the obvious. */
function consequences({ tournament }: Words, before: Tournament, after: Tournament): string {
  const said = tournament.settings;
  return sentences(
    after.entrants.length > before.entrants.length && said.splitsPairs,
    after.phase !== before.phase && after.entrants.length > 0 && said.needsCheckIn,
    after !== before && before.plan.weekly && after.plan.weekly && said.everyWeek,
  );
}

/** `open` names the setting whose values the second menu offers. Otherwise it offers the settings. */
export function settingsMessage(
  words: Words,
  tournament: Tournament,
  draft: Draft,
  present: Present,
  open?: string,
): Message {
  const { buttons } = words;
  const { now } = present;
  const said = words.tournament.settings;
  const tried = replan(draft)(tournament, now);
  const shown = tried.ok ? tried.value : tournament;
  const args = { tournament: tournament.id, ...draft };
  const setting = SETTINGS.find((name) => name === open);
  const start = draft.start ? Math.max(now, draft.start * SECOND_MS) : startOf(tournament);
  const warning = tried.ok
    ? consequences(words, tournament, shown)
    : words.tournament.refusals[tried.refusal];
  return {
    content: lines(
      bold(words.tournament.title(gameName(words, shown))),
      small(dotted(termsText(words, shown), shown.plan.weekly && words.tournament.signUp.weekly)),
      startText(words, shown),
      warning && small(`⚠️ ${warning}`),
      tried.ok && small(shown === tournament ? said.help : said.confirm),
    ),
    rows: [
      menu(
        TOURNAMENT.plan({ ...args, menu: 0 }),
        startOptions(words, start, present),
        said.startMenu,
      ),
      menu(
        TOURNAMENT.plan({ ...args, menu: 1 }),
        setting
          ? valueOptions(words, setting)
          : SETTINGS.map((value) => ({ label: said.names[value], value })),
        setting ? said.pick(said.names[setting]) : said.settingMenu,
      ),
      row(
        shown !== tournament &&
          button(buttons.confirm, TOURNAMENT.planNow(args), { style: 'green' }),
        button(buttons.back, TOURNAMENT.organise({ tournament: tournament.id })),
      ),
    ],
  };
}
