import { PRESET_NAMES } from '../../engine/index.ts';
import { boardsOf } from '../model/tally.ts';
import { pastBoards } from '../past-boards.ts';
import type { RecordTransaction } from '../store/transaction.ts';
import { saveLifetime } from './lifetimes.ts';
import { forgetPairs } from './pairs.ts';

/**
 * False for someone without records. Their places on past boards stay under the alias alone, so that
 * no title passes to a runner-up.
 */
export async function forgetPlayer(
  tx: RecordTransaction,
  userId: string,
  now: number,
): Promise<boolean> {
  const past = await pastBoards(tx, now);
  const [[alias], { season }, unlisted] = await Promise.all([
    tx.aliases([userId]),
    tx.server(),
    tx.unlisted(),
  ]);
  if (!alias) return false;
  tx.removePlayer(userId, alias);
  tx.saveUnlisted(unlisted.filter((other) => other !== alias));
  tx.saveForm(season, alias, null);
  saveLifetime(tx, alias, null);
  const boards = [
    ...boardsOf(season, await tx.monthAt(now), PRESET_NAMES),
    ...(unlisted.includes(alias) ? past : []),
  ];
  for (const board of boards) tx.saveTally(board, alias, null);
  await forgetPairs(tx, season, alias, now);
  return true;
}
