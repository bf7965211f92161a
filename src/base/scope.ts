import { createHash } from 'node:crypto';
import { calculateShardId } from '@discordjs/util';

// A scope owns data: a server that has installed the app, or any other channel. Every stored key
// starts with a scope's id, which for a server is the server's own. Its partition and its shard are
// derived here and nowhere else.

const CHANNEL_PREFIX = 'c';
const SERVER_MARK = 's';

/** For a DM, or for a channel of a server that has not installed the app. */
export const channelScopeId = (channelId: string, guildId?: string): string =>
  `${CHANNEL_PREFIX}${channelId}${guildId ? `${SERVER_MARK}${guildId}` : ''}`;

export const isServer = (scopeId: string): boolean => !scopeId.startsWith(CHANNEL_PREFIX);

/** The server in which a scope lies, if any. */
export const serverOf = (scopeId: string): string | undefined =>
  isServer(scopeId) ? scopeId : scopeId.split(SERVER_MARK)[1];

/** Discord sends whatever happens outside servers to shard 0. */
export function shardOf(scopeId: string, shardCount: number): number {
  const guildId = serverOf(scopeId);
  return guildId ? calculateShardId(guildId, shardCount) : 0;
}

/** Part of the stored format: with another number, or another hash, no scope finds its data. */
export const PARTITIONS = 32;

export const ALL_PARTITIONS: readonly number[] = Array.from({ length: PARTITIONS }, (_, n) => n);

/** Hashed, because a snowflake's low bits are mostly zero and its middle bits choose the shard. */
export const partitionOf = (scopeId: string): number =>
  createHash('sha256').update(scopeId).digest().readUInt32BE() % PARTITIONS;
