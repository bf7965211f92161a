import { grammarOf } from './grammar.ts';

// English is the pattern: its shape is the type that every other language must fill.
// A parameter called `name` or `names` is a player's name, `tile` reads like 6|4, and `when` is a
// live countdown that reads like "in 2 minutes".

const { count, agree, and, or, span } = grammarOf('en-GB');
const tiles = (n: number): string => count(n, 'tile', 'tiles');
const points = (n: number): string => count(n, 'point', 'points');
const pips = (n: number): string => count(n, 'pip', 'pips');

export const en = {
  /** Its own name, and the Discord locales that it serves. */
  language: 'English',
  locales: ['en-US', 'en-GB'],
  tiles,
  points,
  pips,

  presets: {
    classic: { name: 'Classic', gist: 'Draw when you like; first out wins' },
    dutch: { name: 'Dutch', gist: 'Every double branches; three draws at most' },
    block: { name: 'Block', gist: 'No drawing: play or pass' },
    draw: { name: 'Draw', gist: 'Draw until a tile fits' },
    partnership: { name: 'Partnership', gist: 'The Latin American game for two pairs' },
    'puerto-rican': { name: 'Puerto Rican', gist: 'Two pairs to 200; every hand counts' },
    cuban: { name: 'Cuban', gist: 'Two pairs with the double-9 set' },
    jamaican: { name: 'Jamaican', gist: 'Two pairs; first to six rounds' },
    'all-fives': { name: 'All Fives', gist: 'Score when the ends add up to fives' },
    'fives-and-threes': { name: 'Fives and Threes', gist: 'The pub game, to exactly 61' },
    'mexican-train': { name: 'Mexican Train', gist: 'A train each, and one for everybody' },
    'chicken-foot': { name: 'Chicken Foot', gist: 'Every double grows three toes' },
  },
  paces: { fast: 'Fast', normal: 'Normal', slow: 'Slow' },
  levels: { easy: 'Easy', normal: 'Normal', hard: 'Hard' },

  /** The rules in a few words each: for the lobby, and as the choices of command options. */
  brief: {
    set: (set: number): string => `Double-${set}`,
    hand: (size: number): string => `${tiles(size)} each`,
    handAll: 'All tiles dealt',
    teams: { yes: 'Two pairs', no: 'No partners' },
    lead: {
      lot: 'Lead by lot',
      'highest-double': 'Highest double leads',
      'round-double': 'The round’s double leads',
    },
    nextLead: {
      'as-first': 'Each round opens alike',
      winner: 'Winner leads next',
      rotate: 'Lead rotates',
    },
    branching: {
      none: 'One line',
      'first-double': 'First double branches',
      'all-doubles': 'Every double branches',
      trains: 'Trains',
      feet: 'Doubles need three toes',
    },
    draws: {
      0: 'No drawing',
      1: 'Draw one',
      3: 'Draw up to three',
      unlimited: 'Draw until a tile fits',
    },
    freeDraw: { yes: 'Draw by choice too', no: 'Draw only when stuck' },
    reserve: (n: number): string => (n === 0 ? 'No tile held back' : `${tiles(n)} held back`),
    blockWinner: {
      'side-total': 'Lightest side wins a block',
      'lightest-hand': 'Lightest hand wins a block',
      nobody: 'Nobody wins a block',
    },
    blockTie: { none: 'Tied block scores nothing', 'fewest-tiles': 'Fewest tiles break a tie' },
    award: {
      opponents: 'Score the losers’ pips',
      'opponents-net': 'Losers’ pips less your own',
      'all-hands': 'Score every pip left',
      one: 'One point a round',
      'opponents-rounded': 'Losers’ pips, rounded to five',
      penalty: 'Pips left count against you',
    },
    endScore: {
      fives: 'Ends score in fives',
      'fives-and-threes': 'Ends score in fives and threes',
    },
    target: (target: number): string => (target === 0 ? 'One round' : `To ${target}`),
    exactTarget: (target: number): string => `To exactly ${target}`,
    rounds: (n: number): string => count(n, 'round', 'rounds'),
    capicua: (bonus: number): string => `Capicúa +${bonus}`,
    passBonus: (bonus: number): string => `Three passes +${bonus}`,
    sixLove: 'Six-love',
  },

  /** The rules in whole sentences. */
  rules: {
    headings: { deal: 'The deal', play: 'The play', score: 'The score' },
    set: (set: number, size: number): string => `The double-${set} set has ${size} tiles.`,
    hand: (deals: readonly string[]): string => `Each player gets ${deals.join('; ')}.`,
    handFor: (size: number, fewest: number, most: number): string =>
      `${tiles(size)} at a table of ${fewest === most ? fewest : `${fewest} to ${most}`}`,
    teams: 'Partners sit opposite and score together, but never see each other’s tiles.',
    anticlockwise: 'Turns run anticlockwise.',
    lead: {
      lot: 'Everyone draws a tile, and the most pips leads. Those tiles go back.',
      'highest-double':
        'Whoever holds the highest double must lead it. With no double dealt, we deal again.',
      'round-double':
        'Round one opens with the top double, round two with the next, and so on. If nobody holds it, players draw in turn until it appears.',
    },
    nextLead: {
      'as-first': 'Later rounds open the same way.',
      winner:
        'The winner of a round leads the next with any tile. After a tie the lead is decided afresh.',
      rotate: 'After that the lead moves on one seat each round.',
    },
    matching: 'On your turn, lay a tile against an open end with the same number.',
    branching: {
      none: 'The tiles form one line, with doubles crosswise.',
      'first-double': 'The first double is a spinner: it takes a tile on all four sides.',
      'all-doubles': 'Every double takes a tile on all four sides.',
      trains:
        'Trains start from a centre double, one lower each round. Play on your own train, the Mexican train, or an open one. Passing opens your train until you play on it. A double earns another tile; if it is left uncovered, it must be covered before anything else, unless no tile can.',
      feet: 'The opening double needs four tiles, and each later double three, before play goes anywhere else, unless too few of that number are left.',
    },
    draws: {
      0: 'There is no drawing: if you cannot play, you pass.',
      1: 'If you cannot play, draw one tile; if it does not fit, you pass.',
      3: 'If you cannot play, draw until a tile fits, three at most; then you pass.',
      unlimited: 'If you cannot play, draw until a tile fits; with nothing left to draw, you pass.',
    },
    freeDraw:
      'After the lead you may also draw by choice, but you may not pass while you can play.',
    reserve: (n: number): string => `Drawing must leave ${tiles(n)} in the boneyard.`,
    endScore: {
      fives:
        'After each tile the ends are added up, a double at an end counting both halves. A multiple of five scores at once. The spinner stops counting once both its long sides are filled.',
      'fives-and-threes':
        'After each tile the ends are added up, a double at an end counting both halves. If the sum divides by five or by three, you score the number of times that it does.',
    },
    goingOut: 'The first to lay their last tile wins the round.',
    bothOut: 'A pair wins the round when both partners have laid their last tile.',
    blockWinner: {
      'side-total': 'If nobody can play or draw, the round is blocked and the fewest pips win.',
      'lightest-hand':
        'If nobody can play or draw, the round is blocked and goes to the side with the lightest single hand.',
      nobody: 'If nobody can play, the round is blocked and nobody wins it.',
    },
    together: 'Partners count together.',
    blockTie: {
      none: 'If that is level, nobody scores.',
      'fewest-tiles': 'If that is level, the fewest tiles win; still level, nobody scores.',
    },
    award: {
      opponents: 'The winner scores the pips that the opponents still hold.',
      'opponents-net': 'The winner scores the opponents’ pips less their own, never below 0.',
      'all-hands': 'The winner scores every pip left, in all hands.',
      one: 'Winning a round is worth one point.',
      'opponents-rounded':
        'The winner scores the opponents’ pips, added up and rounded to the nearest five.',
      penalty:
        'When someone is out, or nobody can play or draw, everyone is charged the pips that they still hold.',
    },
    doubleBlank: (cost: number): string => `The double blank costs ${cost}.`,
    capicua: (bonus: number): string =>
      `Capicúa: going out with a tile that fits both ends, and is no double, adds ${bonus}.`,
    passBonus: (bonus: number): string =>
      `If all three others pass after your tile, your side scores ${bonus}, unless the round is blocked.`,
    sixLove: 'Six-love: if the side on zero wins a round, the score goes back to nothing.',
    oneRound: 'One round is the whole game.',
    target: (target: number, rounds: number): string =>
      `The first to reach ${target} wins the match, or the leader after ${rounds} rounds.`,
    exactTarget: 'The finish must be exact: a score that would pass it does not count.',
    rounds: (n: number): string => `The lowest total after ${count(n, 'round', 'rounds')} wins.`,
    houseNote: 'Underlined: this table’s house rules.',
  },

  commands: {
    domino: 'Play dominoes',
    start: 'Open a table in this channel',
    join: 'Take a seat, or take yours back',
    leave: 'Leave the table',
    deal: 'Deal and start the game',
    hand: 'Show your tiles, only to you',
    play: 'Play a tile',
    draw: 'Draw from the boneyard',
    board: 'Bring the table down here',
    end: 'End the game',
    leaderboard: 'This server’s best players',
    stats: 'A player’s record',
    history: 'Your past matches, with replays',
    games: 'Your tables, and where it is your turn',
    rules: 'Explain the rules',
    help: 'How to play here',
    forgetMe: 'Delete your data on this server',
    admin: 'Dominoes settings for this server',
    adminShow: 'Show the settings',
    adminRules: 'Save the default game and house rules',
    adminClock: 'Save the default time for a turn',
    adminThread: 'Whether games get a thread of their own',
    adminLanguage: 'The language of public messages',
    adminChannels: 'Limit games to chosen channels',
    adminVoid: 'Take a match out of the records',
    adminNewSeason: 'Start the leaderboards afresh',
  },
  options: {
    rules: 'Which game',
    computers: 'How many computers sit down',
    level: 'How well the computers play',
    clock: 'Time for a turn',
    thread: 'Play in a new thread',
    alwaysThread: 'Leave out for slow games only',
    cut: 'Any word; it changes the shuffle',
    tile: 'The tile, such as 6-4',
    end: 'The end to play on, if there is a choice',
    period: 'All time or this month',
    by: 'What to rank by',
    player: 'Whose record',
    language: 'Leave out to follow the server',
    addChannel: 'Allow games here',
    removeChannel: 'Take this one off the list',
    anywhere: 'Clear the list and allow games anywhere',
    match: 'The match',
    house: {
      set: 'The highest double',
      target: 'Points to win; 0 for one round',
      rounds: 'Rounds of Mexican Train or Chicken Foot',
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
      capicua: 'Bonus for going out on both ends',
      passBonus: 'Bonus for making all three pass',
      sixLove: 'A win from zero resets the score',
    },
  },

  buttons: {
    join: 'Join',
    leave: 'Leave',
    addComputer: 'Add computer',
    switchTeam: 'Switch team',
    deal: 'Deal',
    myHand: 'My hand',
    refresh: 'Refresh',
    draw: 'Draw',
    back: 'Back',
    nextRound: 'Next round',
    scores: 'Scores',
    endMatch: 'End match',
    rematch: 'Rematch',
    replay: 'Replay',
    review: 'Review',
    download: 'Download',
    leaderboard: 'Leaderboard',
    inThread: 'Play in a thread',
    previous: 'Previous',
    next: 'Next',
    confirm: 'Confirm',
    cancel: 'Cancel',
  },

  seats: {
    computer: (n: number): string => `Computer ${n}`,
    seat: (n: number): string => `Seat ${n}`,
    forgotten: 'Former player',
    team: (letter: string): string => `Team ${letter}`,
    host: 'host',
    away: 'away',
    passedOn: (numbers: readonly number[]): string => `passed on ${numbers.join(', ')}`,
  },

  lobby: {
    title: (game: string): string => `Dominoes: ${game}`,
    seats: (taken: number, most: number): string => `Seats (${taken} of ${most})`,
    clock: (pace: string, ms: number): string => `${pace} (${span(ms)} a turn)`,
    waiting: (missing: number): string =>
      `Waiting for ${count(missing, 'more player', 'more players')}: press **Join**, or the host can **Add computer**.`,
    ready: (name: string): string => `${name} can **Deal** when everyone is in.`,
    closes: (when: string): string => `Closes ${when} if nothing happens`,
    hash: (hash: string): string => `Deal hash ${hash}`,
    hostMenu: 'Host: seats and computers',
    remove: (name: string): string => `Remove ${name}`,
    shuffle: 'Shuffle the teams',
    level: (level: string): string => `Computers: ${level}`,
    seated: 'You have a seat. Your tiles will appear here at the deal.',
    changed: 'The table now has these rules.',
    closed: 'This table closed before the deal. `/domino start` opens another.',
    threadName: (game: string, name: string): string => `${game} dominoes with ${name}`,
    inThread: (name: string, thread: string): string =>
      `${name} opened a dominoes table in ${thread}.`,
  },

  play: {
    round: (n: number): string => `Round ${n}`,
    roundOf: (n: number, rounds: number): string => `Round ${n} of ${rounds}`,
    lead: {
      lot: (name: string, drawn: number): string =>
        `${name} drew the highest tile (${pips(drawn)}) and leads.`,
      highestDouble: (name: string): string => `${name} holds the highest double and leads.`,
      drawnFor: (name: string): string =>
        `Nobody held the opening double, so everyone drew in turn until ${name} found it.`,
      redealt: 'Nobody held a double, so the tiles were dealt again.',
      other: (name: string): string => `${name} leads.`,
    },
    cut: (word: string): string => `Cut with “${word}”.`,
    laid: (name: string, tile: string): string => `${name} laid ${tile}`,
    onTrain: (train: string): string => `on train ${train}`,
    ends: (sum: number): string => `ends ${sum}`,
    bust: 'too many to count',
    drew: (name: string, n: number): string => `${name} drew ${tiles(n)}`,
    passed: (name: string, numbers: readonly number[]): string =>
      numbers.length > 0 ? `${name} passed on ${and(numbers)}` : `${name} passed`,
    passBonus: (name: string, bonus: number): string => `All three passed: +${bonus} for ${name}`,
    youDrew: (drawn: readonly string[]): string => `You drew ${and(drawn)}.`,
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
    away: (names: readonly string[]): string => `A computer is playing for ${and(names)}.`,
    claim:
      'The others can play on, or claim the match with `/domino end`; whoever left takes the loss.',
    youLeft: 'You left, and a computer is playing your tiles. **Join** takes them back.',
    paused: (when: string): string =>
      `Paused: everyone is away. Press **My hand** to carry on, or the table closes ${when}.`,
    endVotes: (names: readonly string[]): string =>
      `${and(names)} ${agree(names.length, 'wants', 'want')} to end the match. It ends if all agree.`,
    reminder: (mention: string, when: string): string =>
      `${mention}, it is your turn. Time runs out ${when}.`,
    where: (tile: string): string => `Where does ${tile} go?`,
    on: (end: string): string => `On ${end}`,
    yourTrain: 'your train',
    mexicanTrain: 'Mexican train',
    emptyBoard: 'Waiting for the first tile',
    boneyard: 'Boneyard',
    endsSum: (sum: number): string => `Ends ${sum}`,
    lacks: (permissions: readonly string[]): string =>
      `I lack ${and(permissions)} here, so this table may fall behind. \`/domino board\` brings it up to date.`,
  },
  permissions: {
    ViewChannel: 'View Channel',
    SendMessages: 'Send Messages',
    SendMessagesInThreads: 'Send Messages in Threads',
    AttachFiles: 'Attach Files',
    CreatePublicThreads: 'Create Public Threads',
  },

  result: {
    wentOut: (name: string): string => `${name} went out.`,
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
    floor: 'counts as 0',
    capicua: 'capicúa',
    overshot: 'That would pass the target, so it does not count.',
    charged: 'Everyone is charged their pips.',
    reset: 'Six-love is broken: the score goes back to nothing.',
    out: 'out',
    score: (totals: string): string => `Score · ${totals}`,
    nextDeal: (when: string): string => `Next deal ${when}, or when all are ready.`,
    ready: (names: readonly string[]): string => `Ready: ${and(names)}.`,
    winsRound: (names: readonly string[]): string =>
      `${and(names)} ${agree(names.length, 'wins', 'win')} the round`,
    winsMatch: (names: readonly string[]): string =>
      `${and(names)} ${agree(names.length, 'wins', 'win')}`,
    noWinner: 'No winner',
    celebrate: { capicua: '¡Capicúa!', sixLove: 'Six-love!' },
    endings: {
      forfeit: 'The match ended early, and those who left it forfeit.',
      agreed: 'The players ended this match.',
      moderator: 'A moderator ended this match.',
      abandoned: 'Everyone has gone, so this match is closed.',
      unreachable: 'This match closed because its channel was gone.',
    },
    absent: (names: readonly string[]): string =>
      `${and(names)} did not stay, and ${agree(names.length, 'takes', 'take')} the loss.`,
    ratings: (changes: string): string => `Ratings · ${changes}`,
    unrated: {
      unfinished: 'Unrated: the match was not finished.',
      computers: 'Unrated: a computer is playing. Wins against computers are listed apart.',
      'no-show': 'Unrated: a player never came to the rematch.',
      repeat: 'Unrated: too many wins over the same opponents today.',
      voided: 'A moderator voided this match.',
    },
    secret: (secret: string): string => `Secret ${secret}`,
    sheet: 'Score sheet',
    emptySheet: 'No round has finished yet.',
    earlierRounds: (n: number): string => `… ${count(n, 'earlier round', 'earlier rounds')}`,
    ends: { domino: 'out', blocked: 'blocked', target: 'target' },
  },

  /** What a screen reader says in place of a picture. */
  alt: {
    tile: (a: number, b: number): string => (a === b ? `double ${a}` : `${a} ${b}`),
    empty: 'No tile has been laid.',
    laid: (n: number, last: string): string => `${tiles(n)} on the table; the last was ${last}.`,
    ends: (ends: readonly string[]): string => `Open ends: ${and(ends)}.`,
    train: (label: string, owner: string, number: number): string =>
      `train ${label} (${owner}) on ${number}`,
    hand: (held: readonly string[]): string => `Your tiles: ${held.join(', ')}.`,
    playable: (held: readonly string[]): string => `You can play ${or(held)}.`,
  },

  records: {
    leaderboard: 'Leaderboard',
    page: (page: number, pages: number): string => `Page ${page} of ${pages}`,
    allGames: 'All games',
    periods: { all: 'All time', month: 'This month' },
    by: { rating: 'Rating', wins: 'Wins', 'computer-wins': 'Wins against computers' },
    games: 'Games',
    computerWins: 'vs computers',
    season: (n: number): string => `Season ${n}`,
    provisional: '? provisional: still in their first games',
    emptyBoard: 'Nobody is listed yet. Finish a game to be the first.',
    unranked: 'You are not on this list yet.',
    line: (rating: string, wins: number, games: number): string =>
      `rating ${rating}, ${count(wins, 'win', 'wins')} in ${count(games, 'game', 'games')}`,
    computerLine: (wins: number): string => `${count(wins, 'win', 'wins')} against computers`,
    record: 'Won, lost, tied',
    streak: 'Streak (best)',
    partner: 'Best partner',
    rival: 'Chief rival',
    noRatings: 'No rated game yet',
    noStats: (name: string): string => `${name} has not finished a game here yet.`,
    history: 'Your matches',
    noHistory: 'You have not finished a game here yet.',
    results: { won: 'Won', lost: 'Lost', tied: 'Tied', none: 'Not counted' },
    retention: (days: number): string => `Matches are kept for ${days} days.`,
    noRecord: 'That match is not on record: it is still being played, or too old.',
    move: (n: number, moves: number): string => `move ${n} of ${moves}`,
    dealt: 'The deal',
    download: 'The whole match. `domino verify` checks every deal, move and score in it.',
    noUploads: 'Discord is blocking uploads in this server, so I cannot send the file.',
    review: 'Your review',
    notYours: 'Only those who played this match get a review. **Replay** shows it to anyone.',
    reviewBusy: 'The computers are busy. Please ask again in a minute.',
    reviewClean: 'No move stands out as a mistake.',
    reviewBasis: (judged: number, choices: number): string =>
      `Judged ${judged} of your ${count(choices, 'real choice', 'real choices')}, by simulation, on what you could know at the time.`,
    mistake: (round: number, played: string, better: string): string =>
      `Round ${round}: you chose ${played}; ${better} was better.`,
    moveOn: (tile: string, end: string): string => `${tile} on ${end}`,
    drawing: 'drawing',
    gainPercent: (gain: number): string => `About ${gain} more wins in 100 such rounds.`,
    gainPoints: (gain: number): string => `Worth about ${points(gain)}.`,
  },

  notes: {
    leftLobby: 'You have left the table.',
    leftMatch:
      'You have left, and a computer plays your tiles. `/domino join` takes them back; if you stay away, the match counts as your loss.',
    ended: 'The table is closed.',
    voted: 'You have asked to end the match. It ends when everyone still at the table agrees.',
    cancelled: 'Nothing was changed.',
    games: 'Your tables',
    noGames: 'You are not at any table on this server. `/domino start` opens one.',
    inLobby: 'in the lobby',
    more: (n: number): string => `… and ${n} more`,
    forgetAsk:
      'Delete your ratings, record and history on this server? Your name leaves past matches, and a computer takes any seat that you hold. This cannot be undone.',
    forgotten: 'Your data on this server has been deleted.',
    help: (days: number): string =>
      [
        '## Dominoes',
        '1. `/domino start` opens a table. Friends press **Join**; alone, press **Add computer**.',
        '2. The host presses **Deal**. Your tiles come in a message that only you can see.',
        '3. Tap a tile to play it. Passing happens by itself. If you lose your tiles, press **My hand**.',
        '',
        '`/domino play`, `draw`, `hand` and `board` do the same by typing.',
        '`/domino rules` explains the games, and the options of `/domino start` set house rules.',
        '`/domino leave` hands your seat to a computer, and `/domino end` stops a match if all agree.',
        '`/domino games`, `leaderboard`, `stats` and `history` show how you are doing.',
        '### Privacy',
        `I store your Discord id and name with your games and ratings, for this server alone, and never read your messages. Matches are kept for ${days} days. \`/domino forget-me\` deletes your data. For anything else, ask whoever hosts this bot.`,
      ].join('\n'),
  },

  admin: {
    title: 'Dominoes on this server',
    saved: 'Saved. It applies to new tables.',
    game: (game: string): string => `Default game: ${game}`,
    clock: (clock: string): string => `Default clock: ${clock}`,
    thread: {
      yes: 'Games get a thread of their own.',
      no: 'Games are played in the channel.',
      auto: 'Only slow games get a thread.',
    },
    channels: (channels: readonly string[]): string =>
      channels.length > 0
        ? `Games can start in ${or(channels)}.`
        : 'Games can start in any channel.',
    tooManyChannels: (most: number): string =>
      `The list holds at most ${most} channels. Remove one first.`,
    language: (language: string): string => `Language of public messages: ${language}`,
    voidAsk: (match: string): string =>
      `Void this match, and take back its wins and rating changes?\n${match}`,
    voided: 'The match is void, and its changes have been taken back.',
    notVoided: {
      'not-found': 'No such match is on record. Pick one from the list.',
      'already-void': 'That match is void already.',
      'not-counted': 'That match did not count, so there is nothing to take back.',
      'past-season': 'That match belongs to a season that is closed.',
    },
    seasonAsk:
      'Start a new season? Every leaderboard and rating on this server starts afresh. This cannot be undone.',
    seasonStarted: (n: number): string => `Season ${n} has begun.`,
  },

  refusals: {
    plain: {
      'no-table': 'There is no table in this channel. `/domino start` opens one.',
      'match-over': 'That game is over. `/domino start` opens a new table.',
      'not-dealt': 'The tiles have not been dealt yet. The host presses **Deal**.',
      'already-dealt':
        'This game has already been dealt. You can watch, or open another table with `/domino start thread:true`.',
      'not-seated':
        'You are not playing at this table. Before the deal, `/domino join` takes a seat.',
      'has-left': 'You have left this match. `/domino join` takes your seat back.',
      'seat-gone': 'That seat is already empty.',
      'uneven-teams':
        'Each team needs two players. Someone must **Switch team**, or the host can shuffle.',
      'no-teams': 'This game has no teams. The option `teams:true` adds them.',
      stale: 'The table had moved on, so that press played nothing. This is how it stands now.',
      'round-over': 'This round is over. The next is dealt in a moment.',
      'must-play': 'You have a tile that fits, so you must play it.',
      'nothing-to-draw': 'There is nothing to draw. Play a tile that fits.',
      'too-few-players':
        'A game needs two players. Wait for a friend to **Join**, or **Add computer**.',
      'too-many-players': 'A table seats eight at most. `/domino start thread:true` opens another.',
      'needs-target': 'This game is scored as you play, so it needs a `target` above 0.',
      'six-love-needs-one':
        'Six-love counts rounds, not pips. Add `award:one`, or leave out `six-love`.',
      'capicua-needs-line':
        'A capicúa needs a line with two ends. Add `branching:none`, or leave out `capicua`.',
    },
    channelBusy: (link: string): string => `This channel already has a table: ${link}`,
    tooManyTables: (most: number): string =>
      `This server already has ${most} tables, which is the limit. Please try again when one has finished.`,
    notHost: (host: string): string => `Only the host, ${host}, can do that.`,
    notYourTurn: (name: string): string => `It is not your turn: ${name} is to play.`,
    notATile: (text: string, set: number): string =>
      `I cannot read “${text}” as one tile of the double-${set} set. Type two numbers with a dash, or pick from the list.`,
    notInHand: (tile: string): string => `You do not hold ${tile}. **My hand** shows your tiles.`,
    mustLead: (tile: string): string => `This round must open with ${tile}.`,
    doesNotFit: (tile: string, open: readonly number[]): string =>
      `${tile} does not fit. You need a tile with ${or(open)}.`,
    doubleFirst: 'The open double comes first.',
    noSuchEnd: (tile: string, end: string): string =>
      `${tile} cannot go on “${end}”. Leave out \`end\` to see where it can.`,
    teamsNeedFour: (seats: number): string =>
      `Partners need exactly four players, not ${seats}. Change the seats, or choose a game without teams.`,
    setTooSmall: (seats: number, ways: readonly string[]): string =>
      `This set and hand size cannot serve ${seats} players: they need ${or(ways)}. The host can change that with \`/domino start\`.`,
    fixedRule: (game: string, option: string, takes: readonly string[]): string =>
      `${game} has no ${option} option. Leave it out, or use ${or(takes)}.`,
    tooManyRounds: (most: number): string =>
      `Each round needs a double of its own, so this set allows ${most} rounds at most. Choose fewer, or a bigger \`set\`.`,
    needsTeams: (option: string): string =>
      `${option} is a rule for partners. Add \`teams:true\`, or leave it out.`,
    unknownValue: (option: string, text: string, values: readonly string[]): string =>
      `${option} cannot be “${text}”. It takes ${or(values)}.`,
    wrongChannel: (channels: readonly string[]): string =>
      `On this server, games start in ${or(channels)}.`,
    noThread: (permissions: readonly string[]): string =>
      `I cannot open a thread here without ${and(permissions)}. Add \`thread:false\` to play in the channel.`,
    threadFailed:
      'Discord would not open a thread here. Try again, or add `thread:false` to play in the channel.',
    notAPlayer:
      'Only those who played can ask for a rematch. `/domino start` opens a table of your own.',
    needsManager: 'That needs the Manage Server permission.',
    serverOnly: 'Dominoes is played in a server’s channels.',
    tooFast: 'That is faster than I can follow. Please wait a few seconds.',
    unknown: 'I do not know that button or command. `/domino help` lists what I can do.',
    storeDown:
      'My storage did not answer, so I cannot tell whether that went through. Please look at the table and try again in a moment; a button never counts twice.',
    damaged:
      'This table’s data is damaged, and play cannot go on. A moderator can clear it with `/domino end`.',
    fault:
      'Something went wrong on my side. Please try again; `/domino hand` shows how things stand.',
  },
};

export type Words = typeof en;
