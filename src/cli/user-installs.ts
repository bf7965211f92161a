import { type Application, userInstallLink } from '../platform/discord/index.ts';

/** Says how players add the app to their accounts, or how the host allows that. Neither is a fault. */
export function userInstallsNote({ id, hasUserInstalls }: Application): string {
  const link = userInstallLink(id);
  return hasUserInstalls
    ? `User installs are on. To play in DMs, a player adds the app to their account with ${link}`
    : `User installs are off, so games are played only in servers. To allow DMs too, tick User Install at https://discord.com/developers/applications/${id}/installation and restart the bot. Players then add the app with ${link}`;
}
