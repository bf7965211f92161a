export const notes = {
  leftLobby: 'You have left the table.',
  ended: 'The table is closed.',
  soloEnded: 'Your solo game is closed. `/domino solo` starts another.',
  below: 'Continued further down.',
  pictureComing: '⏳ Updating the picture…',
  cancelled: 'Nothing was changed.',
  games: 'Your tables',
  noGames: 'You are not at any table on this server.',
  inLobby: 'in the lobby',
  forgetAsk: [
    'Delete all your data on this server? This cannot be undone. You lose:',
    '- your ratings, stats, pairs and match history',
    '- your solo game, beaten rivals and daily streak',
    '- your challenges and your personal settings',
    '- your place in any line or tournament, and any champion’s role',
    '- your seat at any table: in a match, that counts as leaving',
    'Past matches and titles stay, without your name.',
  ].join('\n'),
  forgotten: 'Your data on this server has been deleted.',
};

export const permissions = {
  ViewChannel: 'View Channel',
  SendMessages: 'Send Messages',
  SendMessagesInThreads: 'Send Messages in Threads',
  AttachFiles: 'Attach Files',
  CreatePublicThreads: 'Create Public Threads',
};
