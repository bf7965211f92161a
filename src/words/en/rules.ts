import type { HouseRule } from '../../engine/index.ts';
import { blockGames } from './block-games.ts';
import { and, count, or, tiles } from './grammar.ts';

// `brief` and `rules` are keyed by rule. An entry is one text for when the rule is on, a function
// of its number, or a text for each value.

/** The rules in a few words each: for the lobby, and as the choices of command options. */
export const brief = {
  set: (set: number): string => `Double-${set}`,
  hand: (size: number): string => `${tiles(size)} each`,
  handAll: 'All tiles dealt',
  teams: { true: 'Two pairs', false: 'No partners' },
  lead: {
    lot: 'Random player starts',
    'highest-double': 'Highest double starts',
    'round-double': 'The round’s double starts',
    'double-blank': '0-0 starts',
  },
  nextLead: {
    'as-first': 'Each round opens alike',
    winner: 'Winner starts next',
    rotate: 'Players take turns to start',
    'pair-chooses': 'Winning pair chooses who starts',
    'winner-unless-reset': 'Winner starts, except after a reset',
    'winner-with-double': 'Winner starts with a double',
    out: 'Whoever went out starts next',
  },
  branching: {
    none: 'One line',
    'first-double': 'First double branches',
    'all-doubles': 'Every double branches',
    trains: 'Trains',
    feet: 'Each double needs three tiles',
    'in-line': 'One line, doubles too',
    cross: 'A cross of four arms',
  },
  draws: {
    0: 'No drawing',
    1: 'Draw one',
    3: 'Draw up to three',
    unlimited: 'Draw until a tile fits',
  },
  freeDraw: { true: 'Draw by choice too', false: 'Draw only when stuck' },
  reserve: (n: number): string => (n === 0 ? 'No tile held back' : `${tiles(n)} held back`),
  blockWinner: {
    'side-total': 'If all are stuck, fewest pips win',
    'lightest-hand': 'If all are stuck, lowest hand wins',
    nobody: 'If all are stuck, nobody wins',
    blocker: 'If all are stuck: last to play against next',
  },
  blockTie: {
    none: 'A tie scores nothing',
    'fewest-tiles': 'Fewest tiles break a tie',
    leader: 'A tie goes to those who started',
    'blocker-loses': 'Last to play loses a tie',
    'blocker-wins': 'Last to play wins a tie',
  },
  award: {
    opponents: 'Score the pips that losers hold',
    'opponents-net': 'Score losers’ pips less your own',
    'all-hands': 'Score every pip left',
    one: 'One point a round',
    'opponents-rounded': 'Score losers’ pips, rounded to five',
    penalty: 'Pips left count against you',
    batida: 'Score by the last tile',
    'doubled-penalty': 'Pips left count against you, doubled by doubles',
    'point-per-five': 'A point for every five pips that losers hold',
  },
  endScore: {
    fives: 'Score when the ends make 5, 10, 15…',
    'fives-and-threes': 'Score when the ends divide by 5 or 3',
    'point-per-five': 'Ends of 5, 10, 15… score 1, 2, 3…',
    headers: 'Equal ends score 2, or 3 with a double',
  },
  rounds: (n: number): string => count(n, 'round', 'rounds'),
  goal: {
    race: (target: number): string => `To ${target}`,
    exact: (target: number): string => `To exactly ${target}`,
    'one-round': 'One round',
    lowest: (n: number): string => count(n, 'round', 'rounds'),
    highest: (n: number): string => count(n, 'round', 'rounds'),
    timed: 'Highest total wins',
    'lowest-at-target': (target: number): string => `Lowest wins at ${target}`,
    'after-round': (target: number): string => `To ${target}`,
  },
  doubleBlank: { 0: 'Double blank costs nothing', 50: 'Double blank costs 50' },
  capicua: (bonus: number): string => `Capicúa +${bonus}`,
  passBonus: (bonus: number): string => `Three passes +${bonus}`,
  sixLove: 'Six-love',
  chain: { true: 'Chain your first turn', false: 'One tile on the first turn' },
  ...blockGames.brief,
  matching: {
    sevens: 'Touching halves add up to 7',
    'doubles-first': 'Each number’s double first',
  },
  entry: (least: number): string => (least === 0 ? 'Any score gets you in' : `${least} to get in`),
  roundPoints: { 1: 'One point a round', 2: 'Two points a round' },
};

const race = (target: number, rounds: number): string =>
  `The first to reach ${target} wins the match, or the leader after ${rounds} rounds.`;

/** The rules in whole sentences. */
export const rules = {
  headings: { deal: 'The deal', play: 'The play', score: 'The score' },
  set: (set: number, size: number): string => `The double-${set} set has ${size} tiles.`,
  hand: (deals: readonly string[]): string => `Each player gets ${deals.join('; ')}.`,
  handFor: (size: number, fewest: number, most: number): string =>
    `${tiles(size)} at a table of ${fewest === most ? fewest : `${fewest} to ${most}`}`,
  teams: 'Partners sit opposite and score together, but never see each other’s tiles.',
  direction: { anticlockwise: 'Turns run anticlockwise.' },
  lead: {
    lot: 'Everyone draws a tile, and the most pips leads. Those tiles go back.',
    'highest-double':
      'Whoever holds the highest double must lead it. With no double dealt, we deal again.',
    'round-double':
      'Round one opens with the top double, round two with the next, and so on. If nobody holds it, players draw in turn until it appears.',
    'double-blank': 'Whoever holds the double blank must lead it.',
  },
  nextLead: {
    'as-first': 'Later rounds open the same way.',
    winner:
      'The winner of a round leads the next with any tile. After a tie the lead is decided afresh.',
    rotate: 'After that the lead moves on one seat each round.',
    'pair-chooses':
      'The winner of a round sees their new hand, then leads any tile or hands the lead to their partner. After a tie the lead is decided afresh.',
    'winner-unless-reset':
      'The winner of a round leads the next with any tile. After a tie, or when the score goes back to nothing, the lead is decided afresh.',
    'winner-with-double':
      'Whoever goes out, or has the sole lightest hand in a block, leads the next round with any double; with none, the next player who has one does. After a tie the double blank leads.',
    out: 'Whoever laid their last tile leads the next round with any tile. After a block the lead is decided afresh.',
  },
  matching: {
    equal: 'On your turn, lay a tile against an open end with the same number.',
    sevens:
      'On your turn, lay a tile so that the touching halves add up to 7. The matadors 6|1, 5|2, 4|3 and 0|0 fit any end, and you choose which half faces out. Nothing else fits a blank.',
    'doubles-first':
      'On your turn, lay a tile against an open end with the same number. Until a number’s double is down, on any arm, nothing else goes on that number.',
  },
  branching: {
    none: 'The tiles form one line, with doubles crosswise.',
    'first-double':
      'The first double is a spinner: it takes a tile on all four sides, the long ones first.',
    'all-doubles': 'Every double takes a tile on all four sides, the long ones first.',
    trains:
      'Trains start from a centre double, one lower each round. Play on your own train, the Mexican train, or an open one. Passing opens your train until you play on it. A double earns another tile; if it is left uncovered, it must be covered before anything else, unless no tile can.',
    feet: 'The opening double needs four tiles, and each later double three, before play goes anywhere else, unless too few of that number are left.',
    'in-line': 'The tiles form one line, and doubles lie along it.',
    cross: 'The lead takes a tile on all four sides before any arm grows. Nothing else branches.',
  },
  draws: {
    0: 'There is no drawing: if you cannot play, you pass.',
    1: 'If you cannot play, draw one tile; if it does not fit, you pass.',
    3: 'If you cannot play, draw until a tile fits, three at most; then you pass.',
    unlimited: 'If you cannot play, draw until a tile fits; with nothing left to draw, you pass.',
  },
  freeDraw: 'After the lead you may also draw by choice, but you may not pass while you can play.',
  reserve: (n: number): string => `Drawing must leave ${tiles(n)} in the boneyard.`,
  endScore: {
    fives:
      'After each tile the ends are added up, a double at an end counting both halves. A multiple of five scores at once. A double stops counting once both its long sides are filled.',
    'fives-and-threes':
      'After each tile the ends are added up, a double at an end counting both halves. If the sum divides by five or by three, you score the number of times that it does.',
    'point-per-five':
      'After each tile the ends are added up. A multiple of five scores one point for each five. A double counts both halves until both its long sides are filled, and then nothing.',
    headers:
      'Leaving the same number at both ends scores 2, or 3 if one of them is a double. The opening double scores 2.',
  },
  bothOut: {
    false: 'The first to lay their last tile wins the round.',
    true: 'A pair wins the round when both partners have laid their last tile.',
  },
  blockWinner: {
    'side-total': 'If nobody can play or draw, the round is blocked and the fewest pips win.',
    'lightest-hand':
      'If nobody can play or draw, the round is blocked and goes to the side with the lightest single hand.',
    nobody: 'If nobody can play, the round is blocked and nobody wins it.',
    blocker:
      'If nobody can play or draw, whoever laid the last tile compares hands with the next player, and the lighter wins for their pair.',
  },
  together: 'Partners count together.',
  blockTie: {
    none: 'If that is level, nobody scores.',
    'fewest-tiles': 'If that is level, the fewest tiles win; still level, nobody scores.',
    leader: 'If that is level, the pair that led wins.',
    'blocker-loses': 'If that is level, the pair that laid the last tile loses.',
    'blocker-wins': 'If that is level, the pair that laid the last tile wins.',
  },
  award: {
    opponents: 'The winner scores the pips that the opponents still hold.',
    'opponents-net': 'The winner scores the opponents’ pips less their own, never below 0.',
    'all-hands': 'The winner scores every pip left, in all hands.',
    one: 'Winning a round is worth one point.',
    'opponents-rounded':
      'The winner scores the opponents’ pips, added up and rounded to the nearest five.',
    penalty:
      'When someone has no tiles left, or nobody can play or draw, everyone is charged the pips that they still hold.',
    batida: 'Winning a round scores 1, or 2 for going out with a double (carroça).',
    'doubled-penalty':
      'When someone has no tiles left, or nobody can play, everyone is charged their pips: twice if they hold a double, twice if the winner went out on a double, and four times if both.',
    'point-per-five':
      'The winner scores the opponents’ pips, rounded to the nearest five and divided by five.',
  },
  doubleBlank: (cost: number): string => `The double blank costs ${cost}.`,
  capicua: (bonus: number): string =>
    `Capicúa: going out with a tile that fits both ends, and is no double, adds ${bonus}.`,
  passBonus: (bonus: number): string =>
    `If all three others pass after your tile, your side scores ${bonus}, unless the round is blocked.`,
  sixLove: 'Six-love: once every side has won a round, the score goes back to nothing.',
  goal: {
    race,
    exact: (target: number, most: number): string =>
      `${race(target, most)} The finish must be exact: a score that would pass it does not count.`,
    'one-round': 'One round is the whole game.',
    lowest: (n: number): string => `The lowest total after ${count(n, 'round', 'rounds')} wins.`,
    highest: (n: number): string => `The highest total after ${count(n, 'round', 'rounds')} wins.`,
    timed: 'There is no target.',
    'lowest-at-target': (target: number, most: number): string =>
      `When a round leaves anyone on ${target} or more, or after round ${most}, the lowest total wins.`,
    'after-round': (target: number, most: number): string =>
      `Rounds are played out. Then the top score wins if it is ${target} or more; if level, play goes on, for ${most} rounds at most.`,
  },
  houseNote: 'Underlined: house rules.',
  chain:
    'Your first turn uses only your own train: lay one tile, then as many more as you like. A double at its end earns no tile, and is covered after all first turns. Everyone gets that turn, even if someone is out.',
  ...blockGames.rules,
  entry: (least: number): string =>
    `Until a side is on the board, it loses any single score below ${least}, a round’s too.`,
  houses: 'Scores are drawn as houses: each stroke is 5, and a house is 50.',
  roundPoints: { 2: 'Winning a round is worth two points.' },
  withSeats: (seats: readonly number[], changes: string): string =>
    `With ${or(seats)} players: ${changes}`,
};

/** What each house rule is about, in a line: for command options and the editor. */
export const about = {
  set: 'The highest double',
  target: 'Points to win; 0 for one round',
  rounds: 'The most rounds to play',
  hand: 'Tiles each: a number, or all',
  teams: 'Play in two pairs',
  lead: 'Who leads first',
  nextLead: 'Who leads later rounds',
  branching: 'Which doubles branch',
  draws: 'How much a stuck player draws',
  freeDraw: 'Draw even when you can play',
  reserve: 'Tiles that stay in the boneyard',
  blockWinner: 'Who wins a blocked round',
  blockTie: 'What breaks a tied block',
  award: 'What a round’s winner scores',
  doubleBlank: 'What holding 0-0 costs',
  capicua: 'Bonus for going out on both ends',
  passBonus: 'Bonus for making all three pass',
  sixLove: 'A win from zero resets the score',
  chain: 'Lay a whole run on your first turn',
  ...blockGames.about,
  entry: 'The least that a first score can be',
  roundPoints: 'Points for winning a round',
} satisfies Record<HouseRule, string>;

/** By rule or award: a special finish as a term of the sum, and as a cheer on the picture. */
export const calls = {
  capicua: { term: 'capicúa', cheer: '¡Capicúa!' },
  chuchazo: { term: 'chuchazo', cheer: '¡Chuchazo!' },
  key: { term: 'key', cheer: 'Key!' },
  carroca: { term: 'carroça', cheer: 'Carroça!' },
  laELo: { term: 'lá-e-lô', cheer: 'Lá-e-lô!' },
  cruzada: { term: 'cruzada', cheer: 'Cruzada!' },
};

/** By rule: points that a pass gave to a player. */
export const passPoints = {
  passBonus: (name: string, bonus: number): string => `All three passed: +${bonus} for ${name}`,
  openingPass: (name: string, bonus: number): string => `Pase de salida: +${bonus} for ${name}`,
  thirdPassFine: (name: string, fine: number): string =>
    `Third pass running: ${fine} against ${name}`,
  allPassFine: (name: string, fine: number): string =>
    `All three passed: ${fine} each against ${name}`,
  noDouble: (name: string, fine: number): string => `No double to lead: ${fine} against ${name}`,
};

export const houseRules = {
  leftOut: (rules: readonly string[], why: string): string =>
    `Left out: ${and(rules)}, since ${why}.`,
  because: {
    'no-draws': 'nobody draws in this game',
    'no-boneyard': (seats: number): string => `no tile is left to draw with ${seats} players`,
    'one-round': 'one round decides this game',
    'no-teams': 'this game has no pairs',
    unused: 'this game has no use for it',
    'big-hands': 'the hands have more than ten tiles',
  },
  warnings: {
    'no-boneyard': (seats: string): string =>
      `With ${seats} players the deal leaves no tile to draw, so a stuck player passes. A smaller \`hand\` leaves some.`,
    'wins-at-once': (rule: string): string =>
      `${rule} reaches the target by itself, so the first such bonus wins the match. Lower it, or raise \`target\`.`,
  },
  unknown: (name: string): string => `There is no house rule “${name}”.`,
  likely: (option: string): string => `Did you mean ${option}?`,
  seeList: 'Pick one from the list that `house` shows as you type.',
  noValue: (option: string, values: readonly string[]): string =>
    `${option} needs a value: ${or(values)}.`,
  twoValues: (option: string): string => `${option} has two different values. Keep one.`,
  ways: {
    add: (house: string): string => `Add ${house}.`,
    without: (house: string): string => `To play without that, set ${house}.`,
  },
  dropped: (house: string): string => `Dropped with the change of game: ${house}.`,
  unplayable: (house: string): string =>
    `Left out, since it cannot be played with the rest: ${house}.`,
  /** Words that are understood in typed house rules. */
  typed: { yes: 'yes, on', no: 'no, off', and: 'and' },
};

export const editor = {
  title: (game: string): string => `House rules: ${game}`,
  choose: 'Choose a rule to change',
  off: 'Off',
  other: (command: string): string => `For another number, type ${command}`,
  usual: 'As usual for the table',
  changeToo: 'Change that too',
  reset: 'Reset all',
  hostOnly: (host: string): string => `Only the host, ${host}, can change these.`,
  dealt: 'The tiles have been dealt, so the rules are fixed.',
};
