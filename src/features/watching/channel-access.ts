import {
  type APIGuildChannel,
  type APIOverwrite,
  type APIRole,
  PermissionFlagsBits,
  Routes,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import { type Clock, SECOND_MS } from '../../base/clock.ts';
import type { Api } from '../../platform/delivery/index.ts';

const KEPT_MS = 30 * SECOND_MS;

const { ViewChannel, Administrator } = PermissionFlagsBits;

interface Reader {
  readonly id: string;
  readonly roleIds: readonly string[];
}

interface Server {
  readonly id: string;
  readonly roles: readonly Pick<APIRole, 'id' | 'permissions'>[];
  readonly channels: readonly Pick<APIGuildChannel, 'id' | 'permission_overwrites'>[];
}

const has = (bits: string, permission: bigint): boolean => (BigInt(bits) & permission) !== 0n;

/** Among overwrites of one rank, an allowance beats a denial. */
const overwritten = (sees: boolean, overwrites: readonly APIOverwrite[]): boolean =>
  overwrites.some(({ allow }) => has(allow, ViewChannel)) ||
  (sees && !overwrites.some(({ deny }) => has(deny, ViewChannel)));

/** Discord's order: the roles, then a channel's overwrites for everyone, for roles and for the member. */
export function channelsSeenBy(reader: Reader, server: Server): Set<string> {
  const roles = server.roles.filter(({ id }) => id === server.id || reader.roleIds.includes(id));
  const holds = (permission: bigint): boolean =>
    roles.some((role) => has(role.permissions, permission));
  const ranks = [[server.id], reader.roleIds, [reader.id]];
  const seen = server.channels.filter(({ permission_overwrites: all = [] }) => {
    if (holds(Administrator)) return true;
    return ranks
      .map((ids) => all.filter(({ id }) => ids.includes(id)))
      .reduce(overwritten, holds(ViewChannel));
  });
  return new Set(seen.map(({ id }) => id));
}

async function fetchServer(api: Api, id: string): Promise<Server | null> {
  const get = (route: `/${string}`) => api({ method: 'GET', route, by: 'bot', scopeId: id });
  const [roles, channels] = await Promise.all([
    get(Routes.guildRoles(id)),
    get(Routes.guildChannels(id)),
  ]);
  if (!roles.ok || !channels.ok) return null;
  return { id, roles: roles.value as APIRole[], channels: channels.value as APIGuildChannel[] };
}

/** The channels that both a member and the bot can see, never threads. Null if Discord would not say. */
export type ChannelAccess = (reader: Reader, serverId: string) => Promise<Set<string> | null>;

/** Asks Discord, since the gateway's copies of roles and channels are not kept, to save memory. */
export function channelAccess(api: Api, clock: Clock): ChannelAccess {
  const servers = new LRUCache<string, { until: number; server: Promise<Server | null> }>({
    max: 200,
  });
  return async (reader, serverId) => {
    let kept = servers.get(serverId);
    if (!kept || clock.now() >= kept.until) {
      kept = { until: clock.now() + KEPT_MS, server: fetchServer(api, serverId) };
      servers.set(serverId, kept);
    }
    const server = await kept.server;
    return server && channelsSeenBy(reader, server);
  };
}
