#!/usr/bin/env node
import { StoreUnavailable } from '../base/store-unavailable.ts';
import { type Config, loadConfig } from './config.ts';
import { canvasProblem, nativeProblem } from './native-problem.ts';
import { Problem } from './problem.ts';
import { VERSION } from './version.ts';

interface Command {
  readonly usage: string;
  readonly summary: string;
  /** Unset: it parses its own arguments, `--help` included. */
  readonly maxArgs?: number;
  /** What its argument must name, if it needs one. */
  readonly needs?: string;
  /** Resolves to the exit status. Each loads its own code, so that small jobs start quickly. */
  run(args: string[]): Promise<number>;
}

/** The settings are checked first, since the bot's code takes a while to load. */
const configured =
  (run: (config: Config, arg: string) => Promise<number>): Command['run'] =>
  async ([arg = '']) =>
    run(await loadConfig(), arg);

const needingCanvas = (run: Parameters<typeof configured>[0]): Command['run'] =>
  configured((config, arg) => {
    const problem = canvasProblem();
    if (problem) throw problem;
    return run(config, arg);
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
    summary: 'Check the token, portal, commands, store and fonts, and change nothing',
    maxArgs: 0,
    run: configured(async (config) => (await import('./doctor.ts')).doctor(config)),
  },
  status: {
    usage: 'status',
    summary: 'Count servers, recent players and games',
    maxArgs: 0,
    run: configured(async (config) => (await import('./status.ts')).status(config)),
  },
  forget: {
    usage: 'forget USER_ID',
    summary: 'Delete a person from every server and chat, for good',
    maxArgs: 1,
    needs: 'a user’s id',
    run: needingCanvas(async (config, id) => (await import('./forget.ts')).forget(config, id)),
  },
  block: {
    usage: 'block [ID]',
    summary: 'Keep a user or a server from the bot. Without an id, list the blocked',
    maxArgs: 1,
    run: configured(async (config, id) => (await import('./block.ts')).block(config, id)),
  },
  unblock: {
    usage: 'unblock ID',
    summary: 'Let a user or a server back',
    maxArgs: 1,
    needs: 'the id of a user or a server',
    run: configured(async (config, id) => (await import('./block.ts')).unblock(config, id)),
  },
  backup: {
    usage: 'backup FILE',
    summary: 'Save the whole store to a new file',
    maxArgs: 1,
    needs: 'a file',
    run: configured(async (config, file) => (await import('./backup.ts')).backup(config, file)),
  },
  restore: {
    usage: 'restore FILE',
    summary: 'Fill an empty store from a backup',
    maxArgs: 1,
    needs: 'a file',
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
  `  ${'--version'.padEnd(24)}Print the version`,
  '\nSettings come from the environment and from .env in the current folder.',
].join('\n');

const isHelp = (arg: string | undefined): boolean => arg === '--help' || arg === '-h';

async function main([name = 'help', ...args]: string[]): Promise<number> {
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (name === 'help' || isHelp(name) || (command?.maxArgs !== undefined && args.some(isHelp))) {
    console.log(HELP);
    return 0;
  }
  if (name === '--version') {
    console.log(VERSION);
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
  if (command.needs && !args[0]) {
    console.error(`Name ${command.needs}. Usage: domino ${command.usage}`);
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
