import { join } from 'node:path';
import { type Playground, servePlayground } from '../playground/index.ts';
import type { Config } from './config.ts';
import { createLog } from './log.ts';
import { Problem } from './problem.ts';
import { runBot, untilStopped } from './run.ts';

const USUAL_PORT = 3000;

async function serve(port: number | undefined): Promise<Playground> {
  try {
    return await servePlayground({ port: port ?? USUAL_PORT, botName: 'Dominoes' });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== 'EADDRINUSE' && code !== 'EACCES') throw error;
    if (port === undefined) return serve(0);
    throw new Problem(`Cannot listen on port ${port} (${code}). Set PORT to a free one.`);
  }
}

/** The bot against a local stand-in. It takes no token, Redis or shards from the settings. */
export async function playground(config: Config): Promise<number> {
  const log = createLog(config.logLevel === 'info' ? 'warn' : config.logLevel);
  const { url, apiUrl, token, guildId, close } = await serve(config.port);
  try {
    const dataDir = join(config.dataDir, 'playground');
    const running = await runBot(
      { token, apiUrl, dataDir, redisUrl: undefined, shardCount: 1, shardIds: undefined },
      log,
    );
    // Games outlive the playground, but its messages do not.
    running.bot.recheck(guildId);
    console.log(`The playground is at ${url}\nOpen it and type /domino start. Ctrl+C stops it.`);
    await untilStopped(running, log);
    return 0;
  } finally {
    await close();
  }
}
