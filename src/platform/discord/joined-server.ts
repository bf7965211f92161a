import {
  type APITextChannel,
  ChannelType,
  type GatewayGuildCreateDispatchData as Guild,
} from 'discord.js';
import { holds, lacking } from './permissions.ts';

/** A server that has just added the bot, reduced to what features ask about. */
export interface JoinedServer {
  readonly scopeId: string;
  /** Tells this join from any earlier one. */
  readonly joinedAt: number;
  readonly locale: string;
  /** The channels in which the bot may greet the server, the best first. */
  readonly channelIds: readonly string[];
}

/** Discord's order: the roles' permissions, then the overwrites of @everyone, the roles and the member. */
function mayWrite(
  guild: Guild,
  { permission_overwrites: overwrites = [] }: APITextChannel,
  roleIds: readonly string[] = [],
  userId?: string,
): boolean {
  const union = (all: readonly string[]): bigint => all.reduce((sum, one) => sum | BigInt(one), 0n);
  const roles = guild.roles.filter(({ id }) => id === guild.id || roleIds.includes(id));
  let granted = union(roles.map(({ permissions }) => permissions));
  if (holds(granted, 'Administrator')) return true;
  for (const ids of [[guild.id], roleIds, [userId]]) {
    const level = overwrites.filter(({ id }) => ids.includes(id));
    granted &= ~union(level.map(({ deny }) => deny));
    granted |= union(level.map(({ allow }) => allow));
  }
  return lacking(granted, ['ViewChannel', 'SendMessages']).length === 0;
}

/**
 * Channels in which everyone may write come first, led by the system channel. Of the others only the
 * system channel is offered, so that nothing is posted among a server's rules or announcements.
 */
export function joinedServerOf(guild: Guild, botId: string): JoinedServer {
  const roleIds = guild.members.find(({ user }) => user.id === botId)?.roles;
  const writable = guild.channels
    .filter(
      (channel): channel is APITextChannel & typeof channel =>
        channel.type === ChannelType.GuildText,
    )
    .filter((channel) => mayWrite(guild, channel, roleIds, botId))
    .sort((a, b) => a.position - b.position);
  const system = writable.filter(({ id }) => id === guild.system_channel_id);
  const open = [...system, ...writable].filter((channel) => mayWrite(guild, channel));
  return {
    scopeId: guild.id,
    joinedAt: Date.parse(guild.joined_at),
    locale: guild.preferred_locale,
    channelIds: [...new Set([...open, ...system].map(({ id }) => id))],
  };
}
