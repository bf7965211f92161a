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
    sameTile: 'It is the same tile, laid differently.',
    otherTile: (tile: string): string => `It leaves ${tile} in your hand.`,
    clue: 'A clue to the best one:',
  },
  hint: {
    move: (move: string): string => `Hint: ${move}.`,
    moveOver: (move: string, other: string): string => `Hint: ${move}, rather than ${other}.`,
    forced: 'Nothing else fits.',
    byTrial: 'It did best when I played the round out many times.',
  },
  /** Each follows the name of a move. What makes it true is in `src/computer/review`. */
  reasons: {
    goesOut: 'It is your last tile, and wins the round.',
    winsByBlock: 'It blocks the round, and you must win the count, whoever holds what.',
    scores: (n: number): string => `It scores ${points(n)} at once.`,
    leavesStuck: 'The next player passed on every number that it leaves open.',
    leavesNoScore: 'It leaves the next player no way to score on the ends.',
    keepsPrivateEnd: (n: number): string => `It leaves ${n} open, and only you can match that.`,
    leavesLacked: (n: number): string => `It leaves ${n} open, and the next player passed on ${n}.`,
    freesPartner: (n: number): string => `It covers the ${n}, which your partner passed on.`,
    closesOwnTrain: 'It closes your train to the others again.',
    keepsRun: (n: number): string => `It keeps a longer run for your own train: ${tiles(n)}.`,
    keepsWild: (n: number): string => `It saves your matadors, which fit any end: you keep ${n}.`,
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
    usesOpenTrain: 'It uses another player’s train while that is open to you.',
    canFollow: (n: number): string => `You hold more for the end that it opens: ${tiles(n)}.`,
    opensScarce: (n: number): string => `Fewer unseen tiles fit the end that it opens: only ${n}.`,
    shedsAwkward: (n: number): string =>
      `It is harder to lay later: only ${count(n, 'tile left shares', 'tiles left share')} a number with it.`,
  },
};
