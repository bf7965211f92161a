import { and, count, or, pips } from './grammar.ts';

/** The daily puzzle. `move` reads like "6|2 on 6". */
export const daily = {
  command: 'Today’s puzzle: one move wins',
  option: 'A past puzzle, to play without counting',
  title: (number: number): string => `Daily puzzle #${number}`,
  buttons: {
    today: 'Today’s puzzle',
    earlier: 'Earlier puzzle',
    again: 'Try again',
    answer: 'Show answer',
    share: 'Share',
    why: 'Why?',
    proof: 'Try to beat it',
    others: 'Other moves',
    pass: 'Pass',
  },

  captions: {
    task: 'Which move is sure to win?',
    loses: (move: string): string => `${move} loses a deal like this`,
    mayHold: (name: string): string => `Tiles that ${name} may hold`,
    choose: (name: string): string => `Choose for ${name}`,
  },

  task: 'Find the one move that wins for your pair, whatever the others hold or play.',
  unseen: (tiles: string): string => `Unseen: ${tiles}`,
  lacks: (name: string, numbers: readonly number[]): string => `${name} has no ${or(numbers)}.`,
  rule: 'If nobody can play, the pair with fewer pips wins.',
  firstTry: 'Your first try counts.',
  practice: 'Your first try is in, so this is practice.',
  notYet: (today: number): string => `That puzzle is not out yet. Today’s is #${today}.`,
  closed: 'This puzzle has closed, so it no longer counts.',

  loses: (move: string, lost: number, deals: number): string =>
    `${move} can be beaten in ${lost} of the ${deals} possible deals.`,
  example: 'The picture shows one.',
  bestPlay: 'In one, with best play:',
  passes: (name: string): string => `${name} passes`,
  goesOut: (name: string): string => `${name} goes out.`,
  lostBlock: (ours: number, theirs: number): string =>
    `Blocked: your pair has ${pips(ours)}, and theirs only ${theirs}.`,

  wins: (move: string, deals: number): string => `${move} wins in all ${deals} possible deals.`,
  youLay: (move: string): string => `Lay ${move}.`,
  youPass: 'You have to pass.',
  kept: (number: number, tiles: readonly string[]): string =>
    `Nobody else can cover the ${number}, so it waits for your ${or(tiles)}.`,
  keptOne: (number: number, cover: string, tiles: readonly string[]): string =>
    `Both ends show ${number} and only ${cover} can cover one, so the other waits for your ${or(tiles)}.`,
  mustPass: (names: readonly string[]): string => `${and(names)} must pass.`,
  mustLay: (name: string, move: string): string => `${name} must lay ${move}.`,
  layNext: (tile: string): string => `Next turn, lay ${tile}.`,
  neverPass: 'You never have to pass.',
  whatever: (endings: readonly string[]): string => `Whatever they play, ${or(endings)}.`,
  endings: {
    you: 'you go out first',
    partner: 'your partner goes out first',
    blocked: 'your pair wins a block',
  },
  youAreOut: 'You are out, and your pair wins.',
  partnerIsOut: 'Your partner is out, and your pair wins.',
  wonBlock: (ours: number, theirs: number): string =>
    `Blocked, and you win: your pair has at most ${pips(ours)}, and theirs at least ${theirs}.`,

  proofHelp: 'You choose what the others do, and I play your tiles.',

  streak: (days: number): string => `${count(days, 'day', 'days')} in a row`,
  best: (days: number): string => `Best streak ${days}`,
  record: (won: number, played: number): string => `${won} of ${played} at the first try`,
  next: (when: string): string => `Next puzzle ${when}`,
  result: {
    first: 'Solved at the first try',
    later: (tries: number): string => `Solved at try ${tries}`,
    shown: 'Not solved',
  },
  shared: 'You have shared this one already. Here it is to copy:',
  notHere: 'I cannot post it in this channel. Here is your result to copy:',
  nothingToShare: 'I no longer have that result.',

  summary: {
    solved: (solved: number, tried: number): string =>
      `Solved at the first try by ${solved} of ${count(tried, 'player', 'players')}.`,
    more: (others: number): string => `${others} more`,
    names: (names: readonly string[]): string => `Well done, ${and(names)}!`,
    streak: (days: number): string =>
      `This server’s streak: ${count(days, 'day', 'days')}. One solver a day keeps it going.`,
    command: 'Turn the daily post about the puzzle on in this channel, or off',
    option: 'Leave out to see the setting',
    on: (channel: string, when: string): string =>
      `Each day I post in ${channel}, next ${when}: an invitation to the puzzle, yesterday’s first solvers and, on Mondays, the week’s results. It pings nobody.`,
    isOpen: (number: number): string => `Puzzle #${number} is open.`,
    invitation: 'Can you find the one move that wins?',
    willRest: 'If nobody tries it, this post rests until someone plays a puzzle.',
    resting: (channel: string): string =>
      `The daily post in ${channel} rests, since nobody tried a puzzle for a week. It returns when someone does, or when you choose its channel again.`,
    off: 'The daily post is off. Turn it on, and each day I invite this channel to the puzzle.',
    label: 'Daily post',
    here: 'In this channel',
    lacks: (permissions: readonly string[]): string =>
      `I lack ${and(permissions)} here, so I could not make the daily post. Grant that, or use another channel.`,
  },

  week: {
    title: 'Last week',
    matches: (matches: number): string => `${count(matches, 'match', 'matches')} between people.`,
    mostWins: (names: readonly string[], wins: number): string =>
      `Most wins: ${and(names)}, with ${wins}.`,
    puzzles: (solved: number, tried: number): string =>
      `Puzzles: ${solved} of ${tried} first tries were right.`,
  },
};
