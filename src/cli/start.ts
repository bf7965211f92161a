import { inviteLink } from '../platform/discord/index.ts';
import type { Config } from './config.ts';
import { applyAllowDataLoss, findEviction } from './data-loss.ts';
import { noToken } from './discord-problems.ts';
import { runUntilStopped } from './lifetime.ts';
import { createLog } from './log.ts';
import { Problem } from './problem.ts';
import { checkStoreSettings } from './store-settings.ts';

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
  for (const finding of [...(await findEviction(config)), ...checkStoreSettings(config)]) {
    const { level, text, fix } = applyAllowDataLoss(finding, config);
    if (level === 'problem') throw new Problem(`${text} ${fix}`);
    log.warn(`${text} ${fix}`);
  }
  await runUntilStopped({ ...config, token }, log, ({ applicationId }) =>
    log.info(
      { store: config.redisUrl ? 'Redis' : config.dataDir },
      `Ready. Invite the bot with ${inviteLink(applicationId)}`,
    ),
  );
  return 0;
}
