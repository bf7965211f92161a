import {
  type APIApplicationCommandBasicOption,
  type APIApplicationCommandOptionChoice,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  type LocalizationMap,
  ApplicationCommandOptionType as OptionType,
  PermissionFlagsBits,
  type RESTPutAPIApplicationCommandsJSONBody,
} from 'discord.js';
import type { Row } from '../../platform/delivery/index.ts';
import type { Button } from '../../platform/discord/components.ts';
import { PLAYABLE_CHANNELS } from '../../platform/discord/components.ts';
import { type Account, accountIn, type Request } from '../../platform/discord/index.ts';
import type { Person } from '../../table/model/index.ts';
import { en, type Words } from '../../words/en/index.ts';
import { LANGUAGES } from '../../words/languages.ts';
import type { BotContext, CommandContext } from '../feature.ts';

/** A text in whichever language is asked for. */
export type Phrase = (words: Words) => string;

export type Raw = string | number | boolean;
type Resolved = Request['resolved'];
export type Suggestion = APIApplicationCommandOptionChoice<string>;

/** An option of a subcommand: how Discord is told of it, and how its value is read. */
export interface Option<Value> {
  readonly definition: object;
  read(raw: Raw | undefined, resolved: Resolved): Value;
  /** Why a typed value cannot be read, if it cannot. The command is then not run. */
  refusal?(raw: Raw, words: Words): string | undefined;
  /** Gets what has been typed into this option, and the other options as they stand. */
  suggest?(
    context: CommandContext,
    typed: string,
    others: Readonly<Record<string, Raw>>,
  ): Promise<Suggestion[]>;
}

export type Options = Readonly<Record<string, Option<unknown>>>;
export type Values<O extends Options> = { readonly [Name in keyof O]: ReturnType<O[Name]['read']> };

/** The ids for the controls of a setting's page. */
export interface PanelIds<Name extends string = string> {
  /** Runs the setting's command with this option, or with none. A menu leaves out the value. */
  set(option?: Name, value?: Raw): string;
  /** For the page's nth menu whose pick opens a part of the setting. */
  part(menu: number): string;
}

export interface SettingView {
  /** A few words, for the panel. */
  readonly value: string;
  readonly hasProblem?: boolean;
  /** The text and controls of the setting's own page. */
  readonly text: string;
  readonly rows: readonly Row[];
  readonly besideBack?: Button | false;
}

/** How a setting appears in `/domino-admin show`. */
export interface Panel<O extends Options = Options> {
  readonly label: Phrase;
  view(
    context: CommandContext,
    ids: PanelIds<keyof O & string>,
    part?: string,
  ): Promise<SettingView>;
}

/** How a subcommand is offered behind the home screen's `More`. */
interface Shortcut {
  readonly label: Phrase;
  /** The id of a button that asks for the options, where the subcommand cannot run without them. */
  readonly opens?: string;
  isOffered?(request: Request): boolean;
}

export interface Subcommand<O extends Options = Options, Context = BotContext> {
  readonly name: string;
  readonly describe: Phrase;
  readonly options?: O;
  /** A game waits for it, so it is served even when the bot is past its capacity. */
  readonly isPlay?: true;
  /** It is refused in DMs, and in servers without the bot. */
  readonly needsBot?: true;
  readonly more?: Shortcut;
  readonly panel?: Panel<O>;
  run(context: Context, values: Values<O>): Promise<unknown>;
}

/** An entry of a person's Apps menu. */
export interface UserCommand {
  readonly name: string;
  run(context: BotContext, target: Account): Promise<unknown>;
}

export interface Command {
  readonly name: string;
  readonly describe: Phrase;
  readonly forManagers?: boolean;
  readonly subcommands: readonly Subcommand[];
  /** These are offered wherever the command is. */
  readonly userCommands?: readonly UserCommand[];
}

/** Infers the types of a handler's values from the subcommand's options. */
export const subcommand = <O extends Options, Context = CommandContext>(
  definition: Subcommand<O, Context>,
): Subcommand<O, Context> => definition;

const translations = (phrase: Phrase): LocalizationMap =>
  Object.fromEntries(
    LANGUAGES.filter((words) => words !== en).flatMap((words) =>
      words.locales.map((locale) => [locale, phrase(words)]),
    ),
  );

const described = (
  phrase: Phrase,
): { description: string; description_localizations: LocalizationMap } => ({
  description: phrase(en),
  description_localizations: translations(phrase),
});

function option<Value>(
  type: OptionType,
  describe: Phrase,
  more: object,
  read: (raw: Raw, resolved: Resolved) => Value,
): Option<Value | undefined> {
  return {
    definition: { type, ...described(describe), ...more },
    read: (raw, resolved) => (raw === undefined ? undefined : read(raw, resolved)),
  };
}

export const flag = (describe: Phrase): Option<boolean | undefined> =>
  option(OptionType.Boolean, describe, {}, (raw) => `${raw}` === 'true');

export const integer = (
  describe: Phrase,
  [min_value, max_value]: readonly [number, number],
): Option<number | undefined> =>
  option(OptionType.Integer, describe, { min_value, max_value }, Number);

export const text = (
  describe: Phrase,
  max_length: number,
  suggest?: Option<unknown>['suggest'],
): Option<string | undefined> => ({
  ...option(
    OptionType.String,
    describe,
    { max_length, ...(suggest && { autocomplete: true }) },
    String,
  ),
  suggest,
});

/**
 * Whether text is far past its option's limit, which Discord may not apply while it is being typed.
 * It is measured as a search would see it: normalising turns one character into up to eighteen.
 */
export const isTooLong = (option: Option<unknown> | undefined, raw: Raw): boolean =>
  option !== undefined &&
  'max_length' in option.definition &&
  String(raw).normalize('NFKD').length > 2 * Number(option.definition.max_length);

export function choice<const Value extends string | number>(
  describe: Phrase,
  values: readonly Value[],
  nameOf: (words: Words, value: Value) => string,
): Option<Value | undefined> {
  const numeric = values.every((value) => typeof value === 'number');
  const choices = values.map((value) => ({
    name: nameOf(en, value),
    name_localizations: translations((words) => nameOf(words, value)),
    value: numeric ? value : String(value),
  }));
  const type = numeric ? OptionType.Integer : OptionType.String;
  return option(type, describe, { choices }, (raw) =>
    values.find((value) => String(value) === String(raw)),
  );
}

export const member = (describe: Phrase): Option<Person | undefined> =>
  option(OptionType.User, describe, {}, (id, resolved) => accountIn(resolved, `${id}`)?.person);

/** Like `member`, for a handler that must tell bots from people. */
export const account = (describe: Phrase): Option<Account | undefined> =>
  option(OptionType.User, describe, {}, (id, resolved) => accountIn(resolved, `${id}`));

export const channel = (describe: Phrase): Option<string | undefined> =>
  option(OptionType.Channel, describe, { channel_types: PLAYABLE_CHANNELS }, String);

export const role = (describe: Phrase): Option<string | undefined> =>
  option(OptionType.Role, describe, {}, String);

export const required = <Value>(base: Option<Value | undefined>): Option<Value> => ({
  ...base,
  definition: { ...base.definition, required: true },
  read(raw, resolved) {
    const value = base.read(raw, resolved);
    if (value === undefined) throw new Error('Discord left out a required option');
    return value;
  },
});

const IN_SERVERS = {
  contexts: [InteractionContextType.Guild],
  integration_types: [ApplicationIntegrationType.GuildInstall],
};

const ANYWHERE = {
  contexts: [
    InteractionContextType.Guild,
    InteractionContextType.BotDM,
    InteractionContextType.PrivateChannel,
  ],
  integration_types: [
    ApplicationIntegrationType.GuildInstall,
    ApplicationIntegrationType.UserInstall,
  ],
};

/** The commands as Discord's bulk overwrite takes them. It refuses user installs unless enabled. */
export const definitionsOf = (
  commands: readonly Command[],
  hasUserInstalls = false,
): RESTPutAPIApplicationCommandsJSONBody =>
  commands.flatMap(({ name, describe, forManagers, subcommands, userCommands = [] }) => {
    const reach = {
      ...(hasUserInstalls && !forManagers ? ANYWHERE : IN_SERVERS),
      default_member_permissions: forManagers ? String(PermissionFlagsBits.ManageGuild) : null,
    };
    const options = subcommands.map((sub) => ({
      type: OptionType.Subcommand as const,
      name: sub.name,
      ...described(sub.describe),
      options: Object.entries(sub.options ?? {}).map(
        ([optionName, { definition }]) =>
          ({ name: optionName, ...definition }) as APIApplicationCommandBasicOption,
      ),
    }));
    return [
      { name, ...described(describe), type: ApplicationCommandType.ChatInput, ...reach, options },
      ...userCommands.map((one) => ({
        name: one.name,
        type: ApplicationCommandType.User as const,
        ...reach,
      })),
    ];
  });
