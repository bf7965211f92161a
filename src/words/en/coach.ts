import { count, points, tiles } from './grammar.ts';

/** Hints, and the tips of a review. `move` reads like "6|2 on 6". */
export const coach = {
  partner: 'Partner',
  review: {
    tip: (n: number): string => `Tip ${n}`,
    bestMove: 'Best move',
    retry: 'Try again',
    answer: 'Show answer',
    praise: (round: number, worse: string, move: string): string =>
      `Round ${round}: ${move} was well played, and beat ${worse}.`,
    findBetter: (move: string): string => `Find a better move than ${move}.`,
    found: (move: string): string => `Yes: ${move}.`,
    sameAgain: (move: string): string => `That is the move from the match: ${move}.`,
    notBest: (move: string): string => `Another move did better in my trials than ${move}.`,
    byTrial:
      'No simple rule explains it, but it did better when I played the round out many times.',
    clue: 'A clue to the best one:',
  },
  hint: {
    move: (move: string): string => `Hint: ${move}.`,
    forced: 'Nothing else fits.',
    byTrial: 'It did best when I played the round out many times.',
  },
  /** Each follows the name of a move. What makes it true is in `src/computer/review`. */
  reasons: {
    winsByBlock: 'It blocks the round, and you must win the count, whoever holds what.',
    scores: (n: number): string => `It scores ${points(n)} at once.`,
    leavesStuck: 'The next player passed on every number that it leaves open.',
    leavesNoScore: 'It leaves the next player no way to score on the ends.',
    keepsPrivateEnd: (n: number): string => `It leaves ${n} open, and only you can match that.`,
    leavesLacked: (n: number): string => `It leaves ${n} open, and the next player passed on ${n}.`,
    freesPartner: (n: number): string => `It covers the ${n}, which your partner passed on.`,
    closesOwnTrain: 'It closes your train to the others again.',
    keepsRun: (n: number): string => `It keeps a longer run for your own train: ${tiles(n)}.`,
    unloadsDouble: (n: number): string =>
      `It gets rid of a double that could be stranded: few tiles with ${n} are left.`,
    answersEveryEnd: 'It leaves you a tile for every open end.',
    opensLongSuit: (n: number): string =>
      `It opens ${n}, and you hold most of the tiles left with that number.`,
    keepsPartnersNumber: (n: number): string => `It keeps open the ${n} that your partner opened.`,
    limitsScore: (n: number): string =>
      `It holds the next player to a lower score on the ends: ${n} at most.`,
    leavesFewFits: (n: number): string =>
      `It leaves the others fewer ways to play: only ${count(n, 'unseen tile fits', 'unseen tiles fit')}.`,
    keepsMoreFits: (n: number): string =>
      `It leaves you more to play at the open ends: ${tiles(n)}.`,
    laysDouble: 'It gets rid of a double, which has only one number to match.',
    keepsMoreNumbers: (n: number): string =>
      `It keeps your hand more varied: ${n} different numbers.`,
    coversTheirNumber: (n: number): string => `It covers the ${n} that an opponent opened.`,
    shedsPips: (n: number): string => `It gets rid of more pips: ${n}.`,
  },
};
