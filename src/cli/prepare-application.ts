import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { COMMANDS } from '../../commands/index.ts';
import { definitionsOf } from '../bot/index.ts';
import { type Application, fetchApplication, loginWaitMs } from '../platform/discord/index.ts';
import type { Config } from './config.ts';
import { callProblem, describeLimit, faultsOf, isRateLimit } from './discord-problems.ts';
import { Problem } from './problem.ts';
import { userInstallsNote } from './user-installs.ts';

type Settings = Pick<Config, 'apiUrl' | 'shardCount' | 'shardIds'> & { readonly token: string };

async function attempt(settings: Settings, log: Logger): Promise<Application> {
  const application = await fetchApplication(settings.token, settings.apiUrl);
  for (const { level, text, fix } of faultsOf(application, settings)) {
    if (level === 'problem') throw new Problem(`${text} ${fix}`);
    log.warn(`${text} ${fix}`);
  }
  const shards = settings.shardIds?.length ?? settings.shardCount ?? application.shards;
  const waitMs = loginWaitMs(application.logins, shards);
  if (waitMs > 0) {
    await sleep(waitMs);
    return attempt(settings, log);
  }
  const definitions = definitionsOf(COMMANDS, application.hasUserInstalls);
  if (!(await application.commandsAreCurrent(definitions))) {
    await application.register(definitions);
    log.info('Registered the slash commands');
  }
  log.info(userInstallsNote(application));
  return application;
}

/**
 * Fetches the token's application and brings its commands up to date. It waits out a long rate
 * limit, and a shortage of logins: if it exited, a supervisor's restarts would prolong a block.
 */
export async function prepareApplication(settings: Settings, log: Logger): Promise<Application> {
  while (true) {
    try {
      return await attempt(settings, log);
    } catch (error) {
      if (error instanceof Problem) throw error;
      if (!isRateLimit(error)) throw callProblem(settings.apiUrl, error);
      log.error(`${describeLimit(error)} Until then the bot waits, and then it starts by itself.`);
      await sleep(error.retryAfter);
    }
  }
}
