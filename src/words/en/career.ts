/** A player's card, and the accuracy of a review. */
export const career = {
  title: 'Career',
  share: 'Share',
  feats: { capicuas: 'Capicúas', blocks: 'Blocks won', shutOuts: 'Shut-outs' },
  puzzles: 'Puzzles',
  puzzleLine: (won: number, played: number, best: number): string =>
    `Daily puzzles: ${won} of ${played} at the first try · best streak ${best}`,
  noGameYet: (season: number): string => `No game in season ${season} yet`,
  accuracy: (percent: number): string => `Accuracy ${percent}%`,
  accuracyMeans:
    'Accuracy is the share that you kept of the winning chances at stake in your choices.',
  chances: 'Chance to win the round, at each choice',
  givenUp: 'Given up',
};
