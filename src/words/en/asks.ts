import { agree, and } from './grammar.ts';

/** What is asked before something is destroyed. */
export const asks = {
  solo: 'Give up your solo game? It does not count, and cannot be resumed.',
  lobby: 'Close this table? Everyone at it loses their seat.',
  fixture: 'Leave before the deal? You forfeit this tournament match.',
  leaveMatch: 'Leave now? That ends this match for good.',
  endMatch: 'End this match for good?',
  resign: 'Resign? That ends this match now.',
  resignSeat:
    'Resign? A computer plays your tiles while the others go on, and you cannot come back.',
  youLose: 'You take the loss.',
  youLoseIfFinished: 'If they finish the match, you take the loss.',
  win: (names: readonly string[]): string => `${and(names)} ${agree(names.length, 'wins', 'win')}.`,
  draw: (names: readonly string[]): string => `${and(names)} draw.`,
  lose: (names: readonly string[]): string =>
    `${and(names)} ${agree(names.length, 'loses', 'lose')}.`,
  nobodyWins: 'Nobody wins.',
  unrated: 'It is not rated.',
  damaged: 'I cannot read this channel’s table. Close it? Its match is lost.',
  changed: 'Things have changed since I asked, so I did nothing.',
};
