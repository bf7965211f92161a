export const callPlayers = {
  call: 'Call players',
  callMe: 'Call me for games',
  stop: 'Stop calling me',
  calling: (name: string, game: string): string => `${name} is looking for players: ${game}.`,
  listed: (hours: number): string =>
    `I will mention you when a table here calls for players, at most once in ${hours} hours. If you ignore the calls for weeks, they stop.`,
  listedButOff: 'You are on the list, but nobody can call you while your challenges are off.',
  stopped: 'You will not be called for games here.',
  cooldown: (when: string): string =>
    `Players were called a moment ago. The next call can go out ${when}.`,
  nobodyListed:
    'Nobody else has asked to be called yet. Friends find **Call me for games** in `/domino help`.',
  nobodyFree: 'Nobody on the list can be called now. Try again later, or ask a friend yourself.',
  joinFirst: 'Press **Join** first. Only those at the table can call players.',
  noSeat: 'This table has no open seat.',
  privateThread: 'I call nobody into a private thread. Open a table in a channel for that.',
  inChat: {
    nobodyListed:
      'Nobody else has asked to be called yet. Friends can press **Call me for games** on the home screen.',
  },
};
