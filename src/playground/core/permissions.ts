import type { Channel } from './model.ts';

const BITS = {
  Administrator: 1n << 3n,
  ManageChannels: 1n << 4n,
  ManageGuild: 1n << 5n,
  ViewChannel: 1n << 10n,
  SendMessages: 1n << 11n,
  ManageMessages: 1n << 13n,
  EmbedLinks: 1n << 14n,
  AttachFiles: 1n << 15n,
  ReadMessageHistory: 1n << 16n,
  MentionEveryone: 1n << 17n,
  ManageRoles: 1n << 28n,
  UseApplicationCommands: 1n << 31n,
  ManageThreads: 1n << 34n,
  CreatePublicThreads: 1n << 35n,
  CreatePrivateThreads: 1n << 36n,
  SendMessagesInThreads: 1n << 38n,
  UseExternalApps: 1n << 50n,
} as const;

export type Permission = keyof typeof BITS;

const ALL = (1n << 52n) - 1n;

export function bitsOf(names: readonly Permission[]): bigint {
  return names.includes('Administrator') ? ALL : names.reduce((all, name) => all | BITS[name], 0n);
}

export function can(bits: bigint, name: Permission): boolean {
  return (bits & BITS[name]) !== 0n;
}

export function botPermissionsIn(channel: Channel): bigint {
  return (channel.thread?.parent ?? channel).botPermissions;
}

export function botCan(channel: Channel, name: Permission): boolean {
  return can(botPermissionsIn(channel), name);
}

/** What a new server's @everyone role grants, to people and to the bot alike. */
export const EVERYONE = bitsOf([
  'ViewChannel',
  'SendMessages',
  'EmbedLinks',
  'AttachFiles',
  'ReadMessageHistory',
  'MentionEveryone',
  'UseApplicationCommands',
  'CreatePublicThreads',
  'CreatePrivateThreads',
  'SendMessagesInThreads',
  'UseExternalApps',
]);

/** What an app is told that it may do where it has no bot. */
export const WITHOUT_BOT = bitsOf(['EmbedLinks', 'AttachFiles', 'MentionEveryone']);
