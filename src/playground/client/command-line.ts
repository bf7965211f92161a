import {
  type CommandOption,
  type Described,
  isBranch,
  type Named,
  type Translations,
} from '../core/command-schema.ts';
import { isOffered } from '../core/installs.ts';
import type { Channel, Command, Member } from '../core/model.ts';

const FALLBACKS: Readonly<Record<string, string>> = {
  'es-419': 'es-ES',
  'en-GB': 'en-US',
  'en-US': 'en-GB',
};

export function localised(
  base: string,
  translations: Translations | undefined,
  locale: string,
): string {
  return translations?.[locale] ?? translations?.[FALLBACKS[locale] ?? ''] ?? base;
}

export function nameIn(locale: string, { name, name_localizations }: Named): string {
  return localised(name, name_localizations, locale);
}

/** People may type a name as their client shows it, or untranslated. */
export function isCalled(named: Named, typed: string, locale: string): boolean {
  return [named.name, nameIn(locale, named)].some(
    (name) => name.toLowerCase() === typed.toLowerCase(),
  );
}

/** Something that can be run: a command, with the group and subcommand under it if it has any. */
export interface Runnable {
  readonly command: Command;
  readonly branches: readonly CommandOption[];
  readonly leaf: Described;
}

export function runnablesFor(
  member: Member,
  channel: Channel,
  commands: readonly Command[],
): Runnable[] {
  const descend = (command: Command, branches: CommandOption[]): Runnable[] => {
    const leaf = branches.at(-1) ?? command;
    const below = leaf.options?.filter(isBranch) ?? [];
    if (below.length === 0) return [{ command, branches, leaf }];
    return below.flatMap((branch) => descend(command, [...branches, branch]));
  };
  return commands
    .filter((one) => isOffered(one, member, channel))
    .flatMap((one) => descend(one, []));
}

export interface Field {
  readonly option: CommandOption;
  readonly text: string;
  /** Where its text starts in the line. */
  readonly start: number;
}

export interface CommandLine extends Runnable {
  /** Text between the command and its first named option. */
  readonly loose: string;
  readonly fields: readonly Field[];
}

/** Splits `/name sub a:one b:two words`. A value runs until the next option's name. */
export function splitLine(
  line: string,
  runnables: readonly Runnable[],
  locale: string,
): CommandLine | undefined {
  const words = [...line.matchAll(/[^\s/]\S*/g)];
  const runnable = runnables.find(({ command, branches }) =>
    [command, ...branches].every((part, index) => isCalled(part, words[index]?.[0] ?? '', locale)),
  );
  if (!runnable) return undefined;
  const marks = [...line.matchAll(/(?<=\s)([^\s:]+):/g)].flatMap(
    ({ 0: mark, 1: name = '', index }) => {
      const option = runnable.leaf.options?.find((one) => isCalled(one, name, locale));
      return option ? [{ option, index, start: index + mark.length }] : [];
    },
  );
  const restAt = words[runnable.branches.length + 1]?.index ?? line.length;
  return {
    ...runnable,
    loose: line.slice(restAt, marks[0]?.index).trim(),
    fields: marks.map(({ option, start }, at) => {
      return { option, start, text: line.slice(start, marks[at + 1]?.index).trim() };
    }),
  };
}
