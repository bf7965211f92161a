import { DAY_MS } from '../../base/clock.ts';
import { agree, and, count, span } from './grammar.ts';

// A sitting is one round of a tournament, since a round is one deal.

export const tournamentButtons = {
  enter: 'Enter',
  withdraw: 'Withdraw',
  begin: 'Begin',
  checkIn: 'Check in',
  myTable: 'My table',
  standings: 'Standings',
  results: 'Results',
  tournament: 'Tournament',
  howItWorks: 'How it works',
  findPartner: 'Find a partner',
  organise: 'Organise',
  pause: 'Pause',
  resume: 'Resume',
  callOff: 'Cancel tournament',
};

const signUp = {
  starts: (time: string, when: string): string => `Starts ${time} (${when}).`,
  enter: 'Press **Enter** to play.',
  full: 'It is full. A place opens if someone withdraws.',
  pairs: 'Your partner then picks you from the menu. Those still alone are paired up.',
  entered: (people: number, most: number): string => `Entered (${people} of ${most})`,
  more: (others: number): string => `and ${others} more`,
  awaited: '⏳ has yet to check in.',
  organiser: (mention: string): string => `${mention} can **Begin** sooner.`,
  manager: 'A server manager can **Begin** sooner.',
  computers: (fewest: number): string => `With fewer than ${fewest} entrants, computers fill in.`,
  weekly: 'It repeats every week.',
  partnerMenu: 'Be the partner of…',
  checkIn: (mentions: string, when: string): string =>
    `${mentions}\nThe tournament starts ${when}. Press **Check in**, or you will not be paired.`,
};

const standings = {
  title: 'Standings',
  final: 'Final standings',
  beforeKnockout: 'Before the knockout',
  columns: { wins: 'Wins', margin: 'Margin', points: 'Points', opponents: 'Opp.' },
  order: 'Ties go by the next column (in gold), then by lot.',
  byKnockout: 'The knockout set the top places. Figures are from before it.',
  opponents: 'Margin: points for minus against. Opp.: opponents’ wins.',
  row: (rank: number, name: string, wins: number, margin: string): string =>
    `${rank}. ${name}: ${count(wins, 'win', 'wins')}, ${margin}.`,
  ahead: (name: string, other: string, by: string): string =>
    `${name} and ${other} are level on wins, so ${by}.`,
  by: {
    margin: 'the margin decides',
    points: 'with equal margins the points decide',
    opponents: 'with equal scores their opponents’ wins decide',
    lot: 'with all else equal a lot decides',
  },
  yours: (rank: number, entrants: number): string => `You are number ${rank} of ${entrants}.`,
  champion: (name: string): string => `Champion: ${name}`,
};

const rules = {
  pairing: {
    singles:
      'Each sitting pairs you with someone new who has about as many wins. Nobody is out after a loss.',
    pairs:
      'Each sitting pairs you with a new pair that has about as many wins. A computer plays for a missing partner.',
    rotating:
      'Each sitting gives you a new partner, and you are ranked alone. Computers take any spare seats, and those tables are unrated.',
  },
  ready: (ms: number): string =>
    `I mention you in your table’s thread. Press **Ready** within ${span(ms)}, or you forfeit and sit out until you are back.`,
  time: 'When time is up, the round is finished and the leader wins. If level, one more is played, and then a lot decides.',
  ranking:
    'The order is by wins, then margin, points, your opponents’ wins and a lot. Points beyond the target do not count.',
  unplayed: (margin: number): string => `A bye or a forfeit is a win by ${margin}.`,
  late: 'Newcomers can enter until half of the sittings have begun.',
  knockout:
    'A semi-final without a winner goes to the better seed. A final without one leaves no champion.',
};

const own = {
  notEntered: 'You are not in this tournament. **Enter** puts you in.',
  entered: (when: string): string =>
    `You have entered. Check-in opens ${when}, and I will mention you then.`,
  checkedIn: (when: string): string =>
    `You are in. It starts ${when} at the latest, and I will mention you at your table.`,
  table: (thread: string): string => `Your table is in ${thread}.`,
  opening: 'Your table is about to open. I will mention you there.',
  bye: {
    swiss: 'You have a bye in this sitting, which counts as a win.',
    knockout: 'As the best seed you have a bye, and go straight to the final.',
  },
  waiting: 'You have no match right now. I will mention you if you have another.',
  from: (sitting: string): string => `You play from ${sitting}. I will mention you at your table.`,
  done: 'You have no more matches. **Standings** shows how you did.',
  away: 'You are sitting out. Press **I’m back** to be paired again.',
  withdrawn: 'You have withdrawn. Your results stand, and so does a match that is already open.',
  partner: (name: string): string => `Your partner is ${name}.`,
  seeking: 'A partner can pick you from the menu. Otherwise I find you one, or a computer.',
  alone: 'Your partner has left, so a computer takes that seat.',
  noPartner: 'A computer plays for your partner. **Find a partner** offers that seat to anyone.',
};

const organiser = {
  intro: 'The tournament runs by itself. You can step in here.',
  help: 'A pause holds up the next sitting for up to an hour; open tables play on.',
  removeMenu: 'Remove an entrant…',
  removed: (name: string): string => `${name} is removed, and will not be paired again.`,
  paused: 'Paused. Press **Resume** to go on.',
  resumed: 'The tournament goes on.',
  callOff: 'Cancel the tournament? Its open tables close, and it has no champion.',
  endsRepeat: 'It also stops repeating.',
};

const settings = {
  startMenu: 'Move the start…',
  wait: (ms: number): string => (ms < DAY_MS ? span(ms) : count(ms / DAY_MS, 'day', 'days')),
  later: (wait: string): string => `${wait} later`,
  earlier: (wait: string): string => `${wait} earlier`,
  settingMenu: 'Change a setting…',
  names: {
    rules: 'Game',
    format: 'Format',
    target: 'Target',
    sittings: 'Sittings',
    minutes: 'Time for a match',
    knockout: 'Knockout',
    weekly: 'Repeat',
  },
  pick: (setting: string): string => `${setting}: pick one…`,
  noKnockout: 'No knockout',
  once: 'It takes place once.',
  help: 'For any other time or number, type `/domino tournament` here with that option.',
  confirm:
    '**Confirm** changes this channel’s tournament, and tells its entrants. They stay entered.',
  splitsPairs: 'Pairs are split up.',
  needsCheckIn: 'Entrants must check in for the new start.',
  everyWeek: 'Later weeks change too.',
  saved: 'The tournament is changed.',
};

const news = {
  moved: 'The tournament has been moved.',
  changed: 'The tournament’s settings have changed.',
  stillIn: 'You are still entered.',
  partnerLeft: 'Your partner has left the tournament. **My table** shows how you go on.',
  title: 'A moderator voided a match, which changes the tournament’s title.',
};

const voiding = {
  recounts: 'Its tournament’s standings are counted again.',
  keeps: (name: string): string => `${name} will keep the title.`,
  takes: (name: string): string => `${name} will lose the tournament’s title.`,
  gives: (name: string): string => `The title will go to ${name}.`,
  passes: (from: string, to: string): string =>
    `The tournament’s title will pass from ${from} to ${to}.`,
  vacates: 'There will be no champion.',
};

const refusals = {
  gone: 'That tournament is no longer stored.',
  over: 'That tournament is over.',
  full: 'This tournament is full. You are welcome to watch its tables.',
  'entry-closed':
    'Entry has closed, since half of the sittings have begun. You are welcome to watch.',
  removed: 'The organiser removed you from this tournament.',
  elsewhere: 'You are playing in another tournament on this server. Withdraw from that one first.',
  'not-entered': 'You are not in this tournament.',
  'not-asked': 'That request no longer stands.',
  'partner-taken': 'That seat is no longer free. Pick another, or press **Enter**.',
  'has-partner': 'You already have a partner or a result, so you cannot change pairs.',
  'nobody-entered': 'Nobody is in yet. Press **Enter** first; computers fill the other places.',
  'under-way': 'That sitting has already begun.',
  begun: 'The tournament has begun, so its start and settings are fixed.',
  'start-passed': 'That start has passed. Pick a later one.',
  'moved-too-often':
    'It has been put off from check-in too often. Start it within an hour from now, or cancel it.',
  'not-organiser': 'Only the organiser, or someone with Manage Server, can do that.',
  'too-many': 'This server has as many tournaments as it can hold. Try again when one has ended.',
  'unsuitable-game':
    'A tournament needs a race to a target between two sides, without six-love. Choose other `rules`.',
  'unsuitable-format':
    'This game cannot be played in that format or to that target. Change `format`, `target` or `rules`.',
  'rotating-knockout':
    'A knockout needs fixed sides. Choose `format:pairs` or `format:singles`, or leave out `knockout`.',
};

export const tournament = {
  command: 'Open sign-up for a tournament',
  asks: {
    begin: (names: readonly string[]): string =>
      `Begin now? ${and(names)} ${agree(names.length, 'has', 'have')} not checked in, and will not be paired in the first sitting.`,
    begun: 'The tournament has begun.',
    others: (n: number): string => count(n, 'other', 'others'),
    remove: (name: string): string =>
      `Remove ${name} from this tournament? They lose their place, and cannot enter it again.`,
  },
  options: {
    target: 'Points that win a match',
    format: 'Who plays with whom',
    sittings: 'Matches for each entrant',
    minutes: 'Time for a match (20)',
    startsIn: 'Such as 45m, 3d, 20:00 or Fri 8pm (10m)',
    knockout: 'End with a knockout of so many',
    weekly: 'Repeat every week',
  },
  badDelay: (text: string): string =>
    `I cannot read “${text}” as a start 1 minute to 28 days from now. Try \`45m\`, \`3d 4h\` or \`20:00\`.`,
  noThreads:
    'A tournament needs a thread for each table, so it needs a text channel in a server that has added me.',
  lacks: (permissions: readonly string[]): string =>
    `A tournament needs a thread for each table, and here I lack ${and(permissions)}. A moderator can grant that, or you can use another channel.`,
  channelTaken:
    'This channel already has a tournament, which I have posted again. A second one needs another channel.',
  title: (game: string): string => `Tournament: ${game}`,
  formats: { singles: 'Singles', pairs: 'Fixed pairs', rotating: 'Rotating partners' },
  sittings: (sittings: number): string => count(sittings, 'sitting', 'sittings'),
  someSittings: '3 to 5 sittings',
  knockoutOf: (size: number): string => `Then a knockout of the top ${size}`,
  timeLimit: (ms: number): string => `${span(ms)} a match`,
  stages: {
    swiss: (sitting: number, sittings: number): string => `Sitting ${sitting} of ${sittings}`,
    knockout: 'Knockout',
    'semi-final': 'Semi-finals',
    final: 'Final',
  },
  table: (table: number): string => `Table ${table}`,
  computer: 'Computer',
  left: (name: string): string => `${name} (left)`,
  footer: (channel: string): string => `The tournament’s standings are in ${channel}.`,
  held: (when: string): string =>
    `Someone is still playing at another table. We start ${when} at the latest.`,
  asksToPair: (mention: string, name: string): string =>
    `${mention}: ${name} asks you to be their partner in the tournament.`,
  paused: (when: string): string => `Paused by the organiser. It goes on ${when} at the latest.`,
  live: {
    next: (when: string): string => `starts ${when}`,
    opening: 'opening the tables',
    playing: (tables: number): string => `${count(tables, 'table', 'tables')} still playing`,
    pausing: 'The organiser has asked for a pause after this sitting.',
    refused:
      'I cannot open a table. Please check that I may create threads here; I try for 10 minutes.',
  },
  pairings: {
    versus: (first: string, second: string): string => `${first} v ${second}`,
    bye: {
      swiss: (name: string): string => `${name}: a bye, which counts as a win`,
      knockout: (name: string): string => `${name}: a bye to the final`,
    },
    forfeit: 'forfeit',
    bothLose: 'both lose',
    lot: 'by lot',
    voided: 'voided',
    go: 'Go to your table and press **Ready**.',
    unrated: 'Tables with a computer are unrated.',
    missed: (mentions: string): string =>
      `${mentions}\nYou missed or left your match, or were at another table, so you are sitting out. Press **I’m back** to play on.`,
  },
  champion: {
    ribbon: { one: 'Champion', pair: 'Champions' },
    none: 'No champion this time: the title has to be won at the table.',
    computer: 'No champion this time: a computer came first.',
    record: (wins: number, matches: number): string => `Won ${wins} of ${matches}`,
    people: (people: number): string => count(people, 'player', 'players'),
  },
  hall: { columns: ['Date', 'Players'] },
  cancelled: {
    organiser: 'The tournament was cancelled by its organiser or a server manager.',
    'too-few': 'The tournament was cancelled: fewer than two people were there at the start.',
    'nobody-came':
      'The tournament was cancelled: no match was played and won, or nobody is left in it.',
    'no-threads':
      'The tournament was cancelled: I could not open its tables. Check that I may create threads here.',
    'channel-gone': 'The tournament was cancelled: I can no longer reach its channel.',
  },
  signUp,
  standings,
  rules,
  own,
  organiser,
  settings,
  news,
  voiding,
  refusals,
};
