import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, realpathSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { open, type RootDatabase } from 'lmdb';
import { StoreUnavailable } from '../../../base/store-unavailable.ts';
import { DATA_FILE, damagedStore } from './files.ts';

/** An open LMDB environment. */
export interface Environment {
  readonly root: RootDatabase;
  close(): Promise<void>;
}

const OPTIONS = {
  // Otherwise a folder with a dot in its name is taken for a file.
  noSubdir: false,
  // A commit resolves only once it is on the disk.
  overlappingSync: false,
  // The automatic batch has a promise of its own, which nobody can catch when a commit fails.
  eventTurnBatching: false,
};

/** Another process that is creating the store writes the file's header within this time. */
const CREATION_MS = 250;
const DAMAGED_STATUS = 3;
const CRASH_SIGNALS = ['SIGBUS', 'SIGSEGV', 'SIGABRT', 'SIGILL', 'SIGTRAP'];
/** Windows reports a crash as an exit status from here on. */
const WINDOWS_CRASH_STATUS = 0xc000_0000;

/** Reads every entry, then tries a write and abandons it, which reads the list of free pages. */
const READ_ALL = `
const [lmdb, options] = process.argv.slice(1);
const { open, ABORT } = require(lmdb);
const root = open({ ...JSON.parse(options), keyEncoding: 'binary' });
try {
  for (const name of Array.from(root.getKeys(), (key) => String(key).replace('\\0', ''))) {
    const tree = root.openDB(name, { keyEncoding: 'binary', encoding: 'binary' });
    let unread = tree.getStats().entryCount;
    for (const _ of tree.getRange()) unread--;
    if (unread !== 0) process.exit(${DAMAGED_STATUS});
  }
  root.transactionSync(() => (root.putSync(Buffer.of(1), ''), ABORT));
} catch (error) {
  if (/MDB_(INVALID|CORRUPTED|PAGE_NOTFOUND|INCOMPATIBLE)/.test(error.message))
    process.exit(${DAMAGED_STATUS});
}
`;

/** The environments that this process has open, with their real paths. */
const opened = new Map<Environment, string>();

/** Opens or creates the store in a folder. Refuses a damaged one without changing it. */
export async function openEnvironment(folder: string): Promise<Environment> {
  // Only its owner may look inside: it holds the hands and secrets of live matches.
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const path = realpathSync(folder);
  const size = (): number | undefined =>
    statSync(join(path, DATA_FILE), { throwIfNoEntry: false })?.size;
  if (size() === 0) await sleep(CREATION_MS);
  if (size() === 0) throw damagedStore(folder, 'is empty');

  const needsCheck = size() !== undefined && ![...opened.values()].includes(path);
  const root = open({ path, ...OPTIONS });
  const environment = {
    root,
    async close(): Promise<void> {
      await root.close();
      opened.delete(environment);
    },
  };
  opened.set(environment, path);
  const fault = needsCheck && (pidClash(root, folder) ?? (await damage(folder)));
  if (!fault) return environment;
  await environment.close();
  throw fault;
}

/** The ids of the processes that read the store. Opening it has cleared those that died. */
export const readersOf = (root: RootDatabase): number[] =>
  Array.from(root.readerList().matchAll(/^\s*(\d+) /gm), ([, pid]) => Number(pid));

/** LMDB's locks go by process id, and the main processes of two containers have the same one. */
function pidClash(root: RootDatabase, folder: string): StoreUnavailable | undefined {
  if (!readersOf(root).includes(process.pid)) return undefined;
  return new StoreUnavailable(
    `The store in ${folder} is open in another container. Run the command inside that one, as in \`docker exec CONTAINER domino backup FILE\`, or stop it first. For bots in several containers, set REDIS_URL.`,
  );
}

/**
 * Reading a page that the file lacks kills the process, so a child reads the store first. Its size
 * alone would not tell: a sound file may end before its last free page.
 */
async function damage(folder: string): Promise<StoreUnavailable | undefined> {
  const lmdb = createRequire(import.meta.url).resolve('lmdb');
  const args = ['--eval', READ_ALL, lmdb, JSON.stringify({ path: folder, ...OPTIONS })];
  const child = spawn(process.execPath, args, { stdio: 'ignore' });
  // Where no child can be started, the store goes unchecked.
  const [status, signal] = await once(child, 'exit').catch(() => []);
  const crashed = CRASH_SIGNALS.includes(signal ?? '') || (status ?? 0) >= WINDOWS_CRASH_STATUS;
  return crashed || status === DAMAGED_STATUS
    ? damagedStore(folder, 'is cut short or partly overwritten')
    : undefined;
}
