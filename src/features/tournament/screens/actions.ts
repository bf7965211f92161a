/** The first argument of each is the tournament's id. */
export type TournamentAction =
  | 'enter'
  | 'partner'
  | 'seek-partner'
  | 'withdraw'
  | 'begin'
  | 'my-table'
  | 'standings'
  | 'tournament-rules'
  | 'organise'
  | 'pause'
  | 'resume'
  | 'remove-entrant'
  | 'remove-now'
  | 'call-off'
  | 'call-off-now';
