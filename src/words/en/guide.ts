import { count, points } from './grammar.ts';

/** `How to play`, and the lobby's line on winning. */
export const guide = {
  title: (game: string): string => `How to play ${game}`,
  basics: 'A tile has two halves, each with a number of pips. Only you see your tiles.',
  boneyard: 'The rest lie face down in the boneyard.',
  turn: 'On your turn',
  win: 'How to win',
  race: (target: number): string => `First to ${points(target)} wins.`,
  aim: {
    round: 'Be the first to lay all your tiles.',
    points: 'Lay all your tiles first to score.',
    penalty: 'Get rid of your tiles: those that you keep count against you.',
    ends: 'Score with the ends as you play, and by laying all your tiles first.',
  },
  /** In the picture. */
  steps: {
    ends: 'Gold circles show where you may play',
    sum: (working: string): string => `The open ends add up: ${working}`,
    tiles: 'Your bright tiles fit. Tap one to lay it',
    out: 'Get rid of all your tiles first',
  },
  you: 'You',
  rival: 'Rival',
};

/** `Moves`: all that is public about the round. */
export const moves = {
  title: (round: string): string => `${round} so far`,
  laid: (each: number): string => `Each number is on ${each} tiles`,
  number: 'Number',
  down: 'Laid',
  passes: 'Passes',
  noPasses: 'Nobody has passed.',
  drewSince: 'has drawn since',
  over: 'This match is over. **Replay**, under its result, shows every move.',
  earlier: (n: number): string => `${count(n, 'earlier move', 'earlier moves')}: see **Moves**.`,
};

/** `Fair deal`. */
export const fair = {
  sealed:
    'Every shuffle of this match follows from one random key, chosen when the table opened. This is the key’s fingerprint. No other key has it, so the shuffles cannot be changed unnoticed.',
  fingerprint: 'Fingerprint (SHA-256)',
  later:
    'To check the deals, copy it now. When the match is over, **Fair deal** shows the key as well.',
  opened:
    'Every shuffle followed from this key. If you copied the same fingerprint earlier, none was changed.',
  unproven:
    'Without such a copy nothing proves that the key was chosen in advance. A match that is dealt at once offers none.',
  key: 'Key',
  check: (command: string): string =>
    `To check every deal, press **Download** and run ${command} on the file.`,
};

/** `More`: the state of each switch, and what it does. */
export const more = {
  on: 'on',
  off: 'off',
  does: {
    textOnly: 'words instead of a picture, in all your games here.',
    askFirst: 'confirm each tile, in all your games here.',
    autoPlay: 'forced moves are made for you, at this table.',
  },
  autoPlayDelay:
    'Where a prompt move would give your tiles away, you are mentioned as usual and it comes after a random delay.',
};
