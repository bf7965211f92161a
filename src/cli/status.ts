import { systemClock } from '../base/clock.ts';
import { hostBlocks } from '../platform/blocks/index.ts';
import { readUsage } from '../storage/index.ts';
import type { Config } from './config.ts';
import { storeName, withCurrentStore } from './host-store.ts';

export async function status(
  config: Config,
  print = console.log,
  clock = systemClock,
): Promise<number> {
  const [usage, blocked] = await withCurrentStore(config, (store) =>
    Promise.all([readUsage(store, clock.now()), hostBlocks.load(store, null)]),
  );
  const rows: (readonly [label: string, value: string | number])[] = [
    ['Store', storeName(config)],
    ['Servers', usage.servers],
    ...usage.players.map(
      ({ days, count }) =>
        [`Players, last ${days === 1 ? '24 hours' : `${days} days`}`, count] as const,
    ),
    ['Games begun', usage.begun],
    ['Games finished', usage.finished],
    ['Live tables', usage.liveTables],
    ['Blocked', blocked?.length ?? 0],
  ];
  print(rows.map(([label, value]) => `${label.padEnd(24)}${value}`).join('\n'));
  return 0;
}
