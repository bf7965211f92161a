import { at } from '../../base/list.ts';
import { isPlay } from '../move.ts';
import { fitsTwoNumbers } from '../parts/award.ts';
import { endScoreOf } from '../parts/end-score.ts';
import { goalOf } from '../parts/goal.ts';
import { layoutOf } from '../parts/layout.ts';
import { TEAM_SEATS } from '../rules.ts';
import { sideOf } from '../sides.ts';
import { halves, hasNumber, isDouble } from '../tile.ts';
import { type HouseRuleOf, SWITCH } from './rule.ts';

// The bonuses for going out and for making others pass.

/** What the declarations of all bonuses share. */
const BONUS: Omit<HouseRuleOf<number>, 'slot'> = {
  default: 0,
  range: [0, 100],
  suggested: ({ target }) => (target > 0 && target <= 10 ? [0, 1, 2] : [0, 10, 25, 30, 50, 100]),
  topic: 'score',
  dead: (_, { rules }) => !goalOf(rules).keepsScore && 'one-round',
  warning: (points, { rules }) => rules.target > 0 && points >= rules.target && 'wins-at-once',
};

/** What bonuses for a pass share. With `bonusWins` off, one as big as the target never counts. */
const PASS_BONUS: typeof BONUS = {
  ...BONUS,
  dead: (points, sized) => {
    const { bonusWins, target } = sized.rules;
    const isVoid = bonusWins === false && target > 0 && points >= target;
    return isVoid ? 'unused' : (BONUS.dead?.(points, sized) ?? false);
  },
};

/** A bonus for going out with a tile that fits both ends and is no double. */
export const capicua: HouseRuleOf<number> = {
  ...BONUS,
  slot: 14,
  conflict: (points, rules) =>
    points > 0 && !layoutOf(rules).isLine && { reason: 'capicua-needs-line' },
  effects: (points) => ({
    onOut: ({ tile, ends }) =>
      !isDouble(tile) && ends.length > 0 && ends.every((end) => hasNumber(tile, end)) ? points : 0,
  }),
};

/** A bonus for going out with 0-0. */
export const chuchazo: HouseRuleOf<number> = {
  ...BONUS,
  slot: 21,
  dead: (points, sized) =>
    sized.rules.withoutBlank ? 'unused' : (BONUS.dead?.(points, sized) ?? false),
  effects: (points) => ({ onOut: ({ tile }) => (tile === '0-0' ? points : 0) }),
};

/** A second point for going out on two different ends with the only tile that fits either. */
export const key: HouseRuleOf<boolean> = {
  ...SWITCH,
  slot: 22,
  topic: 'score',
  appliesTo: (preset) => preset.award === 'one' && !endScoreOf(preset).scores,
  dead: (_, { rules }) =>
    goalOf(rules).keepsScore ? rules.award !== 'one' && 'unused' : 'one-round',
  effects: () => ({ onOut: (last) => (last.sole && fitsTwoNumbers(last) ? 1 : 0) }),
};

/** A bonus for a tile after which all three other players pass. */
export const passBonus: HouseRuleOf<number> = {
  ...PASS_BONUS,
  slot: 15,
  conflict: (points, rules) => points > 0 && !rules.teams && { reason: 'needs-teams' },
  effects: (points) => ({
    onPass({ history, turn }) {
      const lastPlay = history.findLastIndex((action) => action.kind === 'play');
      const passes = history.slice(lastPlay).filter((action) => action.kind === 'pass').length;
      const isThird = lastPlay >= 0 && passes + 1 === TEAM_SEATS - 1;
      return isThird ? [{ seat: (turn + 1) % TEAM_SEATS, points }] : [];
    },
  }),
};

/** A bonus for a lead that the next player cannot answer: twice over if it is no double. */
export const openingPass: HouseRuleOf<number> = {
  ...PASS_BONUS,
  slot: 27,
  conflict: (points, { teams }) => points > 0 && !teams && { reason: 'needs-teams' },
  effects: (points, { openingCancel }) => ({
    onPass({ board, history, hands, turn }) {
      const lead = board.length === 1 && history.find(isPlay);
      if (!lead || turn !== (lead.seat + 1) % TEAM_SEATS) return [];
      // Looking at the partner's hand gives nothing away: it is their turn next.
      const partnerAnswers = at(hands, (turn + 1) % TEAM_SEATS).some((tile) =>
        halves(lead.tile).some((half) => hasNumber(tile, half)),
      );
      const isFirst = !history.slice(history.indexOf(lead)).some(({ kind }) => kind === 'pass');
      if (!isFirst || (openingCancel && !partnerAnswers)) return [];
      return [{ seat: lead.seat, points: isDouble(lead.tile) ? points : 2 * points }];
    },
  }),
};

/** The `openingPass` bonus is not given if the leader's partner cannot answer the lead either. */
export const openingCancel: HouseRuleOf<boolean> = {
  ...SWITCH,
  slot: 28,
  topic: 'score',
  dead: (_, { rules }) => (rules.openingPass ? !goalOf(rules).keepsScore && 'one-round' : 'unused'),
};

/** Whether a bonus for a pass may reach the target. If not, such a bonus is void. */
export const bonusWins: HouseRuleOf<boolean> = {
  slot: 29,
  default: true,
  choices: [true, false],
  topic: 'score',
  dead: (_, { rules }) =>
    (rules.target === 0 || !(rules.passBonus || rules.openingPass)) && 'unused',
  effects: (_, rules) => ({
    adjust: ({ seat, points }, source, { scores }) =>
      source === 'pass' &&
      rules.target > 0 &&
      at(scores, sideOf(rules, seat)) + points >= rules.target
        ? 0
        : points,
  }),
};
