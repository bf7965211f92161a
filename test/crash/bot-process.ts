import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cp, mkdtemp, symlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const ERROR_LEVEL = /^\{"level":[56]0/;

/** A folder with a copy of the build, which a rebuild during the run cannot disturb. */
export async function copyBuild() {
  const folder = await mkdtemp(join(tmpdir(), 'domino-crash-'));
  for (const name of ['dist', 'package.json'])
    await cp(join(ROOT, name), join(folder, name), { recursive: true });
  await symlink(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
  return folder;
}

/** `domino start` in a process of its own, which can be killed and started again. */
export class BotProcess {
  /** Whatever it logged as an error. */
  readonly errors: string[] = [];
  readonly #folder: string;
  readonly #env: NodeJS.ProcessEnv;
  #child: ChildProcess | undefined;

  constructor(folder: string, env: NodeJS.ProcessEnv) {
    this.#folder = folder;
    this.#env = env;
  }

  /** Resolves when it is logged in. */
  start() {
    const options = { cwd: this.#folder, env: this.#env };
    const child = spawn(process.execPath, ['dist/src/cli/main.js', 'start'], options);
    const kill = () => child.kill('SIGKILL');
    this.#child = child;
    process.once('exit', kill);
    return new Promise<void>((resolve, reject) => {
      createInterface(child.stderr).on('line', (line) => this.errors.push(line));
      createInterface(child.stdout).on('line', (line) => {
        if (line.includes('Ready.')) resolve();
        if (ERROR_LEVEL.test(line)) this.errors.push(line);
      });
      child.once('exit', (code) => {
        process.off('exit', kill);
        if (this.#child !== child) return;
        this.#child = undefined;
        this.errors.push(`It exited by itself, with code ${code}`);
        reject(new Error(this.errors.join('\n')));
      });
    });
  }

  async kill() {
    const child = this.#child;
    this.#child = undefined;
    if (child?.kill('SIGKILL')) await once(child, 'exit');
  }
}
