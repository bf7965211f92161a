import { type Choice, type CommandOption, type Described, OPTION } from '../core/command-schema.ts';
import { rolesIn } from '../core/roles.ts';
import type { Suggestion, Suggestions } from '../page/protocol.ts';
import { accountsIn, channelsFor, type Typist } from './command-data.ts';
import {
  type CommandLine,
  type Field,
  isCalled,
  localised,
  nameIn,
  type Runnable,
  runnablesFor,
  splitLine,
} from './command-line.ts';

const BOOLEANS: Choice[] = [
  { name: 'True', value: 'True' },
  { name: 'False', value: 'False' },
];

/** Asks the bot to autocomplete the line; undefined if it does not answer. */
type AskBot = () => Promise<readonly Choice[] | undefined>;

function describe(locale: string, { description, description_localizations }: Described): string {
  return localised(description, description_localizations, locale);
}

function pathOf(locale: string, { command, branches }: Runnable): string {
  return `/${[command, ...branches].map((part) => nameIn(locale, part)).join(' ')}`;
}

function has(text: string, part: string): boolean {
  return text.toLowerCase().includes(part.toLowerCase());
}

function commands(text: string, runnables: readonly Runnable[], locale: string): Suggestions {
  const words = text.slice(1).split(/\s+/);
  const items = runnables
    .filter((one) => words.every((word) => has(`${pathOf(locale, one)} ${pathOf('', one)}`, word)))
    .map((one) => {
      const label = pathOf(locale, one);
      const first = one.leaf.options?.find(({ required }) => required);
      const line = `${label} ${first ? `${nameIn(locale, first)}:` : ''}`;
      return { label, detail: describe(locale, one.leaf), line };
    });
  return { title: items.length ? 'Commands' : 'No commands match', items, unfinished: true };
}

/** The options not used yet whose names start with the line's last word. */
function freeOptions(text: string, { leaf, fields }: CommandLine, locale: string): Suggestion[] {
  const wordAt = text.search(/\S*$/);
  const word = text.slice(wordAt).toLowerCase();
  return (leaf.options ?? [])
    .filter((option) => !fields.some((field) => field.option === option))
    .filter((option) => [option.name, nameIn(locale, option)].some((name) => name.startsWith(word)))
    .map((option) => ({
      label: nameIn(locale, option),
      detail: describe(locale, option),
      line: `${text.slice(0, wordAt)}${nameIn(locale, option)}:`,
    }));
}

function choicesFor(option: CommandOption, { world, channel }: Typist): readonly Choice[] {
  const named = (mark: string, all: readonly { name: string }[]): Choice[] =>
    all.map(({ name }) => ({ name: mark + name, value: mark + name }));
  if (option.type === OPTION.boolean) return BOOLEANS;
  if (option.type === OPTION.user) return named('@', accountsIn(world, channel));
  if (option.type === OPTION.role) return named('@', rolesIn(channel.guild).slice(1));
  if (option.type === OPTION.channel) return named('#', channelsFor(option, channel));
  return option.choices ?? [];
}

async function values(
  text: string,
  field: Field,
  typist: Typist,
  askBot: AskBot,
): Promise<Suggestions> {
  const { option, start, text: typed } = field;
  const { locale } = typist.member;
  const choices = option.autocomplete
    ? await askBot()
    : choicesFor(option, typist).filter((one) => has(`${nameIn(locale, one)} ${one.value}`, typed));
  const items = (choices ?? []).map((one) => ({
    label: nameIn(locale, one),
    detail: '',
    line: `${text.slice(0, start)}${one.value} `,
  }));
  const exact = choices?.some(
    (one) =>
      isCalled(one, typed, locale) || String(one.value).toLowerCase() === typed.toLowerCase(),
  );
  const whenEmpty = option.autocomplete ? 'No options match your search' : '';
  return {
    title: items.length ? 'Options' : choices ? whenEmpty : 'Loading options failed',
    items,
    unfinished: option.autocomplete ? typed === '' : !exact,
    hint: { name: nameIn(locale, option), description: describe(locale, option) },
  };
}

/** What Discord's command picker would offer for a half-typed line. */
export async function suggest(text: string, typist: Typist, askBot: AskBot): Promise<Suggestions> {
  const { locale } = typist.member;
  const runnables = runnablesFor(typist.member, typist.channel, typist.world.commands);
  const line = splitLine(text, runnables, locale);
  if (!line) return commands(text, runnables, locale);
  const field = line.fields.at(-1);
  const items = freeOptions(text, line, locale);
  const afterSpace = /\s$/.test(text);
  const pastValue = field?.text && (afterSpace || (/\s/.test(field.text) && items.length > 0));
  if (field && !pastValue) return values(text, field, typist, askBot);
  const offered = field || afterSpace || line.loose ? items : [];
  return {
    title: offered.length ? 'Options' : '',
    items: offered,
    unfinished: false,
    hint: { name: pathOf(locale, line), description: describe(locale, line.leaf) },
  };
}
