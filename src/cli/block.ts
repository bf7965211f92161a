import { systemClock } from '../base/clock.ts';
import { serverOf } from '../base/scope.ts';
import { ejectJob, hostBlocks, withBlock } from '../platform/blocks/index.ts';
import { announceWork, jobStore } from '../platform/jobs/index.ts';
import { scopesHolding } from '../storage/index.ts';
import type { Config } from './config.ts';
import { discordId, withCurrentStore } from './host-store.ts';

const IN_EFFECT = 'A running bot obeys within 15 seconds.';

/** Without an id, lists the blocks. Blocking an id again finishes a run that was cut short. */
export async function block(
  config: Config,
  typed: string,
  print = console.log,
  clock = systemClock,
): Promise<number> {
  const id = typed && discordId(typed);
  await withCurrentStore(config, async (store) => {
    if (!id) return print((await hostBlocks.load(store, null))?.join('\n') ?? 'Nobody is blocked.');
    await hostBlocks.change(store, null, (list) => withBlock(list, id, true));
    // Announced twice, so that the block does not wait for the search of a large store.
    await announceWork(store, 'block', clock.now());
    const scopes = await scopesHolding(store, id);
    for (const scopeId of scopes)
      await jobStore(store).schedule(ejectJob(scopeId, id), clock.now());
    await announceWork(store, 'block', clock.now());
    const what = scopes.some((scopeId) => serverOf(scopeId) === id)
      ? `the server ${id}. Its tables and tournaments will be ended.`
      : scopes.length > 0
        ? `the user ${id}. They will lose their seats.`
        : `${id}, though the store knows no such user or server.`;
    print(`Blocked ${what} ${IN_EFFECT}`);
  });
  return 0;
}

export async function unblock(
  config: Config,
  typed: string,
  print = console.log,
  clock = systemClock,
): Promise<number> {
  const id = discordId(typed);
  await withCurrentStore(config, async (store) => {
    if (!(await hostBlocks.load(store, null))?.includes(id))
      return print(`${id} is not blocked. \`domino block\` lists those that are.`);
    await hostBlocks.change(store, null, (list) => withBlock(list, id, false));
    await announceWork(store, 'block', clock.now());
    print(`Unblocked ${id}. ${IN_EFFECT}`);
  });
  return 0;
}
