import type { PresetName, RuleName, Rules } from '../../engine/index.ts';
import { combine, handSize, RULE_NAMES, valueIn } from '../../engine/index.ts';

/** The games in which each network is known to beat `hard`. Those without pairs are for two. */
export const NETWORK_GAMES = {
  pairs: ['partnership', 'puerto-rican', 'jamaican', 'dominican', 'brazilian'],
  'nine-pairs': ['cuban'],
  draw: ['classic', 'draw'],
  fives: ['all-fives'],
} as const satisfies Record<string, readonly PresetName[]>;

export type NetworkName = keyof typeof NETWORK_GAMES;

const NETWORK_NAMES = Object.keys(NETWORK_GAMES) as NetworkName[];

/** These leave the play of a round as it is, once it has been led. */
const FREE: readonly RuleName[] = ['target', 'rounds', 'minutes', 'direction', 'lead', 'nextLead'];

/** A network also plays house rules that mix those of its games. Undefined for any other game. */
export function networkFor(rules: Rules, seats: number): NetworkName | undefined {
  if (seats !== (rules.teams ? 4 : 2)) return undefined;
  const read = (game: Rules, rule: RuleName): string =>
    JSON.stringify(rule === 'hand' ? handSize(game, seats) : valueIn(game, rule));
  return NETWORK_NAMES.find((network) => {
    const games = NETWORK_GAMES[network].map((preset) => combine(preset, {}));
    const isKnown = (rule: RuleName): boolean =>
      FREE.includes(rule) || games.some((game) => read(game, rule) === read(rules, rule));
    return RULE_NAMES.every(isKnown);
  });
}
