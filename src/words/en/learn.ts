/** `/domino learn`. The tiles and figures named here are those of `src/features/learn/model/scripts.ts`. */
export const learn = {
  command: 'Learn to play in two minutes',
  home: 'New? **Learn to play** takes two minutes.',
  start: 'Learn to play',
  all: 'All lessons',
  pick: 'Pick any. Each takes a minute or two.',
  step: (step: number, steps: number): string => `Step ${step} of ${steps}`,
  next: (name: string): string => `Next: ${name}`,
  done: 'Lesson done!',
  allDone: 'That was the last lesson!',
  noScore: (sum: number): string => `The ends would add up to ${sum}, which scores nothing.`,
  lessons: {
    basics: {
      name: 'Basics',
      about: 'match, draw, pass and go out',
      intro: 'Be the first to lay all your tiles. The gold circles are the two open ends: 6 and 3.',
    },
    partners: {
      name: 'Partners',
      about: 'play as a pair',
      intro: 'You and your partner, opposite, win together. They led 5|5, so may hold more 5s.',
    },
    counting: {
      name: 'Counting',
      about: 'know what is left',
      intro:
        'Every number is on seven tiles. Five tiles with a 3 are on the table, and you hold the other two.',
    },
    fives: {
      name: 'Fives',
      about: 'score as you play',
      intro: 'In All Fives, open ends that add up to 5, 10, 15… score that many points.',
    },
    trains: {
      name: 'Trains',
      about: 'the basics of Mexican Train',
      intro: 'Every player builds a train from the double in the centre, 12|12. Yours is train A.',
    },
  },
  /** `right` heads the next step. `wrong` follows a legal move that is not the answer. */
  steps: {
    match: {
      ask: 'Tap the tile that has a 6 or a 3.',
      right: 'Your 6 joined the 6, so that end is now a 1. Your rival laid 3|2 on the other.',
    },
    draw: {
      ask: 'None of your tiles has a 1 or a 2. Press Draw.',
      right: 'You took 4|1 from the boneyard, the spare tiles. It was the last one.',
    },
    layDrawn: {
      ask: 'Your new tile fits. Lay it.',
      right: 'Your rival answered with 5|2. The ends are now 4 and 5, and your 5|4 fits both.',
    },
    chooseEnd: {
      ask: 'Tap 5|4, then cover the end that your other tiles cannot use.',
      right: 'Both ends are 4. Your rival has no 4 and nothing to draw, and had to pass.',
      wrong: 'That leaves a 5 open, and only 5|4 has a 5. Lay 5|4 on the 5.',
    },
    readPass: {
      ask: 'Leave only 4s open, so that your rival must pass again.',
      right: 'Your rival passed again. Remember each pass: it shows what a player lacks.',
      wrong: 'That opens a blank, which your rival may hold.',
    },
    goOut: {
      ask: 'Lay your last tile to win the round.',
      right:
        'You are out! You score the pips left in your rival’s hand: 6|0 and 3|1 make 10 points.',
    },
    keepNumber: {
      ask: 'Play, but leave your partner’s 5 open.',
      right: 'You left the 5, but a rival covered it. Then your partner passed on 3 and 6.',
      wrong: 'That covers the 5 that your partner wants. Play on the 2.',
    },
    freePartner: {
      ask: 'Help them: cover the 6, and do not open a 3.',
      right:
        'Your partner could play again: 5|4 on your 4. If either of you goes out, you both win.',
      wrong: 'That leaves a 6 or a 3 open, and your partner has neither.',
    },
    countNumber: {
      ask: 'Open a 3: nobody else can match it.',
      right: 'That end is yours alone. If nobody can play, the round is blocked: fewer pips win.',
      wrong: 'That opens a 1, and your rival may hold one.',
    },
    block: {
      ask: 'You hold few, so block it: make both ends 3.',
      right:
        'All seven 3s are down, so nobody can play. You hold 4 pips against 22, and score the difference: 18.',
      wrong:
        'That does not leave 3 at both ends, so your rival may play on. Cover the blank with your last 3.',
    },
    addEnds: {
      ask: 'The ends are 6 and 2. Make them add up to 5.',
      right: '3 + 2 = 5 points. A green button shows what a tile would score.',
    },
    countDouble: {
      ask: 'A double at an end counts both its halves. Make 10.',
      right: '3 + 3 + 4 = 10 points. Your rival laid 5|4, so the ends add up to 11.',
    },
    spinner: {
      ask: 'Once covered, a double no longer counts. Score again.',
      right:
        '0 + 5 = 5 points. The first double is the spinner: now its other two sides are open as well.',
    },
    ownTrain: {
      ask: 'Start your train: tap 12|5, then choose A.',
      right: 'Your train now ends in 5, and only you may play on it. Your rival started train B.',
      wrong: 'Your 5s can follow only if 12|5 starts train A.',
    },
    mexicanTrain: {
      ask: 'Anyone may play on M, the Mexican train. Start it with a 12.',
      right:
        'Your rival drew a tile, still could not play, and passed. That opens their train to you.',
      wrong: 'That fits your own train, where it can wait. Use 12|3 while you can.',
    },
    openTrain: {
      ask: 'Lay a tile on train B while it is open.',
      right: 'Your rival played on their own train, which closed it again.',
      wrong: 'Your own train can wait, but B may close. It ends in 8.',
    },
    layDouble: {
      ask: 'A double earns you another tile. Lay 5|5.',
      right: 'A double must be covered before anyone plays elsewhere.',
      wrong: 'That covers your only 5 and strands your double.',
    },
    coverDouble: {
      ask: 'Cover it with your last tile.',
      right:
        'You are out! In this game pips left in hand count against a player, and the lowest total wins.',
    },
  },
};
