import { agree, and, count, pips, points } from './grammar.ts';

export const result = {
  wentOut: (name: string): string => `${name} has no tiles left.`,
  reached: (name: string, target: number): string => `${name} reached ${target}.`,
  blocked: 'Blocked: nobody can play.',
  bySide: (names: string, theirs: number, others: readonly number[]): string =>
    `Fewest pips: ${names}, with ${theirs} against ${and(others)}.`,
  byHand: (name: string, theirs: number, others: readonly number[]): string =>
    `Lightest hand: ${name}, with ${theirs} against ${and(others)}.`,
  byTiles: (names: string, level: number, held: number): string =>
    `Level on ${pips(level)}, so the fewest tiles win: ${names}, with ${held}.`,
  level: (level: number): string => `Level on ${pips(level)}, so nobody scores.`,
  award: (names: string, sum: string): string => `Points for ${names}: ${sum}`,
  rounded: (to: number): string => `rounded to ${to}`,
  countsAs: (n: number): string => `counts as ${n}`,
  overshot: 'That would pass the target, so it does not count.',
  charged: 'Everyone is charged their pips.',
  reset: 'Six-love is broken: the score goes back to nothing.',
  out: 'no tiles left',
  roundTotal: (names: string, sum: string): string => `This round for ${names}: ${sum}`,
  from: {
    tile: 'from the ends',
    pass: 'pass bonus',
    award: 'for the win',
    fines: 'in fines',
    hand: 'for the hand',
  },
  score: (totals: string): string => `Score · ${totals}`,
  game: (name: string): string => `Game: ${name}`,
  series: (tally: string): string => `Matches won · ${tally}`,
  draws: (n: number): string => count(n, 'draw', 'draws'),
  nextDeal: (when: string): string => `Next deal ${when}, or when all are ready.`,
  ready: (names: readonly string[]): string => `Ready: ${and(names)}.`,
  readyCount: (n: number): string => `Ready: ${n} players.`,
  winsRound: (names: readonly string[]): string =>
    `${and(names)} ${agree(names.length, 'wins', 'win')} the round`,
  winsMatch: (names: readonly string[]): string =>
    `${and(names)} ${agree(names.length, 'wins', 'win')}`,
  draw: 'It’s a draw',
  noWinner: 'No winner',
  celebrate: { sixLove: 'Six-love!', buchuda: 'Buchuda!' },
  endings: {
    forfeit: 'The match ended early, by forfeit.',
    agreed: 'The players ended this match.',
    moderator: 'A moderator ended this match.',
    'called-off': 'The tournament was cancelled, so this match is closed.',
    abandoned: 'Everyone has gone, so this match is closed.',
    level: 'Still level after an extra round, so play stopped.',
    unreachable: 'This match closed because I could no longer reach its channel.',
  },
  resigned: (names: readonly string[]): string => `${and(names)} resigned.`,
  absent: (names: readonly string[]): string =>
    `${and(names)} did not stay, and ${agree(names.length, 'takes', 'take')} the loss.`,
  ratings: (changes: string): string => `Ratings · ${changes}`,
  unrecorded: 'This result is saved, but not in the records yet. It will be added later.',
  unrated: {
    unfinished: 'Unrated: the match was not finished.',
    computers: 'Unrated: a computer is playing. Wins against computers are listed apart.',
    'no-show': 'Unrated: a player was not there for the match.',
    repeat: 'Unrated: you have played each other a lot today. The score still counts.',
    voided: 'A moderator voided this match.',
  },
  sheet: 'Score sheet',
  emptySheet: 'No round has finished yet.',
  ends: { domino: 'domino', blocked: 'blocked', target: 'target' },
  raised: (raise: string, total: number): string => `${raise} after the tie = ${total}`,
  compared: (hands: readonly string[]): string =>
    `The blocker compares with the next player: ${and(hands)}.`,
  levelBut: (level: number, rule: string): string => `Level on ${pips(level)}. ${rule}.`,
  timeUp: 'Time is up.',
  doublings: { holdsDouble: 'for holding a double', outOnDouble: 'as a double went out' },
};

/** The victory card. All but `run` are the match's moment, of which it tells one. */
export const victory = {
  run: 'Round by round',
  forfeit: 'Won by forfeit',
  resignation: 'Won by resignation',
  shutout: 'Not a single point conceded',
  comeback: (behind: number): string => `Came back from ${points(behind)} behind`,
  close: (margin: number): string => `Won by just ${points(margin)}`,
  streak: (n: number): string => `Won ${n} rounds in a row`,
  bestRound: (round: number, gain: number): string => `Best round: +${gain} in round ${round}`,
  margin: (margin: number): string => `Won by ${points(margin)}`,
  lastTile: (tile: string): string => `Finished it with ${tile}`,
  blocked: 'Won when nobody could play',
  level: 'Level to the very end',
};
