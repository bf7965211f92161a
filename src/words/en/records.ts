import { agree, and, count, points } from './grammar.ts';

export const records = {
  leaderboard: 'Leaderboard',
  page: (page: number, pages: number): string => `Page ${page} of ${pages}`,
  allGames: 'All games',
  periods: { all: 'This season', month: 'This month' },
  by: { rating: 'Rating', wins: 'Wins', 'computer-wins': 'Wins against computers' },
  games: 'Games',
  computerWins: 'vs computers',
  season: (n: number): string => `Season ${n}`,
  provisional: '? provisional: still in their first games',
  monthEnds: (date: string, when: string): string => `This board ends on ${date} (${when}).`,
  emptyBoard: 'Nobody is listed yet. Finish a game against people to be the first.',
  emptyComputerBoard: 'Nobody is listed yet. Finish a game against a computer to be the first.',
  unranked: (name: string): string => `${name} is not on this list.`,
  away: (name: string): string => `${name} has been away, and is ranked again after one match.`,
  unlisted: 'A moderator has taken this player off the leaderboards.',
  line: (rating: string, wins: number, games: number): string =>
    `rating ${rating}, ${count(wins, 'win', 'wins')} in ${count(games, 'game', 'games')}`,
  computerLine: (wins: number): string => `${count(wins, 'win', 'wins')} against computers`,
  record: 'Won, lost, tied',
  streak: 'Streak (best)',
  partner: 'Best partner',
  rival: 'Chief rival',
  noRatings: 'No rated game yet',
  noStats: (name: string): string => `${name} has no games on record here.`,
  noSeasonStats: (name: string, season: number): string =>
    `${name} has played here, but has no game that counts in season ${season} yet.`,
  history: 'Your matches',
  noHistory: (days: number): string =>
    `You have no matches on record here from the last ${days} days.`,
  results: {
    won: 'Won',
    lost: 'Lost',
    tied: 'Tied',
    byForfeit: 'Won by forfeit',
    byResignation: 'Won by resignation',
    resigned: 'Resigned',
    forfeited: 'Lost by forfeit',
    voided: 'Voided',
    none: 'Not counted',
  },
  unrated: 'unrated',
  against: (names: readonly string[]): string => `against ${and(names)}`,
  withAgainst: (name: string, names: readonly string[]): string =>
    `with ${name} against ${and(names)}`,
  more: (n: number): string => `${n} more`,
  stoppedAt: (score: string): string => `stopped at ${score}`,
  winsByResignation: (names: readonly string[]): string =>
    `${and(names)} ${agree(names.length, 'wins', 'win')} by resignation`,
  winsByForfeit: (names: readonly string[]): string =>
    `${and(names)} ${agree(names.length, 'wins', 'win')} by forfeit`,
  voided: 'A moderator voided this match: it counts for nobody.',
  madeBy: {
    clock: 'Time ran out, so this move was made for them.',
    computer: 'A computer made this move for them.',
    forced: 'This was the only move, and was made for them.',
  },
  retention: (days: number): string => `Matches are kept for ${days} days.`,
  noRecord: 'That match is not on record: it is still being played, or too old.',
  move: (n: number, moves: number): string => `move ${n} of ${moves}`,
  dealt: 'The deal',
  download: 'The whole match. `domino verify` checks every deal, move and score in it.',
  noUploads: 'Discord is blocking uploads in this server, so I cannot send the file.',
  review: 'Your review',
  notYours: 'Only those who played this match get a review. **Replay** shows it to anyone.',
  reviewBusy: 'The computers are busy. Please ask again in a minute.',
  reviewWaits: (ahead: number, minutes: number): string =>
    `Your review is waiting its turn, with ${ahead} ahead of it. It will appear here. If it has not in ${minutes} minutes, ask again.`,
  reviewClean: 'No move stands out as a mistake.',
  ownMoves: {
    mistake: (round: number, played: string, better: string): string =>
      `Round ${round}: you chose ${played}; ${better} was better.`,
    basis: (judged: number, choices: number): string =>
      `Judged ${judged} of your ${count(choices, 'real choice', 'real choices')}, by simulation, on what you could know at the time.`,
    noChoices: 'There is nothing to review: you never chose between two moves in this match.',
  },
  notJudged: (moves: number): string =>
    `Left out: ${count(moves, 'move', 'moves')} that the clock or a computer made for you.`,
  moveOn: (tile: string, end: string): string => `${tile} on ${end}`,
  drawing: 'drawing',
  gainPercent: (gain: number): string => `About ${gain} more wins in 100 such rounds.`,
  gainPoints: (gain: number): string => `Worth about ${points(gain)}.`,
};
