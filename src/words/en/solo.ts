// `name` is a computer's name, such as Bit, and `game` is a game's.

export const solo = {
  command: 'Play a computer rival, in private',
  option: 'Which rival; 1 is the easiest',
  /** Each stands alone beside its rival's name, and must fit one line of a picture. */
  styles: {
    bit: 'Likes small tiles, and has no plan.',
    duo: 'Lays a double whenever it can.',
    echo: 'Keeps coming back to its best number.',
    servo: 'Remembers your passes, and uses them.',
    radar: 'Works out your tiles, every other turn.',
    zenith: 'Thinks every move through to the end.',
  },
  against: (game: string, name: string): string => `${game} against ${name}`,
  rung: (n: number, rivals: number): string => `Rival ${n} of ${rivals}.`,
  partner: (name: string): string => `${name} is your partner.`,
  hintWarning: 'A win after a hint is marked.',
  waits: 'Only you see this game. It waits a day for each move, and `/domino solo` brings it back.',
  underWay: (game: string, name: string): string =>
    `You are in the middle of ${game} against ${name}. **My hand** carries on; **New game** gives that one up.`,
  won: (name: string, n: number, rivals: number): string =>
    `You beat ${name}, rival ${n} of ${rivals}.`,
  wonHinted: (name: string, n: number, rivals: number): string =>
    `You beat ${name}, rival ${n} of ${rivals}, with hints.`,
  next: (name: string, style: string): string => `Next is ${name}. ${style}`,
  top: 'No rival is stronger. `/domino start` opens a table for your friends.',
  lost: (name: string): string =>
    `No win against ${name} this time. **Review** looks for better moves.`,
  unfinished: 'This game was not finished, and does not count.',
  play: (name: string): string => `Play ${name}`,
  label: 'Solo',
  home: '**Solo** is a private game against a computer.',
  start: 'Play a rival',
  choose: 'Choose a rival',
  otherGames: 'Play another game…',
  beaten: (n: number, rivals: number): string => `Rivals beaten: ${n} of ${rivals}`,
  score: (wins: number, games: number): string => `Won ${wins} of ${games}`,
  unplayed: 'Not played',
  hinted: 'with hints',
  inChat: {
    waits:
      'Only you see this game. It waits a day for each move, and the button or command that began it brings it back.',
    top: 'No rival is stronger.',
  },
};
