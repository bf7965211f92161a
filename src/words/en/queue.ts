import { agree, and, count } from './grammar.ts';

export const queueButtons = {
  gotNext: "I've got next",
  leaveLine: 'Leave the line',
  lastMatch: 'Last match',
  stayOn: 'Stay on',
};

export const queue = {
  command: 'Play the winner of this table',
  title: 'Winner stays on',
  rules: (wins: number): string =>
    `Losers go to the back of the line, and so do winners after ${wins} wins in a row.`,
  peopleWaiting: (people: number): string => `${people} waiting`,
  waiting: (list: string): string => `Winner stays on. Next: ${list}`,
  run: (names: readonly string[], wins: number): string =>
    `${and(names)} ${agree(names.length, 'holds', 'hold')} the table: ${count(wins, 'win', 'wins in a row')}.`,
  rose: (names: readonly string[], wins: number): string =>
    `${and(names)} won ${wins} in a row, and went to the back of the line.`,
  byLot: (names: readonly string[]): string =>
    `A partner was missing, and the lot fell on ${and(names)}.`,
  left: (names: readonly string[]): string => `Nothing was dealt: ${and(names)} left the table.`,
  goesOn: 'Whoever was missing is out of the line.',
  gone: 'The line has closed, and no match follows. **Play** opens a new table.',
  passedOver: (names: readonly string[]): string =>
    `Playing elsewhere, and still in line: ${and(names)}`,
  closed: 'The line is closed too. `/domino start` opens a new table.',
  inChat: {
    closed: 'The line is closed too.',
  },
  youAreNext: 'You are next. When I mention you, press **Ready**.',
  yourPlace: (place: number): string =>
    `You are number ${place} in line. When I mention you, press **Ready**.`,
  alone: 'Ask a partner, or you will be given one.',
  asked: (mention: string): string =>
    `You have asked ${mention}. Until they accept, you wait alone.`,
  seatFree: 'There is still a free seat: press **Join** on the table to play now.',
  choosePartner: 'Ask a partner',
  playing:
    'You are at the table, and if you win you are dealt in again. **Last match** lets you go after this one.',
  lastMatch: 'This is your last match here. **Stay on** undoes that.',
  notInLine: 'You are out of the line.',
  asksInLine: (mention: string, name: string): string =>
    `${mention}: ${name} has called next, and asks you to be their partner.`,
  lineCloses: 'Everyone in line loses their place.',
  askToLeave:
    'Give up your place in this channel’s line? To give up your solo game instead, type `/domino end`.',
  refusals: {
    'no-queue-here':
      'Nobody can call next at a private table or a tournament’s. You are welcome to watch.',
    seated: 'You are already at this table. Those who watch can call next.',
    'line-full': 'The line is full. Try again after this match, or open a table elsewhere.',
    'no-pairs': 'This game is not played in pairs. Leave out `partner`.',
    'partner-seated': 'That player is at the table now. Choose someone else, or call next alone.',
    'already-paired': 'One of you already has a partner in the line, and must leave it first.',
    'not-asked': 'That request no longer stands.',
    'not-in-line': 'You are not in the line.',
  },
};
