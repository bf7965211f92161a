import { z } from 'zod';
import { allDistinct, flaw, lengthOf, text } from './schema.ts';

export const OPTION = {
  subcommand: 1,
  group: 2,
  string: 3,
  integer: 4,
  boolean: 5,
  user: 6,
  channel: 7,
  role: 8,
  number: 10,
} as const;

const LOCALES =
  `id da de en-GB en-US es-ES es-419 fr hr it lt hu nl no pl pt-BR ro fi sv-SE vi tr cs
  el bg ru uk hi th zh-CN ja zh-TW ko`.split(/\s+/);

export type Translations = Readonly<Record<string, string | null | undefined>> | null;

export interface Named {
  name: string;
  name_localizations?: Translations;
}

export interface Choice extends Named {
  value: string | number;
}

/** What commands, subcommands and options have in common. */
export interface Described extends Named {
  description: string;
  description_localizations?: Translations;
  options?: CommandOption[] | null;
  choices?: Choice[] | null;
}

export interface CommandOption extends Described {
  type: number;
  required?: boolean | null;
  autocomplete?: boolean | null;
  channel_types?: number[] | null;
  min_value?: number | null;
  max_value?: number | null;
  min_length?: number | null;
  max_length?: number | null;
}

function translated(value: z.ZodString): z.ZodType<Translations | undefined> {
  return z.partialRecord(z.enum(LOCALES), value.nullable()).nullish();
}

const name = z
  .string()
  .refine(
    (value) =>
      /^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u.test(value) && value === value.toLowerCase(),
    flaw('APPLICATION_COMMAND_INVALID_NAME', 'Command name is invalid'),
  );

const described = {
  name,
  name_localizations: translated(name),
  description: text(1, 100),
  description_localizations: translated(text(1, 100)),
};

export const choice = z.strictObject({
  name: text(1, 100),
  name_localizations: translated(text(1, 100)),
  value: z.union([text(0, 100), z.number()]),
});

export function fitsType(value: string | number, type: number): boolean {
  if (type === OPTION.integer) return Number.isSafeInteger(value);
  if (type === OPTION.number) return typeof value === 'number';
  return type === OPTION.string && typeof value === 'string';
}

export function isBranch({ type }: CommandOption): boolean {
  return type === OPTION.subcommand || type === OPTION.group;
}

function namesAreDistinct(siblings: readonly Named[]): boolean {
  return LOCALES.every((locale) =>
    allDistinct(
      siblings.flatMap((one) => [
        ...new Set([one.name, one.name_localizations?.[locale] ?? one.name]),
      ]),
    ),
  );
}

function nestsProperly({ type, options }: CommandOption): boolean {
  const children = options ?? [];
  if (type === OPTION.group) return children.every((child) => child.type === OPTION.subcommand);
  return type === OPTION.subcommand ? !children.some(isBranch) : children.length === 0;
}

const option: z.ZodType<CommandOption> = z
  .strictObject({
    ...described,
    type: z.int().min(1).max(11),
    required: z.boolean().nullish(),
    autocomplete: z.boolean().nullish(),
    choices: z.array(choice).max(25).nullish(),
    options: z.lazy(() => options).nullish(),
    channel_types: z.array(z.int()).nullish(),
    min_value: z.number().nullish(),
    max_value: z.number().nullish(),
    min_length: z.int().min(0).max(6000).nullish(),
    max_length: z.int().min(1).max(6000).nullish(),
  })
  .refine(nestsProperly, flaw('APPLICATION_COMMAND_OPTIONS_TYPE_INVALID', 'Invalid nesting'))
  .refine(
    ({ autocomplete, choices }) => !(autocomplete && choices?.length),
    flaw('APPLICATION_COMMAND_OPTION_INVALID', 'Choices and autocomplete exclude each other'),
  )
  .refine(
    ({ type, choices }) => (choices ?? []).every(({ value }) => fitsType(value, type)),
    flaw('APPLICATION_COMMAND_OPTION_INVALID', "Choices must have the option's type"),
  );

const options: z.ZodType<CommandOption[]> = z
  .array(option)
  .max(25)
  .refine(
    namesAreDistinct,
    flaw('APPLICATION_COMMAND_OPTIONS_NAME_DUPLICATE', 'Option names must be unique'),
  )
  .refine(
    (all) =>
      all.every(({ required }, index) => !required || index === 0 || all[index - 1]?.required),
    flaw('APPLICATION_COMMAND_OPTIONS_REQUIRED_INVALID', 'Required options must come first'),
  )
  .refine(
    (all) => all.every(isBranch) || !all.some(isBranch),
    flaw('APPLICATION_COMMAND_OPTIONS_TYPE_INVALID', 'Subcommands exclude other options'),
  );

function longest(base: string, translations: Translations | undefined): number {
  return Math.max(...[base, ...Object.values(translations ?? {})].map(lengthOf));
}

function sizeOf(node: Described): number {
  return [
    longest(node.name, node.name_localizations),
    longest(node.description, node.description_localizations),
    ...(node.choices ?? []).map(
      (one) => longest(one.name, one.name_localizations) + lengthOf(String(one.value)),
    ),
    ...(node.options ?? []).map(sizeOf),
  ].reduce((sum, size) => sum + size);
}

const reach = {
  default_member_permissions: z.string().regex(/^\d+$/).nullish(),
  dm_permission: z.boolean().nullish(),
  contexts: z.array(z.literal([0, 1, 2])).nullish(),
  integration_types: z.array(z.literal([0, 1])).nullish(),
  nsfw: z.boolean().nullish(),
};

const command = z
  .strictObject({
    ...described,
    ...reach,
    type: z.literal(1).nullish(),
    options: options.nullish(),
  })
  .refine(
    (definition) => sizeOf(definition) <= 8000,
    flaw('APPLICATION_COMMAND_TOO_LARGE', 'Command exceeds maximum size (8000)'),
  );

export const USER_COMMAND = 2;

const userCommand = z.strictObject({
  ...reach,
  type: z.literal(USER_COMMAND),
  name: text(1, 32),
  name_localizations: translated(text(1, 32)),
  description: z.literal('').nullish(),
});

export const commandList = (allowsUserInstalls: boolean): z.ZodType<AnyDefinition[]> =>
  z
    .array(
      z
        .discriminatedUnion('type', [command, userCommand])
        .refine(
          ({ integration_types }) => allowsUserInstalls || !integration_types?.includes(1),
          flaw('APPLICATION_COMMAND_INVALID', 'The application does not support user installs'),
        )
        .refine(
          ({ contexts, integration_types }) =>
            !contexts?.includes(2) || integration_types?.includes(1),
          flaw('APPLICATION_COMMAND_INVALID', 'Private channels need a user install'),
        ),
    )
    .max(100)
    .refine(
      (all) => allDistinct(all.map(({ type, name }) => `${type ?? 1}:${name}`)),
      flaw('APPLICATION_COMMANDS_DUPLICATE_NAME', 'Application command names must be unique'),
    );

export type CommandDefinition = z.infer<typeof command>;
export type UserCommandDefinition = z.infer<typeof userCommand>;
type AnyDefinition = CommandDefinition | UserCommandDefinition;
