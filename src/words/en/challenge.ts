export const challenge = {
  command: 'Ask someone for a game',
  player: 'Whom to ask',
  form: 'Change the game or the clock if you like. Picking a person sends the challenge.',
  someone: 'Challenge someone…',
  asks: (mention: string, name: string): string =>
    `${mention}, ${name} challenges you to dominoes. Press **Accept** to play.`,
  computerPartners: 'Each of you gets a computer as partner, so the game is not rated.',
  computersFillIn: 'Computers take the other seats, so the game is not rated.',
  lapses: (when: string): string => `Lapses ${when}`,
  lapsed: 'This challenge has lapsed.',
  closed: 'This challenge is no longer open.',
  declined: (name: string, challenger: string): string =>
    `${name} declined the challenge from ${challenger}.`,
  yoursDeclined: (mention: string, name: string): string =>
    `${mention}, ${name} declined your challenge. **Play** opens a table for anyone.`,
  withdrawn: (name: string): string => `${name} withdrew the challenge.`,
  inThread: (name: string, challenger: string, thread: string): string =>
    `${name} accepted the challenge from ${challenger}. The tiles are dealt in ${thread}.`,
  underWay: (channel: string): string => `That challenge was accepted. The game is in ${channel}.`,
  cannotAnswer: {
    closed: 'That challenge is no longer open.',
    'not-yours': 'That challenge is for someone else.',
    own: 'This is your own challenge, so the other player accepts it. **Decline** withdraws it.',
    'being-dealt': 'That challenge has just been accepted, and the tiles are being dealt.',
  },
  self: 'You would know both hands.',
  otherBot: (name: string): string => `${name} is a bot, and cannot hold tiles.`,
  theirsAreOff: (name: string): string => `${name} has turned challenges off here.`,
  alreadyAsked: (name: string): string =>
    `You have already challenged ${name}. That challenge is still open.`,
  askedByThem: (name: string): string =>
    `${name} has already challenged you. Press **Accept** on that challenge.`,
  tooSoon: (name: string, when: string): string =>
    `You can challenge ${name} again ${when}. Until then they can challenge you.`,
  tooMany: (when: string): string =>
    `Too many challenges have gone unanswered. You can make another ${when}.`,
  noRoom:
    'There is a table here already, and I cannot open a thread. Challenge them in another channel, or when that game is over.',
  noRoomYet:
    'There is a table here now, and I could not open a thread. The challenge stays open: press **Accept** again when that game is over.',
};
