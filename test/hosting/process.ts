import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

export const BUILT = fileURLToPath(new URL('../../dist/src/cli/main.js', import.meta.url));

/** The bot's settings, and npm's word on the script that it runs, which no child may inherit. */
const OURS =
  /^(DISCORD_\w+|REDIS_\w+|DATA_DIR|ALLOW_DATA_LOSS|BACKUP_\w+|PORT|SHARD_\w+|LOG_LEVEL|NODE_ENV|npm_lifecycle_event)$/;

const running = new Set<ChildProcess>();
process.once('exit', () => {
  for (const child of running) child.kill('SIGKILL');
});

/** Starts a program in a folder, with no settings but those given. */
export function startProcess(command: string[], cwd: string, settings: NodeJS.ProcessEnv = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !OURS.test(name));
  const env = { ...Object.fromEntries(inherited), ...settings };
  if (env.DISCORD_TOKEN && !env.DISCORD_API_URL?.startsWith('http://127.0.0.1:'))
    throw new Error('A token goes only to a stand-in');
  const [program = '', ...args] = command;
  const child = spawn(program, args, { cwd, env, stdio: ['ignore', 'pipe', 'pipe'] });
  running.add(child);
  const said = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text: string) => {
      said[name] += text;
    });
  }
  /** Also waits for any child of its own that shares its output. */
  const ended = once(child, 'close').then(([status]) => {
    running.delete(child);
    return { status: status as number | null, ...said };
  });

  return {
    said,
    ended,
    /** Waits for a pattern in its output, and gives the first group or else the whole match. */
    async says(pattern: RegExp): Promise<string> {
      for (let alive = true; ; ) {
        const match = pattern.exec(said.stdout);
        if (match) return match[1] ?? match[0];
        if (!alive) throw new Error(`It never said ${pattern}:\n${said.stdout}${said.stderr}`);
        alive = await Promise.race([
          once(child.stdout, 'data').then(() => true),
          ended.then(() => false),
        ]);
      }
    },
    stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return ended;
    },
  };
}

export type Started = ReturnType<typeof startProcess>;

/** Where a bot that was started with a PORT serves its health and metrics. */
export const monitorOf = async (bot: Started) =>
  `http://127.0.0.1:${await bot.says(/"port":(\d+)/)}`;

/** Prometheus's text, by name with labels. */
export async function scrape(monitor: string): Promise<Map<string, number>> {
  const text = await (await fetch(`${monitor}/metrics`)).text();
  const samples = [...text.matchAll(/^([a-z].*) (\S+)$/gm)];
  return new Map(samples.map(([, name = '', value]) => [name, Number(value)]));
}
