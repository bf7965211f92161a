import { agree, and, count, or, pips, tiles } from './grammar.ts';

export const play = {
  round: (n: number): string => `Round ${n}`,
  roundOf: (n: number, rounds: number): string => `Round ${n} of ${rounds}`,
  lead: {
    lot: (name: string, drawn: number): string =>
      `${name} drew the highest tile (${pips(drawn)}), put it back, and goes first.`,
    highestDouble: (name: string): string => `${name} holds the highest double and goes first.`,
    drawnFor: (name: string): string =>
      `Nobody held the opening double, so everyone drew in turn until ${name} found it.`,
    redealt: 'Nobody held a double, so the tiles were dealt again.',
    other: (name: string): string => `${name} goes first.`,
    misdealt: 'Someone held too many doubles, so the tiles were dealt again.',
  },
  cut: (word: string): string => `Cut with “${word}”.`,
  laid: (name: string, tile: string): string => `${name} laid ${tile}`,
  onTrain: (owner: string): string => `on ${owner}’s train`,
  onOwnTrain: 'on their own train',
  onMexicanTrain: 'on the Mexican train',
  closedTrains: (tile: string, owners: readonly string[]): string =>
    `${tile} cannot go there: the ${agree(owners.length, 'train', 'trains')} of ${and(owners)} ${agree(owners.length, 'is', 'are')} closed. A train opens to others when its owner passes.`,
  ends: (sum: number): string => `ends ${sum}`,
  bust: 'too many to count',
  drew: (name: string, n: number): string => `${name} drew ${tiles(n)}`,
  passed: (name: string, numbers: readonly number[]): string =>
    numbers.length > 0 ? `${name} passed on ${and(numbers)}` : `${name} passed`,
  drewTiles: (name: string, drawn: readonly string[]): string => `${name} drew ${and(drawn)}`,
  timedOut: (name: string): string => `Time ran out, so a move was made for ${name}.`,
  toPlay: (name: string): string => `${name} to play`,
  yourTurn: 'Your turn',
  mustDraw: 'Nothing fits: draw',
  again: 'A double earns another tile.',
  cover: (doubles: readonly string[]): string => `${or(doubles)} must be covered first.`,
  foot: (double: string, toes: number): string =>
    `${double} needs ${count(toes, 'more tile', 'more tiles')} first.`,
  awaitDouble: (number: number): string => `The round opens with the double ${number}.`,
  openTrains: (names: readonly string[]): string =>
    `Open ${agree(names.length, 'train', 'trains')}: ${and(names)}.`,
  layIt: (tile: string): string => `Lay ${tile}?`,
  where: (tile: string): string => `Where does ${tile} go?`,
  on: (end: string): string => `On ${end}`,
  yourTrain: 'your train',
  mexicanTrain: 'Mexican train',
  emptyBoard: 'Waiting for the first tile',
  boneyard: 'Boneyard',
  endsSum: (sum: number | string): string => `Ends ${sum}`,
  lacks: (permissions: readonly string[]): string =>
    `I lack ${and(permissions)} here, so this table may fall behind. \`/domino board\` brings it up to date.`,
  stakes: (raise: string): string => `After the tie, this round scores ${raise}.`,
  ownTrainOnly: 'A first turn stays on the player’s own train.',
  timeEnds: (when: string): string => `Time limit: ${when}`,
  timeIsUp: 'Time is up: this round is the last, unless it leaves the lead shared.',
  levelAtTime: 'Time is up, but the lead is shared, so play goes on.',
  wild: 'matador',
  leaves: (number: number): string => `leaving ${number}`,
  needs: (numbers: readonly number[]): string =>
    `To make 7: a tile with ${or(numbers)}, or a matador.`,
  needsWild: 'Only a matador fits a blank.',
  voidBonus: (name: string): string => `No bonus for ${name}, since it would reach the target`,
  locked: (numbers: readonly number[]): string =>
    `Waiting for ${agree(numbers.length, 'its', 'their')} double: ${and(numbers)}.`,
  leadDouble: 'The first tile must be a double.',
};

/** By rule: a pass by choice as a button, a hint, an event and a move in a review. */
export const passes = {
  chain: {
    button: 'End turn',
    prompt: 'Lay as many more as you like, or end your turn.',
    told: (name: string): string => `${name} ended their turn`,
    move: 'ending the turn',
  },
  nextLead: {
    button: 'Partner leads',
    prompt: 'Lead a tile, or hand the lead to your partner.',
    told: (name: string): string => `${name} handed the lead to their partner`,
    move: 'handing over the lead',
  },
};

/** Beside a score: its name, or by rule why it was withheld. */
export const scoreCalls = {
  entry: 'too few to get in',
  doubleHeader: 'double header',
  tripleHeader: 'triple header',
};
