import { systemClock } from '../../base/clock.ts';
import { type Database, transact } from '../../platform/store/index.ts';

const BOARD = /^\w+:season:.*:(rating|wins)$/;
const SEASON = /^\w+:season:\d+:$/;

/**
 * Format 1 gave a score of 0 to two things. A player without a rated game is now taken off the
 * board, and a closed season, whose end was not noted, counts as ending with the upgrade.
 */
export async function replaceZeroScores(database: Database, partition: number): Promise<void> {
  const found: { index: string; member: string }[] = [];
  for await (const item of database.scan(partition, '')) {
    if (item.kind !== 'rank' || item.score !== 0) continue;
    if (BOARD.test(item.index) || SEASON.test(item.member)) found.push(item);
  }
  await transact(database, partition, (tx) => {
    for (const { index, member } of found) {
      if (BOARD.test(index)) tx.unrank(index, member);
      else tx.rank(index, member, systemClock.now());
    }
  });
}
