import { Writable } from 'node:stream';
import { onTestFinished } from 'vitest';
import type { BotOptions } from '../../src/bot/bot.ts';
import { createLog } from '../../src/cli/log.ts';
import { type RunConfig, runBot } from '../../src/cli/run.ts';
import { StandIn, type StandInOptions, serveStandIn } from '../../src/playground/index.ts';
import { scribe } from '../support/scribe.ts';
import { tempFolder } from '../support/stores.ts';
import { Party } from './party.ts';
import { BUILT, startProcess } from './process.ts';

/** An empty folder and a stand-in with one party, for a bot to be started in. All end with the test. */
export async function openSite(options: Partial<StandInOptions> = {}) {
  const standIn = new StandIn({ now: Date.now, rateLimits: false, ...options });
  const server = await serveStandIn(standIn);
  onTestFinished(() => server.close());
  const folder = tempFolder();
  const settings = { DISCORD_TOKEN: standIn.token, DISCORD_API_URL: server.apiUrl };
  const logged: Record<string, unknown>[] = [];
  const lines = new Writable({
    write: (line, _, done) => done(void logged.push(JSON.parse(String(line)))),
  });

  function run(command: string[], changes: NodeJS.ProcessEnv = {}, cwd = folder) {
    const started = startProcess(command, cwd, { ...settings, ...changes });
    onTestFinished(async () => void (await started.stop()));
    return started;
  }

  return {
    standIn,
    server,
    folder,
    settings,
    logged,
    party: new Party(standIn, standIn.addChannel()),
    run,
    /** The built command, in a process of its own. */
    domino: (line: string, changes?: NodeJS.ProcessEnv) =>
      run([process.execPath, BUILT, ...line.split(' ')], changes),

    /** The bot in this process, which is quicker. */
    async bot(changes: Partial<RunConfig> = {}, overrides: Partial<BotOptions> = {}) {
      const config = {
        token: standIn.token,
        apiUrl: server.apiUrl,
        dataDir: `${folder}/data`,
        redisUrl: undefined,
        shardCount: undefined,
        shardIds: undefined,
        ...changes,
      };
      const log = createLog('info', lines);
      const running = await runBot(config, log, { painter: scribe, ...overrides });
      onTestFinished(() => running.stop());
      await running.bot.idle();
      return running;
    },
  };
}
