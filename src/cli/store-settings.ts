import type { Finding } from '../platform/store/index.ts';
import type { Config } from './config.ts';
import { checkLastingDisk } from './lasting-disk.ts';

/** What the host should know about where the games are kept, at start-up and from `doctor`. */
export function checkStoreSettings({ redisUrl, redisTls, dataDir, backups }: Config): Finding[] {
  const findings: (Finding | undefined | false)[] = redisUrl
    ? [
        redisTls?.insecure === true && {
          level: 'warning',
          text: 'REDIS_TLS_INSECURE is set, so Redis’s certificate is not checked.',
          fix: 'If its provider publishes an authority, set REDIS_TLS_CA instead.',
        },
        backups && {
          level: 'warning',
          text: 'BACKUP_DIR is ignored: scheduled backups are for the embedded store.',
          fix: 'Use the backups of Redis’s provider, or run `domino backup FILE`.',
        },
      ]
    : [checkLastingDisk(dataDir)];
  return findings.filter((finding) => typeof finding === 'object');
}
