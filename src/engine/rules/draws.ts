import { always, type DeadReason, type HouseRuleOf, type SizedRules } from './rule.ts';

/** Why no tile can ever be drawn, if none can. */
export const cannotDraw = ({ rules, boneyard }: SizedRules): DeadReason | false =>
  rules.draws === 0 ? 'no-draws' : boneyard <= rules.reserve && 'no-boneyard';

/** The most tiles drawn in a turn. */
export const draws: HouseRuleOf<0 | 1 | 3 | 'unlimited'> = {
  slot: 8,
  default: 0,
  choices: [0, 1, 3, 'unlimited'],
  topic: 'play',
  inSummary: always,
  dead: (most, game) => most !== 0 && cannotDraw(game),
  warning: (_, game) => cannotDraw(game) === 'no-boneyard' && 'no-boneyard',
};
