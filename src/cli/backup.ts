import type { OnProgress, Outcome } from '../storage/index.ts';
import { backup as backUpTo, openDatabase, restore as restoreFrom } from '../storage/index.ts';
import type { Config } from './config.ts';
import { storeName, withStore } from './host-store.ts';
import { Problem } from './problem.ts';

/** One line that rewrites itself on a terminal, and a line for each quarter in a log. */
function showProgress(): OnProgress {
  const { stderr } = process;
  const stride = stderr.isTTY ? 1 : 25;
  let shown = 0;
  return ({ stage, done, total }) => {
    const percent = Math.floor((100 * done) / total / stride) * stride;
    if (percent === shown) return;
    shown = percent;
    const end = stderr.isTTY && done < total ? '\r' : '\n';
    stderr.write(`${stage === 'saving' ? 'Saving' : 'Restoring'}: ${percent}%${end}`);
  };
}

function itemsOf(outcome: Outcome): number {
  if (!outcome.ok) throw new Problem(outcome.message);
  return outcome.items;
}

export async function backup(config: Config, file: string): Promise<number> {
  const items = itemsOf(await withStore(config, (store) => backUpTo(store, file, showProgress())));
  console.log(`Saved ${items} items from ${storeName(config)} to ${file}.`);
  return 0;
}

export async function restore(config: Config, file: string): Promise<number> {
  const database = await openDatabase({ ...config, restoring: true });
  try {
    if (await database.isInUse())
      throw new Problem(`A bot is running on ${storeName(config)}. Stop it, then restore again.`);
    const items = itemsOf(await restoreFrom(database, file, showProgress()));
    console.log(`Restored ${items} items from ${file} to ${storeName(config)}.`);
    return 0;
  } finally {
    await database.close();
  }
}
