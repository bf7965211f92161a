import {
  type APIGuildMember,
  type APIInteraction,
  type APIUser,
  type APIUserInteractionDataResolved,
  ApplicationIntegrationType,
  ChannelType,
  ComponentType,
  GuildFeature,
  Locale,
} from 'discord.js';
import type { Person } from '../../base/person.ts';
import { channelScopeId, isServer } from '../../base/scope.ts';
import type { Words } from '../../words/en/index.ts';
import type { Message } from '../delivery/message.ts';
import { isPublic } from '../delivery/payload.ts';
import { holds, IN_CHANNEL, IN_THREAD, lacking, type Permission } from './permissions.ts';
import type { Reply } from './reply.ts';
import type { ServerChannels } from './server-channels.ts';

/** One interaction, reduced to what handlers ask about. */
export interface Request {
  readonly id: string;
  readonly applicationId: string;
  readonly token: string;
  readonly scopeId: string;
  readonly channelId: string;
  /** False in DMs, group DMs and servers without the bot. Only token routes work there. */
  readonly hasBot: boolean;
  /** False where Discord will make every reply private, because of the user's permissions. */
  readonly canPostInPublic: boolean;
  /** False where the user may not send messages, and so should not post through the bot. */
  readonly maySend: boolean;
  /** Set in a thread. */
  readonly parentId: string | null;
  readonly inPublicThread: boolean;
  readonly canHoldThreads: boolean;
  /** The text channel in which a new thread can be made: this one, or this thread's parent. */
  readonly threadParentId: string | null;
  /** The message whose button was pressed. */
  readonly messageId: string | null;
  readonly pressedInPrivate: boolean;
  readonly person: Person;
  /** The value chosen in the menu that was used. Empty for a button or a command. */
  readonly chosen: string;
  /** Those chosen in the user select that was used. */
  readonly picked: readonly Account[];
  /** What Discord says of those who are named in a command's options, or picked in a menu. */
  readonly resolved: Partial<APIUserInteractionDataResolved> | undefined;
  readonly isModerator: boolean;
  readonly isManager: boolean;
  readonly isAdministrator: boolean;
  /** The user's roles in the server. */
  readonly roleIds: readonly string[];
  readonly botPermissions: bigint;
  readonly botLacks: readonly Permission[];
  readonly locale: string;
  /** The language that the server has chosen in Discord, if it has. */
  readonly serverLocale: string | undefined;
  /** In the user's own language. */
  readonly words: Words;
  readonly reply: Reply;
}

/** Someone whom a user has pointed at, who may be a bot. */
export interface Account {
  readonly person: Person;
  readonly isBot: boolean;
}

const THREADS = [
  ChannelType.PublicThread,
  ChannelType.PrivateThread,
  ChannelType.AnnouncementThread,
];

const personOf = (user: APIUser, member?: Pick<APIGuildMember, 'nick'>): Person => ({
  id: user.id,
  name: member?.nick ?? user.global_name ?? user.username,
  username: user.username,
});

export function accountIn(
  resolved: Partial<APIUserInteractionDataResolved> | undefined,
  id: string,
): Account | undefined {
  const user = resolved?.users?.[id];
  return user && { person: personOf(user, resolved?.members?.[id]), isBot: user.bot === true };
}

export const userOf = ({ member, user }: APIInteraction): APIUser | undefined =>
  member?.user ?? user;

/** Whether the app is here only because a user has it on their account. */
function isUserInstall({
  guild_id,
  authorizing_integration_owners: owners,
}: APIInteraction): boolean {
  const { GuildInstall, UserInstall } = ApplicationIntegrationType;
  return !guild_id || (owners?.[UserInstall] !== undefined && owners[GuildInstall] === undefined);
}

export function locationOf(interaction: APIInteraction): Pick<Request, 'scopeId' | 'channelId'> {
  const { guild_id, channel } = interaction;
  const channelId = channel?.id ?? '';
  const scopeId = (!isUserInstall(interaction) && guild_id) || channelScopeId(channelId, guild_id);
  return { scopeId, channelId };
}

function pickedIn({ data }: APIInteraction): Account[] {
  if (!data || !('component_type' in data) || data.component_type !== ComponentType.UserSelect)
    return [];
  return data.values.flatMap((id) => accountIn(data.resolved, id) ?? []);
}

/** Only a Community server can choose a language. Discord reports `en-US` for all the others. */
const serverLocaleOf = ({ guild, guild_locale: locale }: APIInteraction): string | undefined =>
  locale !== Locale.EnglishUS || guild?.features.includes(GuildFeature.Community)
    ? locale
    : undefined;

/** What the router has found out about an interaction. */
export type Arrival = Pick<Request, 'scopeId' | 'hasBot' | 'reply' | 'words'> & {
  readonly user: APIUser;
};

export function requestOf(
  interaction: APIInteraction,
  { user, ...arrival }: Arrival,
  channels: ServerChannels,
): Request {
  const { channel, member, data } = interaction;
  const { hasBot, scopeId } = arrival;
  const inThread = channel !== undefined && THREADS.includes(channel.type);
  const channelId = channel?.id ?? '';
  const parentId = inThread && 'parent_id' in channel ? (channel.parent_id ?? null) : null;
  const outerType = parentId ? channels.typeOf(scopeId, parentId) : channel?.type;
  const granted = BigInt(member?.permissions ?? 0);
  const botPermissions = hasBot ? BigInt(interaction.app_permissions ?? 0) : 0n;
  const locale = 'locale' in interaction ? interaction.locale : 'en-US';
  const maySend = !member || holds(granted, inThread ? 'SendMessagesInThreads' : 'SendMessages');
  return {
    ...arrival,
    id: interaction.id,
    applicationId: interaction.application_id,
    token: interaction.token,
    channelId,
    canPostInPublic:
      !member || !isUserInstall(interaction) || (maySend && holds(granted, 'UseExternalApps')),
    maySend,
    parentId,
    inPublicThread: hasBot && inThread && channel.type !== ChannelType.PrivateThread,
    canHoldThreads: hasBot && channel?.type === ChannelType.GuildText,
    // A parent of which the gateway has not told yet is taken for a text channel.
    threadParentId:
      hasBot && (outerType ?? ChannelType.GuildText) === ChannelType.GuildText
        ? (parentId ?? channelId)
        : null,
    messageId: interaction.message?.id ?? null,
    pressedInPrivate: !isPublic(interaction.message),
    person: personOf(user, member),
    chosen: (data && 'values' in data && data.values[0]) || '',
    picked: pickedIn(interaction),
    resolved:
      data && 'resolved' in data && data.resolved && 'users' in data.resolved
        ? data.resolved
        : undefined,
    isModerator: holds(granted, 'ManageMessages') || holds(granted, 'ManageGuild'),
    isManager: isServer(scopeId) && holds(granted, 'ManageGuild'),
    isAdministrator: holds(granted, 'Administrator'),
    roleIds: member?.roles ?? [],
    botPermissions,
    botLacks: hasBot ? lacking(botPermissions, inThread ? IN_THREAD : IN_CHANNEL) : [],
    locale,
    serverLocale: serverLocaleOf(interaction),
  };
}

/** A press on a private message is answered in its place, and one on a public message in private. */
export const answerPrivately = (
  { reply, pressedInPrivate }: Request,
  message: Message,
): Promise<unknown> => (pressedInPrivate ? reply.update(message) : reply.ephemeral(message));
