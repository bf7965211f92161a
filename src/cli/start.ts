import { inviteLink } from '../discord/permissions.ts';
import type { Config } from './config.ts';
import { createLog } from './log.ts';
import { Problem } from './problem.ts';
import { runBot, untilStopped } from './run.ts';

const HOW_TO_GET_A_TOKEN =
  'create an application at https://discord.com/developers/applications, open Bot, press Reset Token, and put DISCORD_TOKEN=<the token> in that file';

/** Says where the token was looked for, and how to get one. */
export function noToken({ envFile, envFileFound }: Config): string {
  return `DISCORD_TOKEN is set neither in the environment nor in ${envFile}${envFileFound ? '' : ' (no such file)'}. To get one, ${HOW_TO_GET_A_TOKEN}.`;
}

export async function start(config: Config): Promise<number> {
  const { token } = config;
  if (!token) {
    if (config.production) throw new Problem(noToken(config));
    console.log(
      `Not connected to Discord.\n${noToken(config)}\n\nStarting the local playground instead.`,
    );
    return (await import('./playground.ts')).playground(config);
  }
  const log = createLog(config.logLevel);
  const running = await runBot({ ...config, token }, log);
  log.info(
    { store: config.redisUrl ? 'Redis' : config.dataDir },
    `Ready. Invite the bot with ${inviteLink(running.applicationId)}`,
  );
  await untilStopped(running, log);
  return 0;
}
