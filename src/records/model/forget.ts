import { PRESET_NAMES } from '../../engine/presets/index.ts';
import { oweRoleChange } from './champion-role.ts';
import type { PastBoard } from './hall.ts';
import { forgetPairs } from './pairs.ts';
import type { RecordTransaction } from './storage.ts';
import { boardsOf } from './tally.ts';

/** Their places on past boards stay under the alias alone, so that no title passes to a runner-up. */
export async function forgetPlayer(
  tx: RecordTransaction,
  hall: readonly PastBoard[],
  userId: string,
  now: number,
): Promise<void> {
  const [[alias], { season }, unlisted] = await Promise.all([
    tx.aliases([userId]),
    tx.server(),
    tx.unlisted(),
  ]);
  if (!alias) return;
  tx.removePlayer(userId, alias);
  tx.saveUnlisted(unlisted.filter((other) => other !== alias));
  tx.saveCareer(season, alias, null);
  const boards = [
    ...boardsOf(season, now, PRESET_NAMES),
    ...(unlisted.includes(alias) ? hall : []),
  ];
  for (const board of boards) tx.saveTally(board, alias, null);
  await forgetPairs(tx, season, alias, now);
  await oweRoleChange(tx);
}
