/** Those whom the host keeps from the bot, or a moderator from a server's tables. */
export const blocks = {
  byHost: {
    user: 'The host of this bot has blocked you from it. You can still delete your data.',
    server: 'The host of this bot has blocked this server. You can still delete your data.',
  },
  noSeat: {
    host: (who: string): string => `${who} cannot play: the host of this bot has blocked them.`,
    moderator: (who: string): string =>
      `${who} cannot play at this server’s tables: a moderator has blocked them.`,
  },
  stays: 'Your block stays, and keeps only your id.',
  commands: {
    block: 'Keep someone from this server’s tables',
    unblock: 'Let someone back to this server’s tables',
    player: 'Leave it out to see who is blocked',
  },
  ask: (who: string): string =>
    `Block ${who} from this server’s tables? They leave any table, line or tournament now, and cannot get that seat back. Their past results stay, and they can still play alone.`,
  done: (who: string): string =>
    `${who} is blocked from this server’s tables. \`/domino-admin unblock\` undoes this.`,
  lifted: (who: string): string => `${who} is no longer blocked from this server’s tables.`,
  notBlocked: (who: string): string => `No moderator here has blocked ${who}.`,
  list: (count: number, latest: string): string =>
    `Blocked from this server’s tables: ${count}. Latest first: ${latest}`,
  nobody: 'Nobody is blocked from this server’s tables.',
  bot: 'Bots cannot play, so they need no block.',
  full: (most: number): string =>
    `At most ${most} people can be blocked. Let one back with \`/domino-admin unblock\` first.`,
};
