import {
  type APIGuild,
  type APIGuildChannel,
  type APIGuildMember,
  type APIRole,
  RESTJSONErrorCodes as Code,
  type GuildChannelType,
  PermissionsBitField,
  Routes,
} from 'discord.js';
import { ok, refuse } from '../../base/result.ts';
import type { Answer, Failure } from '../../platform/delivery/index.ts';
import { holds } from '../../platform/discord/index.ts';
import type { RoleReason } from './model/champion-role.ts';
import type { SeasonsServices } from './services.ts';

/** A role may open a channel to its holder, but not let them run it. */
const CHANNEL_POWERS = PermissionsBitField.resolve([
  'ManageChannels',
  'ManageRoles',
  'ManageWebhooks',
  'ManageMessages',
  'ManageThreads',
  'ManageEvents',
  'PinMessages',
  'MentionEveryone',
  'MuteMembers',
  'DeafenMembers',
  'MoveMembers',
]);

/** A server's roles as Discord has them now. */
interface ServerRoles {
  readonly guild: Pick<APIGuild, 'id' | 'owner_id' | 'roles'>;
  readonly botRoleIds: readonly string[];
  readonly channels: readonly APIGuildChannel<GuildChannelType>[];
  /** Discord leaves the channels that the bot cannot view out of `channels`. */
  readonly hasHiddenChannels: boolean;
}

export async function fetchRoles(
  {
    api,
    applicationId,
    serverChannels,
  }: Pick<SeasonsServices, 'api' | 'applicationId' | 'serverChannels'>,
  scopeId: string,
): Promise<Answer<ServerRoles>> {
  const get = <T>(route: `/${string}`): Promise<Answer<T>> =>
    api({ method: 'GET', route, by: 'bot', scopeId }) as Promise<Answer<T>>;
  const [guild, bot, channels] = await Promise.all([
    get<APIGuild>(Routes.guild(scopeId)),
    get<APIGuildMember>(Routes.guildMember(scopeId, applicationId)),
    get<ServerRoles['channels']>(Routes.guildChannels(scopeId)),
  ]);
  if (!guild.ok) return guild;
  if (!bot.ok) return bot;
  if (!channels.ok) return channels;
  const all = serverChannels.ids(scopeId);
  // Just after a login, the gateway may not have described the server yet.
  if (!all) return refuse({ kind: 'unsure' });
  const seen = new Set(channels.value.map(({ id }) => id));
  return ok({
    guild: guild.value,
    botRoleIds: bot.value.roles,
    channels: channels.value,
    hasHiddenChannels: all.some((id) => !seen.has(id)),
  });
}

/** Of two roles at one position, the older is higher. */
const isAbove = (a: APIRole, b: APIRole): boolean =>
  a.position === b.position ? BigInt(a.id) < BigInt(b.id) : a.position > b.position;

/** Whether one of these roles is above that one. */
export function outranks(
  { guild }: ServerRoles,
  roleIds: readonly string[],
  roleId: string,
): boolean {
  const role = guild.roles.find(({ id }) => id === roleId);
  return guild.roles.some((own) => role && roleIds.includes(own.id) && isAbove(own, role));
}

/** What a member with these roles may do throughout the server. The id of @everyone is the server's. */
export const permissionsOf = ({ guild }: ServerRoles, roleIds: readonly string[]): bigint =>
  guild.roles
    .filter(({ id }) => id === guild.id || roleIds.includes(id))
    .reduce((all, { permissions }) => all | BigInt(permissions), 0n);

function hasPowers(server: ServerRoles, roleId: string): boolean {
  const overwrites = server.channels.flatMap((channel) => channel.permission_overwrites ?? []);
  return (
    permissionsOf(server, [roleId]) !== permissionsOf(server, []) ||
    overwrites.some(({ id, allow }) => id === roleId && (BigInt(allow) & CHANNEL_POWERS) !== 0n)
  );
}

/** Why the bot cannot, or will not, give a role. */
export function checkRole(
  server: ServerRoles,
  roleId: string,
  isConfirmed = false,
): RoleReason | undefined {
  const { guild, botRoleIds } = server;
  const role = guild.roles.find(({ id }) => id === roleId);
  if (!role) return 'deleted';
  if (roleId === guild.id) return 'everyone';
  if (role.managed) return 'managed';
  if (hasPowers(server, roleId)) return 'powers';
  if (!holds(permissionsOf(server, botRoleIds), 'ManageRoles')) return 'no-permission';
  if (!outranks(server, botRoleIds, roleId)) return 'above-bot';
  return server.hasHiddenChannels && !isConfirmed ? 'unseen' : undefined;
}

const REASONS: Partial<Record<number, RoleReason>> = {
  [Code.UnknownRole]: 'deleted',
  [Code.UnknownMember]: 'left',
  [Code.InvalidRole]: 'managed',
  [Code.TwoFactorAuthenticationIsRequired]: 'two-factor',
};

/** Undefined for a transient failure. */
export function reasonOf(failure: Failure): RoleReason | undefined {
  if (failure.kind === 'limited' || failure.kind === 'unsure') return undefined;
  return REASONS[failure.code ?? 0] ?? 'refused';
}
