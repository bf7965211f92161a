// DMs, group DMs and servers without the bot.

export const anywhere = {
  forgetMe: 'Forget me',
  addBot: 'Add the bot to a server',
  playAlone: 'Play alone',
  needsBot: 'That works only in a server that has the bot.',
  noSlowClock:
    'The slow clock needs the bot in a server: without it I cannot call a player to their turn. Here the clock is normal or fast.',
  noThreads: 'Threads need the bot in a server. Here there is one table at a time.',
  madePrivate:
    'Discord shows my messages here only to you, so nobody could join. You can play alone, or with friends in a DM. An admin can add the bot, or allow “Use External Apps”.',
  busy: 'This chat already has a table, so here it is. Another can open when it has ended.',
  wins: (list: string): string => `Wins here: ${list}`,
  help: (days: number): string =>
    `The bot is not a member here. Friends need install nothing, since all is on buttons. This chat keeps its own score, until ${days} days pass without use. The slow clock, threads, tournaments and settings need the bot in a server.`,
  /** These replace texts that speak of a server, or of a command that a guest does not have. */
  playground: { invitation: 'Dominoes, on your own or with friends.', openTable: 'Open a table' },
  instead: {
    notes: {
      forgetAsk: [
        'Delete all your data in this chat? This cannot be undone. You lose:',
        '- your ratings, stats, pairs and match history',
        '- your solo game, beaten rivals and daily streak',
        '- your challenges, and the setting that turns them off',
        '- your place in any line',
        '- your seat at any table: in a match, that counts as leaving',
        'Past matches and titles stay, without your name.',
      ].join('\n'),
      forgotten: 'Your data in this chat has been deleted.',
      noGames: 'You are not at a table in this chat.',
      soloEnded: 'Your solo game is closed. With the app, `/domino solo` starts another.',
    },
    lobbyClosed: 'This table closed before the deal. Anyone with the app can open another.',
    unreachable: 'Nobody pressed a button for over an hour, so this match closed.',
  },
};
