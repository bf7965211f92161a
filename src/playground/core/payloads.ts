import {
  type Account,
  type Attachment,
  BOT_ID,
  type Channel,
  type Guild,
  type Message,
} from './model.ts';
import { botCan, EVERYONE } from './permissions.ts';
import { rolePayload, rolesIn } from './roles.ts';

const JOINED_AT = '2024-01-01T00:00:00.000Z';

const iso = (ms: number): string => new Date(ms).toISOString();

export function userPayload({ id, username, name, bot }: Account): object {
  const user = { id, username, discriminator: '0', avatar: null, public_flags: 0 };
  return bot ? { ...user, global_name: null, bot } : { ...user, global_name: name };
}

/** A guild member without its `user`, as `resolved` and messages carry it. */
export function memberPayload({ nick }: Account): object {
  return {
    nick: nick ?? null,
    avatar: null,
    roles: [],
    joined_at: JOINED_AT,
    premium_since: null,
    communication_disabled_until: null,
    deaf: false,
    mute: false,
    pending: false,
    flags: 0,
  };
}

export function channelPayload(channel: Channel): object {
  const { id, type, name, guild, thread, botPermissions, overwrites = [] } = channel;
  // Discord promises nothing about a DM's recipients, so none are given.
  if (!guild) return { id, type, flags: 0 };
  const last = [...channel.posts.values()].findLast(({ message }) => !message.ephemeral);
  const common = {
    id,
    type,
    name,
    guild_id: guild.id,
    flags: 0,
    rate_limit_per_user: 0,
    last_message_id: last?.message.id ?? null,
  };
  if (!thread) {
    const allow = String(botPermissions & ~EVERYONE);
    const deny = String(EVERYONE & ~botPermissions);
    const permission_overwrites = [{ id: BOT_ID, type: 1, allow, deny }, ...overwrites];
    return { ...common, parent_id: null, position: 0, topic: null, permission_overwrites };
  }
  return {
    ...common,
    parent_id: thread.parent.id,
    owner_id: BOT_ID,
    member_count: thread.memberIds.size,
    thread_metadata: {
      archived: thread.archived,
      locked: thread.locked,
      auto_archive_duration: thread.autoArchiveMinutes,
      archive_timestamp: iso(thread.activeAt),
    },
  };
}

/** The gateway redacts a channel that the bot cannot view; interactions do not. */
export function gatewayChannelPayload(channel: Channel): object {
  if (botCan(channel, 'ViewChannel')) return channelPayload(channel);
  return {
    ...channelPayload({ ...channel, overwrites: [] }),
    name: '___hidden___',
    flags: 1 << 17,
  };
}

export const rolesPayload = (guild: Guild): object[] => rolesIn(guild).map(rolePayload);

/** Discord reports `en-US` for every server that is not a Community, whatever its members speak. */
export const partialGuildPayload = ({ id, locale }: Guild) => ({
  id,
  locale: locale ?? 'en-US',
  features: locale ? ['COMMUNITY'] : [],
});

export function guildPayload(guild: Guild, bot: Account): object {
  const { id, name, channels } = guild;
  const { locale, features } = partialGuildPayload(guild);
  const all = [...channels];
  return {
    id,
    name,
    icon: null,
    unavailable: false,
    preferred_locale: locale,
    joined_at: guild.joinedAt === undefined ? JOINED_AT : iso(guild.joinedAt),
    system_channel_id: guild.systemChannel?.id ?? null,
    member_count: 1,
    features,
    emojis: [],
    stickers: [],
    roles: rolesPayload(guild),
    members: [{ ...memberPayload(bot), user: userPayload(bot) }],
    channels: all.filter(({ thread }) => !thread).map(gatewayChannelPayload),
    threads: all.filter(({ thread }) => thread && !thread.archived).map(gatewayChannelPayload),
  };
}

function attachmentPayload({ id, filename, description, contentType, data }: Attachment): object {
  const url = `https://cdn.invalid/attachments/${id}/${filename}`;
  const size = data.length;
  return { id, filename, description, content_type: contentType, size, url, proxy_url: url };
}

export function messagePayload(message: Message): object {
  const { origin, editedAt } = message;
  return {
    id: message.id,
    type: origin?.commandName ? 20 : 0,
    channel_id: message.channel.id,
    author: userPayload(message.author),
    content: message.content,
    embeds: message.embeds,
    components: message.components,
    attachments: message.attachments.map(attachmentPayload),
    flags: message.flags,
    timestamp: iso(message.createdAt),
    edited_timestamp: editedAt === undefined ? null : iso(editedAt),
    mention_everyone: message.mentions.includes('everyone'),
    mentions: [],
    mention_roles: [],
    pinned: false,
    tts: false,
    webhook_id: origin && BOT_ID,
    application_id: origin && BOT_ID,
    interaction_metadata: origin && {
      id: origin.id,
      type: origin.type,
      user: userPayload(origin.user),
      original_response_message_id: origin.originalId,
      authorizing_integration_owners: origin.owners,
    },
  };
}
