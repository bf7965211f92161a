import { agree, and, count } from './grammar.ts';

// Life at a table, apart from the tiles.

const absence = {
  reminder: (mention: string, when: string): string =>
    `${mention}, it is your turn. Time runs out ${when}.`,
  lastChance: 'If your time runs out again, a computer takes your seat.',
  missed: (turns: number): string =>
    `While you were away, ${count(turns, 'turn was', 'turns were')} played for you.`,
  own: {
    idle: 'A computer is playing your tiles. **I’m back** takes them back.',
    resigned: 'You resigned. A computer plays your tiles, and you can still watch.',
    left: 'You left, and a computer is playing your tiles. **Join** takes them back.',
  },
  idleNotice: (mention: string): string =>
    `${mention}, your time ran out twice, so a computer is playing your tiles. **My hand** takes them back.`,
  stakes: {
    loss: 'If you stay away, you lose.',
    ifPlayedOn: 'If you stay away and someone plays on, you lose.',
    ifPlayedOut: 'If you stay away and the others finish the match, you lose.',
    ifTheyReturn:
      'Your opponents went first: you lose only if one of them comes back and you do not.',
    nothing: 'If you stay away, this match does not count for you.',
  },
  forfeits: (names: readonly string[]): string =>
    `${and(names)} ${agree(names.length, 'loses', 'lose')} unless they come back.`,
  late: (names: readonly string[]): string => `Time ran out on the last turn of ${and(names)}.`,
  away: (names: readonly string[]): string => `A computer is playing for ${and(names)}.`,
  paused: (when: string): string =>
    `Paused: everyone is away. Press **My hand** to carry on, or the table closes ${when}.`,
  inList: 'A computer is playing for you',
  roundOver: (mentions: readonly string[], round: number): string =>
    `${and(mentions)}: round ${round} is over. Have a look, then press **Next round**.`,
  removed: (mention: string): string =>
    `${mention}, the host removed you from this table. You can still watch.`,
  readmit: (name: string): string => `Let ${name} join again`,
};

const ending = {
  claim: 'The others can play on, or claim the match with **End match**.',
  asked: {
    agreed: (names: readonly string[]): string =>
      `${and(names)} ${agree(names.length, 'wants', 'want')} to end the match, unrated.`,
    forfeit: (names: readonly string[]): string =>
      `${and(names)} ${agree(names.length, 'wants', 'want')} to claim the match now.`,
  },
  awaited: (names: readonly string[]): string => `Waiting for ${and(names)} to agree.`,
  voted: (names: readonly string[]): string =>
    `You have asked to end the match. It ends if ${and(names)} ${agree(names.length, 'agrees', 'agree')} before play has gone round the table. **Play on** withdraws your vote.`,
  idleVoter:
    'A player whose time ran out still has a vote. You can play the match out: whoever is away at the end loses.',
};

type Names = readonly string[];

/** What a mention tells a player of a match under way. */
const told = {
  turn: (mention: string, opponents: Names): string =>
    `${mention}, it is your turn against ${and(opponents)}.`,
  deadline: (when: string): string => `Time runs out ${when}.`,
  runningOut: (mention: string, opponents: Names): string =>
    `${mention}, your time against ${and(opponents)} is about to run out.`,
  playedForYou: (when: string): string => `Move now, or a move is made for you ${when}.`,
  to: (mentions: Names): string => `${and(mentions)}:`,
  agree: 'Do you agree?',
  refused: (name: string): string => `${name} does not want to end the match, so play goes on.`,
  over: (mentions: Names): string => `${and(mentions)}, your match is over.`,
  waiting: (opponents: Names, channel: string): string =>
    `Your game against ${and(opponents)} is waiting for you in ${channel}.`,
  moreWaiting: (n: number): string => `So ${agree(n, 'is', 'are')} ${n} more.`,
};

const rematch = {
  invitation: (mentions: readonly string[], name: string): string =>
    `${and(mentions)}: ${name} asks for a rematch. **Accept** takes your seat.`,
  invited: 'invited',
  awaiting: (names: readonly string[]): string => `Waiting for ${and(names)} to **Accept**.`,
  declined: (name: string): string => `${name} declined the rematch.`,
};

const autoPlay = {
  command: 'Have your forced moves made for you',
  option: 'False turns it off',
};

const threads = {
  plainName: 'Dominoes',
  yourTable: (channel: string): string => `Your table is in ${channel}.`,
  lacks: (permissions: readonly string[]): string =>
    `I cannot open a thread here without ${and(permissions)}.`,
  refused: 'Discord does not let me open a thread here.',
  tryAgain: 'Discord did not open the thread this time. Please try again in a minute.',
  inPlace: 'Your table is below instead.',
  useChannel: 'Add `thread:false` to play in the channel.',
  elsewhere: 'A second table needs another channel, or a new forum post.',
  byResignation: 'by resignation',
  byForfeit: 'by forfeit',
};

export const table = { absence, ending, told, rematch, autoPlay, threads };
