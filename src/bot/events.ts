import { GatewayDispatchEvents as Event } from 'discord.js';
import { type GatewayListener, joinedServerOf } from '../platform/discord/index.ts';
import { tableShownBy } from '../table/index.ts';
import type { Bot } from './bot.ts';

/** A shard's list of servers has been received, or has changed. */
export interface ServerNews {
  readonly event: 'listed' | 'joined' | 'left';
  readonly shard: number;
  /** How many the shard now has. */
  readonly servers: number | undefined;
  readonly guild?: string;
  readonly name?: string;
}

/** Passes one process's gateway events on to its bot. */
export function listenerFor(bot: Bot, onServers?: (news: ServerNews) => void): GatewayListener {
  const serversByShard = new Map<number, Set<string>>();
  let ownId = '';
  const dispatch: GatewayListener['dispatch'] = ({ t, d }, shard, connection) => {
    const servers = serversByShard.get(shard);
    switch (t) {
      case Event.Ready: {
        const listed = new Set(d.guilds.map((guild) => guild.id));
        serversByShard.set(shard, listed);
        ownId = d.user.id;
        onServers?.({ event: 'listed', shard, servers: listed.size });
        bot.serversListed(shard, listed);
        return bot.shardUp(shard, connection);
      }
      case Event.Resumed:
        return bot.shardUp(shard, connection);
      case Event.InteractionCreate:
        return bot.interaction(d, { shard, isMember: servers?.has(d.guild_id ?? '') ?? false });
      case Event.GuildCreate:
        if (!d.unavailable) bot.serverChannels.noteServer(d.id, d.channels);
        for (const channel of [...(d.channels ?? []), ...(d.threads ?? [])]) {
          const last = 'last_message_id' in channel && channel.last_message_id;
          if (last) bot.lastMessageListed(d.id, channel.id, last);
        }
        // Also sent for each server at login and after its outage, but those are in the list above.
        if (servers?.has(d.id))
          return bot.serverAvailable(shard, Date.parse(d.joined_at), () =>
            joinedServerOf(d, ownId),
          );
        servers?.add(d.id);
        onServers?.({ event: 'joined', shard, servers: servers?.size, guild: d.id, name: d.name });
        return bot.serverJoined(d.id, d.unavailable ? undefined : joinedServerOf(d, ownId));
      case Event.GuildDelete:
        // With `unavailable` it is an outage, not a removal.
        if (d.unavailable) return;
        servers?.delete(d.id);
        bot.serverChannels.forget(d.id);
        onServers?.({ event: 'left', shard, servers: servers?.size, guild: d.id });
        return bot.serverLeft(d.id);
      case Event.ChannelCreate:
      case Event.ChannelUpdate:
        return bot.serverChannels.noteChannel(d.guild_id, d.id, d.type);
      case Event.ChannelDelete:
        bot.serverChannels.noteChannel(d.guild_id, d.id);
        return bot.channelDeleted(d.guild_id, d.id);
      case Event.ThreadDelete:
        return bot.channelDeleted(d.guild_id, d.id);
      case Event.MessageCreate: {
        if (d.author.id !== ownId) return bot.messagePosted(d.guild_id ?? '', d.channel_id, d.id);
        const id = tableShownBy(d)?.id;
        return id ? bot.messageSighted({ scopeId: d.guild_id ?? '', id }, d.id) : undefined;
      }
      case Event.MessageDelete:
        return bot.messagesDeleted(d.guild_id ?? '', d.channel_id, [d.id]);
      case Event.MessageDeleteBulk:
        return bot.messagesDeleted(d.guild_id ?? '', d.channel_id, d.ids);
      default:
        return;
    }
  };
  return { dispatch, shardDown: (shard) => bot.shardDown(shard) };
}
