import { arg, type Binding, bind, declareButtons } from '../../platform/discord/buttons.ts';
import { answerUnknown, runWithoutBot, sayLimit } from '../../table/index.ts';
import type { BotContext } from '../feature.ts';
import type { Command, Raw, Subcommand } from './command.ts';

export interface Called {
  readonly command: Command;
  readonly sub: Subcommand;
}

export function findCommand(
  commands: readonly Command[],
  name: string,
  subName: string | undefined,
): Called | undefined {
  const command = commands.find((one) => one.name === name);
  const sub = command?.subcommands.find((one) => one.name === subName);
  return command && sub && { command, sub };
}

/** Runs a subcommand, whether it was typed or pressed, unless this user or place may not. */
export function runCommand(
  context: BotContext,
  { command, sub }: Called,
  given: Readonly<Record<string, Raw>>,
): Promise<unknown> {
  const { reply, words, hasBot, resolved } = context;
  // A server can open a command to anyone, and a button outlives its reader's permission.
  if (command.forManagers && !context.isManager)
    return reply.ephemeral(words.refusals.needsManager);
  if (sub.needsBot && !hasBot) return sayLimit(context, words.anywhere.needsBot);
  const refusal = Object.entries(given)
    .map(([name, raw]) => sub.options?.[name]?.refusal?.(raw, words))
    .find(Boolean);
  if (refusal) return reply.ephemeral(refusal);
  const values = Object.fromEntries(
    Object.entries(sub.options ?? {}).map(([name, one]) => [name, one.read(given[name], resolved)]),
  );
  const run = (usable: typeof values): Promise<unknown> => sub.run(context, usable);
  return hasBot ? run(values) : runWithoutBot(context, values, run);
}

/** For a button, which may name a subcommand that no longer exists. */
export function runNamed(
  context: BotContext,
  command: string,
  sub: string,
  given: Readonly<Record<string, Raw>>,
): Promise<unknown> {
  const called = findCommand(context.commands, command, sub);
  return called ? runCommand(context, called, given) : answerUnknown(context);
}

const COMMAND = declareButtons({
  run: { command: arg.text, sub: arg.text, option: arg.text.optional(), value: arg.rest(arg.text) },
});

/**
 * The id of a button that does what typing a subcommand does, with one option at most. A menu
 * names the option alone, and its pick is the value.
 */
export const commandId = (command: string, sub: string, option?: string, value?: Raw): string =>
  COMMAND.run({ command, sub, option, value: value === undefined ? [] : [`${value}`] });

export const commandHandlers: Binding<BotContext>[] = bind(COMMAND, {
  async run(context, { command, sub, option, value }) {
    if (!option) return runNamed(context, command, sub, {});
    const raw = value.join(':') || context.chosen;
    // A menu can be emptied, which asks for nothing.
    return raw && runNamed(context, command, sub, { [option]: raw });
  },
});
