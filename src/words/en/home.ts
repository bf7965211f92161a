/** `/domino help`, and the pages behind its `More`. */
export const home = {
  title: 'Dominoes',
  intro: '**Play** opens a table here, for friends to join.',
  tiles: 'Only you see your tiles. Tap one to lay it.',
  play: 'Play',
  myGames: 'My games',
  alone: 'Solo game',
  post: 'Post for all',
  posted: 'Posted. Pin it, and anyone can play from it without typing.',
  mayNotPost: 'Only a moderator who may write in this channel can post that.',
  challenge: 'Challenge',
  stats: 'My stats',
  history: 'History',
  tournament: 'New tournament',
  rules: 'Rules',
  commands: 'Commands',
  more: '**Commands** lists all that can be typed, and **Privacy** what I store about you.',
  policy: 'Privacy policy',
  report: 'Report a problem',
  privacyTitle: 'Privacy',
  privacy: (days: number): string =>
    `I store your Discord id and name with your games and ratings, separately for each server or chat, and never read your messages. Matches are kept for ${days} days. **Forget me** deletes your data. The limits on mentions stay for a day. For anything else, ask whoever hosts this bot.`,
};
