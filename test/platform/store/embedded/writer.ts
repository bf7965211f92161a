import { writeSync } from 'node:fs';
import { transact } from '../../../../src/platform/store/transaction.ts';
import { openDatabase } from '../../../../src/storage/open.ts';

// Counts in the store at the given folder until a write fails, printing each acknowledged number.

const database = await openDatabase({ dataDir: process.argv[2]! });
try {
  while (true) {
    const count = await transact(database, 1, async (tx) => {
      const next = Number(await tx.get('count')) + 1;
      tx.put('count', `${next}`);
      tx.put(`move:${next}`, 'x'.repeat(20_000));
      tx.rank('moves', `${next}`, next);
      return next;
    });
    writeSync(1, `${count}\n`);
  }
} catch (error) {
  const probe = await database.probe().then(
    () => 'passed',
    () => 'failed',
  );
  writeSync(1, `${error} The probe ${probe}.\n`);
  await database.close();
}
