import type { Channel, Command, Member, Origin, Owners } from './model.ts';
import { can } from './permissions.ts';

// Where an app may be used, and what it may do there, by who has installed it.

const CONTEXT = { guild: 0, botDm: 1, privateChannel: 2 } as const;
export const MAX_USER_INSTALL_FOLLOW_UPS = 5;

type Reach = Pick<Command, 'contexts' | 'integration_types' | 'default_member_permissions'>;

export function contextOf({ guild, recipients }: Channel): number {
  if (guild) return CONTEXT.guild;
  return recipients?.length === 1 ? CONTEXT.botDm : CONTEXT.privateChannel;
}

export function ownersIn(channel: Channel, installerId: string | undefined): Owners {
  const { guild } = channel;
  return {
    ...((guild?.hasBot || guild?.hasCommands) && { 0: guild.id }),
    ...(contextOf(channel) === CONTEXT.botDm && { 0: '0' }),
    ...(installerId && { 1: installerId }),
  };
}

export function ownersOfCommand(command: Reach, member: Member, channel: Channel): Owners {
  const types = command.integration_types ?? [0];
  const owners = ownersIn(channel, member.hasApp && types.includes(1) ? member.id : undefined);
  return types.includes(0) ? owners : { ...(owners[1] && { 1: owners[1] }) };
}

export const isInstalled = (owners: Owners): boolean => Boolean(owners[0] ?? owners[1]);

/** Whether a person's client lists a command in a channel. */
export function isOffered(command: Reach, member: Member, channel: Channel): boolean {
  const { contexts, default_member_permissions: bits } = command;
  const { permissions } = member;
  if (contexts && !contexts.some((context) => context === contextOf(channel))) return false;
  if (!isInstalled(ownersOfCommand(command, member, channel))) return false;
  if (!channel.guild) return true;
  if (!can(permissions, 'UseApplicationCommands')) return false;
  if (!bits || can(permissions, 'Administrator')) return true;
  return BigInt(bits) !== 0n && (permissions & BigInt(bits)) === BigInt(bits);
}

/** Whether a reply turns out ephemeral, whatever the app has asked for. */
export function isForcedPrivate({ guild }: Channel, { owners, user }: Origin): boolean {
  if (!guild || owners[0]) return false;
  const mayPost = can(user.permissions, 'UseExternalApps') && can(user.permissions, 'SendMessages');
  return !mayPost || guild.hidesApps === true;
}
