import type { End } from '../board.ts';
import type { Move } from '../move.ts';
import type { Gain, Hands, LastTile, OpenState, Position, Round } from '../round.ts';
import type { Rules } from '../rules.ts';
import type { Tile } from '../tile.ts';

export type RuleValue = string | number | boolean;

export type Topic = 'deal' | 'play' | 'score';

/** A combination that cannot be played, and is refused. */
export type Conflict =
  | { readonly reason: 'needs-target' | 'six-love-needs-one' | 'capicua-needs-line' }
  | { readonly reason: 'too-many-rounds'; readonly most: number }
  | { readonly reason: 'needs-teams' };

/** Why a rule cannot change the game. */
export type DeadReason =
  'no-draws' | 'no-boneyard' | 'one-round' | 'no-teams' | 'big-hands' | 'unused';

export type Warning = 'no-boneyard' | 'wins-at-once';

/** Rules at a table of some size. `hand` and `boneyard` are the sizes that the deal gives them. */
export interface SizedRules {
  readonly rules: Rules;
  readonly hand: number;
  readonly boneyard: number;
}

/** The declaration of one field of `Rules`. docs/develop/adding-games.md has an example. */
export interface Rule<Value> {
  /** Its value in a plain block game to 100. */
  readonly default: Value;
  /** Buttons hold a choice's index, so new choices go at the end. */
  readonly choices?: readonly Value[];
  readonly range?: readonly [min: number, max: number];
  /** Further values, which only a preset can set. */
  readonly presetOnly?: readonly Value[];
  /** Where the rules text states it. Unset: the words of another rule cover it. */
  readonly topic?: Topic;
  /** Whether the lobby's summary shows a preset's own value. Unset: unless it is the default. */
  inSummary?(rules: Rules): boolean;
  /** Whether the rules text leaves it to the words of another rule in this game. */
  unstated?(rules: Rules): boolean;
  /** The values that it brings for other rules, unless the table sets those too. */
  implies?(value: Value): Partial<Rules>;
  conflict?(value: Value, rules: Rules): Conflict | false;
  /** A dead rule is not stated, and is dropped if a table asks for it. */
  dead?(value: Value, sized: SizedRules): DeadReason | false;
  warning?(value: Value, sized: SizedRules): Warning | false;
  /** What a value other than the default does, beyond choosing a part. */
  effects?(value: Value, rules: Rules): Effects | undefined;
}

/** A rule that a table can change. */
export interface HouseRuleOf<Value> extends Rule<Value> {
  /** Its position in the ids of posted buttons: the next unused number, and never changed. */
  readonly slot: number;
  /** The values from its range that menus offer. */
  suggested?(rules: Rules): readonly Value[];
  /** Whether a preset takes it. Unset: those in which only a round's winner scores. */
  appliesTo?(preset: Rules): boolean;
}

/** What the declarations of house rules that are either on or off share. */
export const SWITCH = { default: false, choices: [true, false] };

export const always = (): boolean => true;
export const never = (): boolean => false;

/** The names in a table of parts. */
export const namesOf = <Name extends string>(parts: Record<Name, unknown>): Name[] =>
  Object.keys(parts) as Name[];

/** Where a rule can change a round, in order of play. `computer/fast` must mirror each effect. */
export interface Effects {
  /** A tile that is taken out of the set. */
  readonly leavesOut?: Tile;
  /** Whether to deal again. */
  misdealt?(hands: Hands): boolean;
  /** Replaces the ends that the layout has opened to a seat, choosing from `all`. */
  ends?(
    open: readonly End[],
    all: readonly End[],
    position: Position,
    seat: number,
  ): readonly End[];
  /** Whether a seat may end its turn by choice. It then draws nothing, and is not stuck. */
  mayPass?(position: Position, seat: number): boolean;
  /** Adds to or removes from the legal moves. */
  moves?(moves: Move[], round: Round): Move[];
  /** The bonuses or fines for a pass that is about to be made. */
  onPass?(round: Round): readonly Gain[];
  /** Changes whose turn it is, before the engine looks for the end of the round. */
  afterMove?(after: Round, before: Round): Round;
  /** Whether play goes on for now, even if someone is out. */
  delaysEnd?(round: Round): boolean;
  /** The bonus for going out with this tile. */
  onOut?(last: LastTile): number;
  /** What a seat really gets of points that it is about to score. */
  adjust?(gain: Gain, source: 'tile' | 'pass' | 'award', state: OpenState): number;
  /** Whether a side's win takes every score back to nothing. */
  resets?(scores: readonly number[], side: number): boolean;
}
