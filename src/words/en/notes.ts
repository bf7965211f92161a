export const notes = {
  leftLobby: 'You have left the table.',
  leftMatch: 'You have left, and a computer plays your tiles. `/domino join` takes them back.',
  ended: 'The table is closed.',
  soloEnded: 'Your solo game is closed. `/domino solo` starts another.',
  below: 'Continued further down.',
  cancelled: 'Nothing was changed.',
  games: 'Your tables',
  noGames: 'You are not at any table on this server. `/domino start` opens one.',
  inLobby: 'in the lobby',
  more: (n: number): string => `… and ${n} more`,
  forgetAsk: [
    'Delete all your data on this server? This cannot be undone. You lose:',
    '- your ratings, stats, pairs and match history',
    '- your solo game, beaten rivals and daily streak',
    '- your challenges, and the setting that turns them off',
    '- your place in any line or tournament, and any champion’s role',
    '- your seat at any table: in a match, that counts as leaving',
    'Past matches and titles stay, without your name.',
  ].join('\n'),
  forgotten: 'Your data on this server has been deleted.',
  /** `alone` and `club` are clauses that features add, each with its own comma or conjunction. */
  help: (days: number, alone: string, club: string): string =>
    [
      '## Dominoes',
      '1. `/domino start` opens a table. Friends press **Join**; alone, press **Add computer**.',
      '2. The host presses **Deal**. Your tiles come in a message that only you can see.',
      '3. Tap a tile to play it. Passing happens by itself. If you lose your tiles, press **My hand**.',
      '',
      `- Alone: \`/domino learn\` teaches you in two minutes, \`solo\` deals against a computer rival${alone}.`,
      '- With one friend: `/domino challenge`.',
      `- As a club: \`/domino next\` waits for a seat, \`tournament\` runs an evening${club}, and \`fame\` past champions.`,
      '',
      '`/domino play`, `draw`, `hand` and `board` do the same by typing. `/domino auto` makes your forced moves for you.',
      '`/domino rules` explains the games, and the options of `/domino start` set house rules.',
      '`/domino leave` hands your seat to a computer, and `/domino end` stops a match if all agree.',
      '`/domino games`, `leaderboard`, `stats` and `history` show how you are doing.',
      '### Privacy',
      `I store your Discord id and name with your games and ratings, separately for each server or chat, and never read your messages. Matches are kept for ${days} days. \`/domino forget-me\` deletes your data. For anything else, ask whoever hosts this bot.`,
    ].join('\n'),
};

export const permissions = {
  ViewChannel: 'View Channel',
  SendMessages: 'Send Messages',
  SendMessagesInThreads: 'Send Messages in Threads',
  AttachFiles: 'Attach Files',
  CreatePublicThreads: 'Create Public Threads',
};
