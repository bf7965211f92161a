import type { Finding } from '../platform/store/index.ts';
import { openDatabase } from '../storage/index.ts';
import type { Config } from './config.ts';

/** A store that discards data stops the bot from starting, unless the host has allowed the loss. */
export function applyAllowDataLoss(finding: Finding, { allowDataLoss }: Config): Finding {
  if (!finding.discardsData) return finding;
  if (allowDataLoss)
    return { ...finding, level: 'warning', text: `${finding.text} ALLOW_DATA_LOSS allows this.` };
  const refusal =
    'Until then the bot will not start. If the games and records may be lost, set ALLOW_DATA_LOSS=true.';
  return { ...finding, fix: `${finding.fix} ${refusal}` };
}

/** Only reads, so that the release which wrote a refused store can still open it. */
export async function findEviction(config: Config): Promise<Finding[]> {
  if (!config.redisUrl) return [];
  const database = await openDatabase({ ...config, looking: true });
  try {
    return (await database.diagnose()).filter(({ discardsData }) => discardsData);
  } finally {
    await database.close();
  }
}
