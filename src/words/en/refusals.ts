import { bookingRefusals } from './booking.ts';
import { or } from './grammar.ts';

export const refusals = {
  plain: {
    ...bookingRefusals,
    'no-table': 'There is no table in this channel.',
    'match-over': 'That game is over.',
    'not-dealt': 'The tiles have not been dealt yet. The host presses **Deal**.',
    'already-dealt': 'This game has already been dealt. You can watch, and join the next one.',
    'not-seated': 'You are not playing at this table.',
    resigned: 'You resigned this match, so you can only watch it.',
    'has-left': 'You have left this match.',
    removed: 'The host removed you from this table, and only they can let you back.',
    'own-invitation':
      'This invitation is yours, so your guests answer it. **Leave** gives up your seat.',
    'not-invited': 'That invitation is not for you.',
    private: 'This table is private. Ask its host to invite you.',
    'partner-not-invited': 'This table is private, so its host must invite your partner first.',
    'has-partner':
      'That would part two players who agreed to be partners. One of them must **Switch team** first.',
    'not-accepted':
      'Not everyone has accepted yet. Wait for them, or remove them under **Settings**.',
    'not-shown-up':
      'You have not taken your seat at this table. **My hand** does, and shows your tiles.',
    'vote-changed':
      'Someone has left or come back since, so nothing was ended. Look at the table, then decide again.',
    'seat-gone': 'That seat is already empty.',
    'uneven-teams': 'Each team needs two players: open **Settings** and **Switch team**.',
    'no-teams': 'This game has no teams. The option `teams:true` adds them.',
    stale: 'The table had moved on, so that press played nothing. This is how it stands now.',
    'late-command': 'That command arrived late and the table had moved on, so it did nothing.',
    'round-over': 'This round is over. Press **Next round** when you are ready.',
    'must-play': 'You have a tile that fits, so you must play it.',
    'nothing-to-draw': 'There is nothing to draw. Play a tile that fits.',
    'too-few-players':
      'A game needs two players. Wait for a friend to **Join**, or **Add computer**.',
    'too-many-players': 'A table seats eight at most.',
    'needs-target': 'This game needs an end: set a `target` above 0, `rounds` or `minutes`.',
    'six-love-needs-one': 'Six-love counts rounds, not pips.',
    'capicua-needs-line': 'A capicúa needs a line with two ends.',
    'minutes-on-slow-clock':
      'A time limit does not suit the slow clock. Choose a faster clock, or set `minutes:0`.',
  },
  channelBusy: (link: string): string => `This channel already has a table: ${link}`,
  tooManyTables: (most: number): string =>
    `This server already has ${most} tables, which is the limit. Please try again when one has finished.`,
  notHost: (host: string): string => `Only the host, ${host}, can do that.`,
  notYourTurn: (name: string): string => `It is not your turn: ${name} is to play.`,
  notATile: (text: string, set: number): string =>
    `I cannot read “${text}” as one tile of the double-${set} set. Type two numbers with a dash, or pick from the list.`,
  notInHand: (tile: string): string => `You do not hold ${tile}. **My hand** shows your tiles.`,
  mustLead: (tile: string): string => `This round must open with ${tile}.`,
  doesNotFit: (tile: string, open: readonly number[]): string =>
    `${tile} does not fit. You need a tile with ${or(open)}.`,
  doubleFirst: 'The open double comes first.',
  noSuchEnd: (tile: string, end: string): string =>
    `${tile} cannot go on “${end}”. Leave out \`end\` to see where it can.`,
  teamsNeedFour: (seats: number): string =>
    `Partners need exactly four players, not ${seats}. Change the seats, or choose a game without teams.`,
  setTooSmall: (seats: number, ways: readonly string[]): string =>
    `This set and hand size cannot serve ${seats} players: they need ${or(ways)}.`,
  fixedRule: (game: string, option: string, takes: readonly string[]): string =>
    `${game} has no ${option} option. Leave it out, or use ${or(takes)}.`,
  tooManyRounds: (most: number): string =>
    `Each round needs a double of its own, so this set allows ${most} rounds at most. Choose fewer, or a bigger \`set\`.`,
  needsTeams: (option: string): string => `${option} is a rule for partners.`,
  unknownValue: (option: string, text: string, values: readonly string[]): string =>
    `${option} cannot be “${text}”. It takes ${or(values)}.`,
  wrongChannel: (channels: readonly string[]): string =>
    `On this server, games start in ${or(channels)}.`,
  notAPlayer: 'Only those who played can ask for a rematch.',
  readOnly: 'You may not write in this channel, so a table cannot open here.',
  needsManager: 'That needs the Manage Server permission.',
  busy: 'I am very busy right now, and games come first. Please try again in a few seconds.',
  tooFast: 'That is faster than I can follow. Please wait a few seconds.',
  unknown: 'I do not know that button or command.',
  storeDown:
    'My storage did not answer, so I cannot tell whether that went through. Please look at the table and try again in a moment; a button never counts twice.',
  damaged:
    'This table’s data is damaged, and play cannot go on. A moderator can clear it with `/domino end`.',
  fault: 'Something went wrong on my side. Please try again.',
  misfit: (tile: string): string => `${tile} does not fit.`,
  gameSeats: (seats: string): string =>
    `This game is for ${seats} players. Change the seats, or choose another game.`,
  locked: (tile: string, numbers: readonly number[]): string =>
    `${tile} cannot go on ${or(numbers)} until that double is down.`,
};
