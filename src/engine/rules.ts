export const SETS = [6, 9, 12, 15, 18] as const;
export const LEADS = ['lot', 'highest-double'] as const;
export const NEXT_LEADS = ['as-first', 'winner', 'rotate'] as const;
export const BRANCHINGS = ['none', 'first-double', 'all-doubles'] as const;
export const DRAWS = [0, 1, 3, 'unlimited'] as const;
export const RESERVES = [0, 1, 2] as const;
export const BLOCK_WINNERS = ['side-total', 'lightest-hand'] as const;
export const BLOCK_TIES = ['none', 'fewest-tiles'] as const;
export const AWARDS = ['opponents', 'opponents-net', 'all-hands', 'one'] as const;

export const MIN_SEATS = 2;
export const MAX_SEATS = 8;
export const TEAM_SEATS = 4;
export const MAX_ROUNDS = 100;

/**
 * Everything that the engine asks about a game. The values in the lists above can be chosen as
 * house rules; the further ones below come only with a preset.
 */
export interface Rules {
  readonly set: (typeof SETS)[number];
  /** `standard` and `trains` name tables of hand sizes by set and seats. */
  readonly hand: number | 'all' | 'standard' | 'trains';
  readonly teams: boolean;
  /** `round-double`: the set's doubles open the rounds in turn, from the top. */
  readonly lead: (typeof LEADS)[number] | 'round-double';
  readonly nextLead: (typeof NEXT_LEADS)[number];
  readonly branching: (typeof BRANCHINGS)[number] | 'trains' | 'feet';
  readonly draws: (typeof DRAWS)[number];
  readonly freeDraw: boolean;
  readonly reserve: (typeof RESERVES)[number];
  readonly blockWinner: (typeof BLOCK_WINNERS)[number] | 'nobody';
  readonly blockTie: (typeof BLOCK_TIES)[number];
  /** `penalty`: everyone is charged their own pips, and the lowest total wins. */
  readonly award: (typeof AWARDS)[number] | 'opponents-rounded' | 'penalty';
  /** 0 when the match is decided by `rounds` alone. */
  readonly target: number;
  /** The most rounds that the match lasts. */
  readonly rounds: number;
  readonly capicua: number;
  readonly passBonus: number;
  readonly sixLove: boolean;
  /** What the sum of the open ends scores after each tile. */
  readonly endScore: 'none' | 'fives' | 'fives-and-threes';
  /** Points that would pass the target are not scored. */
  readonly exactTarget: boolean;
  /** A team is out only when both partners are. */
  readonly bothOut: boolean;
  /** What 0-0 counts when left in a hand. */
  readonly doubleBlank: number;
  /** How the seats are shown. Turns always go up by seat. */
  readonly direction: 'clockwise' | 'anticlockwise';
}
