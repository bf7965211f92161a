import { readdirSync, readFileSync } from 'node:fs';
import { Session } from 'node:inspector/promises';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseAst } from 'vitest/node';
import { COMMANDS } from '../../commands/index.ts';
import { bindingsOf } from '../../src/bot/presses.ts';
import { FEATURES } from '../../src/cli/features.ts';
import { actionOf } from '../../src/platform/discord/buttons.ts';
import type { StandIn } from '../../src/playground/index.ts';

// The kinds of screen, read from the source so that a new one cannot be forgotten: every function
// that returns a `Message`, and the answer to every button, menu and command.

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** These carry messages or stand in for Discord, and write no screen. */
const MACHINERY = /^src\/(platform\/delivery|playground)\//;

const RETURNS_MESSAGE = /^: (Promise<)?(\w+ \| )*Message\b(?!\[')/;

export function sources(): Map<string, string> {
  const files = ['src', 'commands']
    .flatMap((top) => readdirSync(join(ROOT, top), { recursive: true }).map((at) => `${top}/${at}`))
    .filter((file) => file.endsWith('.ts') && !MACHINERY.test(file));
  return new Map(files.map((file) => [file, readFileSync(join(ROOT, file), 'utf8')]));
}

/** The names of the functions and methods that are declared to return a message. */
export function screensIn(source: string): string[] {
  if (!/\bMessage\b/.test(source)) return [];
  const names: string[] = [];
  const walk = (node, parent): void => {
    const { returnType, body } = node;
    const name = node.id?.name ?? (parent?.id ?? parent?.key)?.name;
    const returned = returnType && body && source.slice(returnType.start, returnType.end);
    if (name && returned && RETURNS_MESSAGE.test(returned)) names.push(name);
    for (const child of Object.values(node))
      if (child && typeof child === 'object') walk(child, node);
  };
  walk(parseAst(source, { lang: 'ts' }), undefined);
  return names;
}

function declaringFile(action: string, files: Map<string, string>): string {
  const name = action.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
  const declaration = new RegExp(`declareButtons\\(\\{( |[^;]*\\n  )${name}[:,]`);
  return [...files].find(([, source]) => declaration.test(source))?.[0] ?? 'src';
}

/** Each kind, with the file or folder that declares it. */
function allKinds(files: Map<string, string>): [kind: string, place: string][] {
  return [
    ...[...files].flatMap(([file, source]) =>
      screensIn(source).map((name): [string, string] => [`screen ${name}`, file]),
    ),
    ...bindingsOf(FEATURES).map(({ action }): [string, string] => [
      `button ${action}`,
      declaringFile(action, files),
    ]),
    ...COMMANDS.flatMap(({ name, subcommands, userCommands = [] }) =>
      [
        ...subcommands.map((sub) => `${name} ${sub.name}`),
        ...userCommands.map((one) => one.name),
      ].map((command): [string, string] => [`command ${command}`, 'commands']),
    ),
  ];
}

/** Starts to note which kinds are reached. V8's coverage says which functions have run. */
export async function watchKinds() {
  const session = new Session();
  session.connect();
  await session.post('Profiler.enable');
  await session.post('Profiler.startPreciseCoverage', { callCount: false, detailed: false });
  const reached = new Set<string>();
  return {
    listenTo(standIn: StandIn) {
      standIn.onDispatch(({ t, d }) => {
        if (t !== 'INTERACTION_CREATE') return;
        const { type, data } = d as { type: number; data };
        if (type === 3) reached.add(`button ${actionOf(data.custom_id)}`);
        if (type === 2)
          reached.add(['command', data.name, data.options?.[0]?.name].filter(Boolean).join(' '));
      });
    },

    /** Stops, and gives a line for each kind that was not reached. */
    async unseen(files = sources()): Promise<string[]> {
      const { result } = await session.post('Profiler.takePreciseCoverage');
      session.disconnect();
      for (const { url, functions } of result) {
        const file = relative(ROOT, url.startsWith('file:') ? fileURLToPath(url) : url);
        for (const { functionName, ranges } of functions)
          if (ranges[0]?.count) reached.add(`${file}: screen ${functionName}`);
      }
      return allKinds(files)
        .filter(([kind, place]) => !reached.has(kind) && !reached.has(`${place}: ${kind}`))
        .map(([kind, place]) => `${place}: ${kind}`)
        .sort();
    },
  };
}

export type Kinds = Awaited<ReturnType<typeof watchKinds>>;
