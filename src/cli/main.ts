#!/usr/bin/env node
import { StoreUnavailable } from '../base/store-unavailable.ts';
import { type Config, loadConfig } from './config.ts';
import { canvasProblem, nativeProblem } from './native-problem.ts';
import { Problem } from './problem.ts';

interface Command {
  readonly usage: string;
  readonly summary: string;
  /** Unset: it parses its own arguments, `--help` included. */
  readonly maxArgs?: number;
  readonly minArgs?: number;
  /** Resolves to the exit status. Each loads its own code, so that small jobs start quickly. */
  run(args: string[]): Promise<number>;
}

/** The settings are checked first, since the bot's code takes a while to load. */
const configured =
  (run: (config: Config, file: string) => Promise<number>): Command['run'] =>
  async ([file = '']) =>
    run(await loadConfig(), file);

const needingCanvas = (run: (config: Config) => Promise<number>): Command['run'] =>
  configured((config) => {
    const problem = canvasProblem();
    if (problem) throw problem;
    return run(config);
  });

const COMMANDS: Record<string, Command> = {
  start: {
    usage: 'start',
    summary: 'Run the bot. Without DISCORD_TOKEN, run the playground',
    maxArgs: 0,
    run: needingCanvas(async (config) => (await import('./start.ts')).start(config)),
  },
  playground: {
    usage: 'playground',
    summary: 'Play in a browser, against a local stand-in for Discord',
    maxArgs: 0,
    run: needingCanvas(async (config) => (await import('./playground.ts')).playground(config)),
  },
  doctor: {
    usage: 'doctor',
    summary: 'Check the token, commands, store and fonts, and change nothing',
    maxArgs: 0,
    run: configured(async (config) => (await import('./doctor.ts')).doctor(config)),
  },
  backup: {
    usage: 'backup FILE',
    summary: 'Save the whole store to a new file',
    maxArgs: 1,
    minArgs: 1,
    run: configured(async (config, file) => (await import('./backup.ts')).backup(config, file)),
  },
  restore: {
    usage: 'restore FILE',
    summary: 'Fill an empty store from a backup',
    maxArgs: 1,
    minArgs: 1,
    run: configured(async (config, file) => (await import('./backup.ts')).restore(config, file)),
  },
  referee: {
    usage: 'referee [FILE]',
    summary: 'Judge recorded rounds, one JSON object a line',
    maxArgs: 1,
    run: async ([file]) => (await import('./referee.ts')).referee(file),
  },
  verify: {
    usage: 'verify FILE [--hash H]',
    summary: 'Check the deals, moves and scores of a downloaded match',
    run: async (args) => (await import('./verify.ts')).verify(args),
  },
  arena: {
    usage: 'arena [OPTIONS]',
    summary: 'Measure computer players against each other',
    run: async (args) => (await import('./arena.ts')).arena(args),
  },
};

const USAGE_STATUS = 2;

const HELP = [
  'Usage: domino COMMAND\n',
  ...Object.values(COMMANDS).map(({ usage, summary }) => `  ${usage.padEnd(24)}${summary}`),
  '\nSettings come from the environment and from .env in the current folder.',
].join('\n');

const isHelp = (arg: string | undefined): boolean => arg === '--help' || arg === '-h';

async function main([name = 'help', ...args]: string[]): Promise<number> {
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (name === 'help' || isHelp(name) || (command?.maxArgs !== undefined && args.some(isHelp))) {
    console.log(HELP);
    return 0;
  }
  if (!command) {
    console.error(`There is no command "${name}". There are ${Object.keys(COMMANDS).join(', ')}.`);
    return USAGE_STATUS;
  }
  if (args.length > (command.maxArgs ?? args.length)) {
    console.error(`Too many arguments. Usage: domino ${command.usage}`);
    return USAGE_STATUS;
  }
  if (args.filter(Boolean).length < (command.minArgs ?? 0)) {
    console.error(`Name a file. Usage: domino ${command.usage}`);
    return USAGE_STATUS;
  }
  try {
    return await command.run(args);
  } catch (error) {
    const isExpected = error instanceof Problem || error instanceof StoreUnavailable;
    const problem = isExpected ? error : nativeProblem(error);
    if (!problem) throw error;
    console.error(problem.message);
    return 1;
  }
}

// A reader such as `head` may stop listening.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  process.exit(error.code === 'EPIPE' ? 0 : 1),
);
process.exitCode = await main(process.argv.slice(2));
