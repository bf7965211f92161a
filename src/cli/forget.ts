import { randomBytes, randomInt } from 'node:crypto';
import { type Clock, systemClock } from '../base/clock.ts';
import { refuse } from '../base/result.ts';
import { partitionOf } from '../base/scope.ts';
import { Features } from '../bot/feature.ts';
import { createCore, forgetUser } from '../bot/index.ts';
import { startThinker } from '../computer/index.ts';
import { announceWork } from '../platform/jobs/index.ts';
import type { Database } from '../platform/store/index.ts';
import { createPainter } from '../render/index.ts';
import { scopesHolding } from '../storage/index.ts';
import type { Config } from './config.ts';
import { FEATURES } from './features.ts';
import { discordId, storeName, withCurrentStore } from './host-store.ts';

/** Runs `forget-me` in each scope that holds the id, and gives the lines of its report. */
async function forgetEverywhere(
  database: Database,
  userId: string,
  clock: Clock,
): Promise<string[]> {
  const thinker = startThinker({});
  const core = createCore(
    {
      database,
      clock,
      thinker,
      features: FEATURES,
      painter: await createPainter(),
      chance: { hex: (bytes) => randomBytes(bytes).toString('hex'), below: randomInt },
      report: (error) => console.error(error instanceof Error ? error.message : error),
      // The command needs no token, and never calls Discord.
      leavesDelivery: true,
      api: async () => refuse({ kind: 'unsure' }),
      applicationId: '',
      shardOf: () => 0,
    },
    () => {},
  );
  const services = { ...core.table, records: core.records, features: new Features(FEATURES, core) };
  const scopes = await scopesHolding(database, userId);
  let seats = 0;
  try {
    for (const scopeId of scopes) seats += await forgetUser(services, scopeId, userId);
  } finally {
    await thinker.close();
    await announceWork(database, core.processId, clock.now());
  }
  const left = await scopesHolding(database, userId, new Set(scopes.map(partitionOf)));
  return [
    scopes.length > 0
      ? `Deleted their data. Servers and chats: ${scopes.length}. Live tables left: ${seats}.`
      : 'No server or chat holds anything of theirs.',
    left.length > 0 &&
      `Their id is still in ${left.join(', ')}: on a moderator’s list of blocks, or until a running bot has updated a table’s messages or taken back a role. Run this again in a minute to check.`,
    (await core.blocks.byHost()).has(userId) &&
      `They stay on your list of blocks until \`domino unblock ${userId}\`.`,
    'Backups are not changed. After restoring one, run this again.',
  ].filter((line) => line !== false);
}

export async function forget(
  config: Config,
  typed: string,
  print = console.log,
  clock = systemClock,
): Promise<number> {
  const userId = discordId(typed);
  const lines = await withCurrentStore(config, (store) => forgetEverywhere(store, userId, clock));
  print([`Searched ${storeName(config)} for the user ${userId}.`, ...lines].join('\n'));
  return 0;
}
