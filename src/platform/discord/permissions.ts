import {
  ApplicationIntegrationType,
  OAuth2Scopes,
  PermissionsBitField,
  type PermissionsString,
} from 'discord.js';
import type { Words } from '../../words/en/index.ts';

export type Permission = keyof Words['permissions'];

// Interaction tokens need no permissions. These are for when the tokens have run out.
export const IN_CHANNEL: readonly Permission[] = ['ViewChannel', 'SendMessages', 'AttachFiles'];
export const IN_THREAD: readonly Permission[] = [
  'ViewChannel',
  'SendMessagesInThreads',
  'AttachFiles',
];
export const FOR_NEW_THREAD: readonly Permission[] = [...IN_THREAD, 'CreatePublicThreads'];
export const ON_INVITE: readonly Permission[] = [...new Set([...IN_CHANNEL, ...FOR_NEW_THREAD])];

export const holds = (granted: bigint, permission: PermissionsString): boolean =>
  new PermissionsBitField(granted).has(permission);

export const lacking = (granted: bigint, needed: readonly Permission[]): Permission[] =>
  needed.filter((permission) => !holds(granted, permission));

export function inviteLink(applicationId: string, more: readonly PermissionsString[] = []): string {
  const bits = PermissionsBitField.resolve([...ON_INVITE, ...more]);
  const scope = `${OAuth2Scopes.Bot}+${OAuth2Scopes.ApplicationsCommands}`;
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=${scope}&permissions=${bits}`;
}

/** Adds the app to the account of whoever opens it. */
export const userInstallLink = (applicationId: string): string =>
  `https://discord.com/oauth2/authorize?client_id=${applicationId}&integration_type=${ApplicationIntegrationType.UserInstall}&scope=${OAuth2Scopes.ApplicationsCommands}`;
