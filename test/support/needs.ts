import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

function skip(what: string): undefined {
  process.stderr.write(`Skipping the tests that need ${what}.\n`);
}

/** Whether a suite can run. One that cannot says why, and in CI it fails instead of skipping. */
function need(path: string | undefined, what: string): string | undefined {
  if (path) return path;
  if (process.env.CI) throw new Error(`CI needs ${what}`);
  return skip(what);
}

/** The path of the first of these programs on PATH. */
export function needProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return need(paths.find(existsSync), `${names[0]} on PATH`);
}

/** The first of these files that exists. */
export const needFile = (what: string, paths: readonly string[]) =>
  need(paths.find(existsSync), what);

/** The path of reference data that is kept beside the checkout. A lone clone has none, even in CI. */
export function needShared(name: string): string | undefined {
  const path = fileURLToPath(new URL(`../../../shared/${name}`, import.meta.url));
  return existsSync(path) ? path : skip(`../shared/${name}`);
}
