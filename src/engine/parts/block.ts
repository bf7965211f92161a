import { type Rules, TEAM_SEATS } from '../rules.ts';

/** The seats that laid a blocked round's first tile and its last. */
export interface Blocked {
  readonly leader: number;
  readonly blocker: number;
}

/** Whose pips decide a blocked round. */
export interface Block {
  readonly hasWinner: boolean;
  /** A side's hands are added up. Otherwise its lightest stands for it. */
  readonly pools: boolean;
  /** Without teams it is the same as the default. */
  readonly forTeams?: true;
  /** Whether a seat's hand is compared at all. Unset: all are. */
  judges?(seat: number, blocked: Blocked): boolean;
}

/** What decides between sides that are level on pips. */
export interface BlockTie {
  readonly byTiles?: true;
  /** A seat of the pair that wins if two pairs are still level. Unset: nobody wins. */
  decide?(blocked: Blocked): number;
}

const afterBlocker = ({ blocker }: Blocked): number => (blocker + 1) % TEAM_SEATS;
const isBlockerOrNext = (seat: number, blocked: Blocked): boolean =>
  seat === blocked.blocker || seat === afterBlocker(blocked);

export const BLOCKS: Record<'side-total' | 'lightest-hand' | 'blocker' | 'nobody', Block> = {
  'side-total': { hasWinner: true, pools: true },
  'lightest-hand': { hasWinner: true, pools: false, forTeams: true },
  blocker: { hasWinner: true, pools: false, judges: isBlockerOrNext },
  nobody: { hasWinner: false, pools: true },
};

type BlockTieName = 'none' | 'fewest-tiles' | 'leader' | 'blocker-loses' | 'blocker-wins';

export const BLOCK_TIES: Record<BlockTieName, BlockTie> = {
  none: {},
  'fewest-tiles': { byTiles: true },
  leader: { decide: ({ leader }) => leader },
  'blocker-loses': { decide: afterBlocker },
  'blocker-wins': { decide: ({ blocker }) => blocker },
};

export const blockOf = ({ blockWinner }: Rules): Block => BLOCKS[blockWinner];
export const blockTieOf = ({ blockTie }: Rules): BlockTie => BLOCK_TIES[blockTie];
