import type { Rules } from '../rules.ts';
import type { Effects } from './effects.ts';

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

export const always = (): boolean => true;
export const never = (): boolean => false;

/** The names in a table of parts. */
export const namesOf = <Name extends string>(parts: Record<Name, unknown>): Name[] =>
  Object.keys(parts) as Name[];
