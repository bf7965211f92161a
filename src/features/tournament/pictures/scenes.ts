import type { Names } from '../../../render/scene.ts';

/** One person or computer, or the two of a pair. */
export type EntrantNames = readonly Names[];

export interface StandingsRow {
  readonly rank: number;
  readonly names: EntrantNames;
  /** One for each column. */
  readonly cells: readonly string[];
  /** The column of the tie-break that puts it ahead of the next row. */
  readonly decisive?: number;
  /** It is not being paired. */
  readonly isDimmed: boolean;
}

export interface StandingsScene {
  readonly title: string;
  readonly subtitle: string;
  /** Four short headings, in the order in which they count. */
  readonly columns: readonly string[];
  readonly rows: readonly StandingsRow[];
  /** The first three ranks are final. */
  readonly hasMedals: boolean;
  /** A line each. */
  readonly footnotes: readonly string[];
  /** Names the champion, who stands in it as `nameSlot(0)`. */
  readonly champion?: { readonly text: string; readonly names: EntrantNames };
}

export interface BracketSide {
  readonly seed: number;
  readonly names: EntrantNames;
  readonly score: string;
  readonly isWinner: boolean;
}

/** Null where it is not yet known who plays. A bye has one side. */
export type BracketMatch = readonly (BracketSide | null)[];

export interface BracketScene {
  readonly title: string;
  readonly subtitle: string;
  readonly labels: { readonly semiFinals: string; readonly final: string };
  /** Two, or none. Their winners are the final's sides, in this order. */
  readonly semiFinals: readonly BracketMatch[];
  readonly final: BracketMatch;
}

export interface ChampionScene {
  readonly names: EntrantNames;
  readonly ribbon: string;
  readonly record: string;
  readonly caption: string;
  /** The second and the third, as far as there are any. */
  readonly runnersUp: readonly EntrantNames[];
}
