import { and, count, span } from './grammar.ts';

export const paces = { fast: 'Fast', normal: 'Normal', slow: 'Slow' };

export const levels = { easy: 'Easy', normal: 'Normal', hard: 'Hard', master: 'Master' };

export const seats = {
  computer: (n: number): string => `Computer ${n}`,
  seat: (n: number): string => `Seat ${n}`,
  forgotten: 'Former player',
  team: (letter: string): string => `Team ${letter}`,
  host: 'host',
  away: 'away',
  you: 'You',
  passedOn: (numbers: readonly string[]): string => `passed on ${numbers.join(', ')}`,
};

/** The table option that does a player's counting. */
export const counting = {
  state: (state: string): string => `Counting: ${state}`,
  turnOn: 'Turn counting on',
  turnOff: 'Turn counting off',
  does: 'Hands show what is unseen, and who lacks what',
  unseen: 'Unseen',
  lacks: (numbers: readonly string[]): string => `has no ${numbers.join(', ')}`,
};

export const lobby = {
  title: (game: string): string => `Dominoes: ${game}`,
  seats: (taken: number, most: number): string => `Seats (${taken} of ${most})`,
  clock: (pace: string, ms: number): string => `${pace} (${span(ms)} a turn)`,
  waiting: (missing: number): string =>
    `Waiting for ${count(missing, 'more player', 'more players')}: press **Join**, or the host can **Add computer**.`,
  ready: (name: string): string => `${name} can **Deal** when everyone is in.`,
  countdown: (when: string): string => `Every seat is taken. The tiles are dealt ${when}.`,
  askingAgain: 'Checking that everyone is still here.',
  stillThere: (mentions: readonly string[], when: string): string =>
    `${and(mentions)}: your table is ready. Still there? Press **Ready**, or you lose your seat ${when}.`,
  enough: (mentions: readonly string[]): string =>
    `${and(mentions)}: your table has enough players to **Deal**.`,
  isReady: (mentions: readonly string[]): string => `${and(mentions)}: your table is ready.`,
  accepted: (mentions: readonly string[]): string =>
    `${and(mentions)}: your invitation was accepted.`,
  dealt: '**My hand** shows your tiles.',
  lapsed: 'No answer came in time, so this table has closed.',
  closes: (when: string): string => `Closes ${when} if nothing happens`,
  seatsMenu: 'Seats, computers, counting',
  seatsAndClockMenu: 'Seats, computers, clock',
  remove: (name: string): string => `Remove ${name}`,
  shuffle: 'Shuffle the teams',
  level: (level: string): string => `Computers: ${level}`,
  noMaster: 'Hard, the strongest in this game',
  seated: 'You have a seat. Your tiles will appear here at the deal.',
  changed: 'The table now has these rules.',
  closed: 'This table closed before the deal. **Play** opens another.',
  threadName: (game: string, name: string): string => `${game} dominoes with ${name}`,
  inThread: (name: string, thread: string): string =>
    `${name} opened a dominoes table in ${thread}.`,
};
