import { join } from 'node:path';
import { DamagedThreadsFile, type Playground, servePlayground } from '../playground/index.ts';
import type { Config } from './config.ts';
import { invitationIn } from './invitation.ts';
import { runUntilStopped } from './lifetime.ts';
import { createLog } from './log.ts';
import { Problem, portProblem } from './problem.ts';

const USUAL_PORT = 3000;

async function serve(port: number | undefined, threadsFile: string): Promise<Playground> {
  try {
    return await servePlayground({
      port: port ?? USUAL_PORT,
      botName: 'Dominoes',
      invitationIn,
      threadsFile,
    });
  } catch (error) {
    if (error instanceof DamagedThreadsFile) throw new Problem(error.message);
    if (port === undefined) return serve(0, threadsFile);
    throw portProblem(port, error);
  }
}

/** The bot against a local stand-in. It takes no token, Redis or shards from the settings. */
export async function playground(config: Config): Promise<number> {
  const log = createLog(config.logLevel === 'info' ? 'warn' : config.logLevel);
  const dataDir = join(config.dataDir, 'playground');
  const threadsFile = join(dataDir, 'threads.json');
  const { url, apiUrl, token, guildId, close } = await serve(config.port, threadsFile);
  const own = { token, apiUrl, dataDir, redisUrl: undefined, shardCount: 1, shardIds: undefined };
  try {
    await runUntilStopped(own, log, ({ bot }) => {
      // Games outlive the playground, but its messages do not.
      bot.recheck(guildId);
      console.log(`The playground is at ${url}\nOpen it to play. Ctrl+C stops it.`);
    });
    return 0;
  } finally {
    await close();
  }
}
