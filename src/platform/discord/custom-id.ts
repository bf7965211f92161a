import type { TournamentAction } from '../../features/tournament/screens/actions.ts';

// Buttons stay in Discord long after the process that posted them, so these names and the order of
// their arguments may be added to but never changed.

export type Action =
  // On the lobby and the table. The first argument is the table's id.
  | 'join'
  | 'leave'
  | 'computer'
  | 'team'
  | 'deal'
  | 'game'
  | 'goal'
  | 'pace'
  | 'seats'
  | 'invite'
  | 'house'
  | 'sit'
  | 'hand'
  | 'next'
  | 'end'
  | 'play-on'
  // About a line or a partner. The first arguments are the ids of a table and its channel.
  | 'queue'
  | 'queue-place'
  | 'queue-leave'
  | 'line-leave'
  | 'queue-stay'
  | 'queue-partner'
  | 'queue-pair'
  | 'lobby-pair'
  // On the list of live tables.
  | 'tables'
  | 'tables-join'
  // On a rematch's invitation, and on the question whether to end. Likewise.
  | 'accept'
  | 'decline'
  | 'invitations-off'
  | 'end-now'
  // On the editor of house rules. Likewise.
  | 'rule'
  | 'rule-list'
  | 'rule-value'
  | 'rule-reset'
  // On a hand, or leading to one. Likewise.
  | 'fetch'
  | 'refresh'
  | 'play'
  | 'draw'
  | 'pass'
  | 'ready'
  | 'rejoin'
  | 'auto'
  | 'more'
  | 'hint'
  // About a match. Likewise.
  | 'guide'
  | 'all-rules'
  | 'fair'
  | 'moves'
  | 'moves-page'
  | 'scores'
  | 'rematch'
  | 'thread-rematch'
  | 'replay'
  | 'step'
  | 'replay-play'
  | 'replay-stop'
  | 'replay-share'
  | 'download'
  | 'review'
  | 'tip'
  | 'retry'
  | 'void'
  // On a challenge. The first argument is its id, which becomes its table's.
  | 'challenge-accept'
  | 'challenge-decline'
  // The daily puzzle. All but `daily` take its number first.
  | 'daily'
  | 'daily-move'
  | 'daily-answer'
  | 'daily-proof'
  | 'daily-share'
  | TournamentAction
  // About no table.
  | 'thread'
  | 'solo'
  | 'rivals'
  | 'rules-of'
  | 'all-games'
  | 'learn'
  | 'lessons'
  | 'lesson'
  | 'leaderboard'
  | 'ranks'
  | 'pairs'
  | 'versus'
  | 'fame'
  | 'final'
  | 'history'
  | 'forget'
  | 'challenges'
  | 'forget-here'
  | 'season'
  | 'check'
  | 'cancel';

export const makeId = (action: Action, ...args: readonly (string | number)[]): string =>
  [action, ...args].join(':');

export function parseId(id: string): { action: string; args: string[] } {
  const [action = '', ...args] = id.split(':');
  return { action, args };
}
