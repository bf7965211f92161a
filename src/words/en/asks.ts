import { agree, and, count } from './grammar.ts';

/** What is asked before something is destroyed. */
export const asks = {
  solo: 'Give up your solo game? It does not count, and cannot be resumed.',
  lobby: 'Close this table? Everyone at it loses their seat.',
  fixture: 'Leave before the deal? You forfeit this tournament match.',
  leaveMatch: 'Leave now? That ends this match for good.',
  endMatch: 'End this match for good?',
  win: (names: readonly string[]): string => `${and(names)} ${agree(names.length, 'wins', 'win')}.`,
  draw: (names: readonly string[]): string => `${and(names)} draw.`,
  lose: (names: readonly string[]): string =>
    `${and(names)} ${agree(names.length, 'loses', 'lose')}.`,
  nobodyWins: 'Nobody wins.',
  unrated: 'It is not rated.',
  line: 'Everyone in line loses their place.',
  leaveLine:
    'Give up your place in this channel’s line? To give up your solo game instead, type `/domino end`.',
  damaged: 'I cannot read this channel’s table. Close it? Its match is lost.',
  changed: 'Things have changed since I asked, so I did nothing.',
  begin: (names: readonly string[]): string =>
    `Begin now? ${and(names)} ${agree(names.length, 'has', 'have')} not checked in, and will not be paired in the first sitting.`,
  begun: 'The tournament has begun.',
  others: (n: number): string => count(n, 'other', 'others'),
  remove: (name: string): string =>
    `Remove ${name} from this tournament? They lose their place, and cannot enter it again.`,
};
