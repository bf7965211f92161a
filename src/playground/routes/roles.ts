import { Refusal } from '../core/errors.ts';
import { type Account, BOT_ID, type Guild } from '../core/model.ts';
import { memberPayload, rolesPayload, userPayload } from '../core/payloads.ts';
import { type ApiResponse, NO_CONTENT, ok } from '../core/requests.ts';
import { roleIdsOf, rolesOf } from '../core/roles.ts';
import type { Handler } from './route.ts';

export const getGuild: Handler = ({ guilds }, { params: [id = ''] }) => {
  const guild = guilds.get(id);
  if (!guild?.hasBot) return new Refusal('unknownGuild');
  return ok({ id, name: guild.name, owner_id: rolesOf(guild).ownerId, roles: rolesPayload(guild) });
};

const onMember =
  (act: (guild: Guild, member: Account, roleId: string) => ApiResponse): Handler =>
  ({ guilds, members, bot }, { params: [guildId = '', userId = '', roleId = ''] }) => {
    const guild = guilds.get(guildId);
    if (!guild?.hasBot) return new Refusal('unknownGuild');
    const member = userId === BOT_ID ? bot : members.get(userId);
    if (!member || rolesOf(guild).departedIds.has(userId)) return new Refusal('unknownMember');
    return act(guild, member, roleId);
  };

export const getMember = onMember((guild, member) =>
  ok({ ...memberPayload(member), user: userPayload(member), roles: roleIdsOf(guild, member.id) }),
);

const changeRole = (change: 'add' | 'delete'): Handler =>
  onMember((guild, member, roleId) => {
    const roles = rolesOf(guild);
    const role = roles.get(roleId);
    if (!role) return new Refusal('unknownRole');
    if (roleId === guild.id) return new Refusal('invalidRole');
    if (!roles.botCanManage(role)) return new Refusal('missingPermissions');
    if (roles.demandsTwoFactor) return new Refusal('twoFactorRequired');
    role.memberIds[change](member.id);
    return NO_CONTENT;
  });

export const addMemberRole = changeRole('add');
export const removeMemberRole = changeRole('delete');
