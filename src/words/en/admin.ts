import { or } from './grammar.ts';

export const admin = {
  title: 'Dominoes on this server',
  open: 'Settings',
  choose: 'Change a setting…',
  anyChannel: 'Any channel',
  addChannel: 'Add a channel to the list…',
  removeChannel: 'Take a channel off the list…',
  automatic: 'Automatic',
  zone: {
    command: 'Set the time zone in which this server’s days and months turn',
    option: 'A city, such as Amsterdam or New York',
    present: (zone: string, time: string): string => `${zone}, where it is now ${time}.`,
    sets: 'The daily puzzle, months, seasons and tournament times follow it. Changing it ends no streak.',
    region: 'Choose a region…',
    city: 'Choose a city with your time…',
    unknown: (text: string): string =>
      `“${text}” does not name exactly one time zone. Type a large city near you, and pick it from the list.`,
  },
  labels: {
    zone: 'Time zone',
    game: 'Game',
    clock: 'Clock',
    thread: 'Threads',
    language: 'Language',
    channels: 'Channels',
  },
  threads: { yes: 'Always', no: 'Never', auto: 'Slow games' },
  saved: 'Saved. It applies to new tables.',
  game: (game: string): string => `Default game: ${game}`,
  clock: (clock: string): string => `Default clock: ${clock}`,
  thread: {
    yes: 'Games get a thread of their own.',
    no: 'Games are played in the channel.',
    auto: 'Only slow games get a thread.',
  },
  channels: (channels: readonly string[]): string =>
    channels.length > 0 ? `Games can start in ${or(channels)}.` : 'Games can start in any channel.',
  tooManyChannels: (most: number): string =>
    `The list holds at most ${most} channels. Remove one first.`,
  openersLanguage: 'that of whoever opens the table',
  language: (language: string): string => `Language of public messages: ${language}`,
  voidAsk: (match: string): string =>
    `Void this match, and take back its wins and rating changes?\n${match}`,
  voided: 'The match is void, and its changes have been taken back.',
  notVoided: {
    'not-found': 'No such match is on record. Pick one from the list.',
    'already-void': 'That match is void already.',
    'not-counted': 'That match did not count, so there is nothing to take back.',
    'past-season': 'That match belongs to a season that is closed.',
  },
  seasonAsk:
    'Start a new season? This server’s leaderboards and their ratings start afresh; careers go on. This cannot be undone.',
  seasonStarted: (n: number): string => `Season ${n} has begun.`,
  options: {
    match: 'Search by player, game, score or date',
    matchesOf: 'Search only this player’s matches',
    player: 'Search by name; it also finds those who have left',
  },
  unlist: {
    description: 'Take a player off the leaderboards',
    done: (name: string): string =>
      `${name} is off every leaderboard, in later seasons too. They can still play, and their results stand: \`/domino-admin void\` takes a match back, and \`/domino-admin relist\` undoes this.`,
    unchanged: 'That player is already off the leaderboards.',
  },
  relist: {
    description: 'Put a player back on the leaderboards',
    done: (name: string): string => `${name} is back on the leaderboards.`,
    unchanged: 'That player has not been taken off the leaderboards.',
  },
  noSuchPlayer: 'That does not name exactly one player on record. Pick one from the list.',
  tooManyUnlisted: (most: number): string =>
    `At most ${most} players can be off the leaderboards. Put one back with \`/domino-admin relist\` first.`,
};
