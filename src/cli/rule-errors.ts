import { domainOf, HOUSE_RULES, type HouseRefusal, optionName } from '../engine/house-rules.ts';
import { houseRulesOf, type RulesRefusal } from '../engine/resolve.ts';

export function explainRules(refusal: HouseRefusal | RulesRefusal): string {
  switch (refusal.reason) {
    case 'unknown-rule':
      return `There is no house rule "${refusal.name}". There are ${HOUSE_RULES.map(optionName).join(', ')}.`;
    case 'unknown-value': {
      const { choices = [], range } = domainOf(refusal.rule);
      const values = [...choices, ...(range ? [range.join(' to ')] : [])].join(', ');
      return `${optionName(refusal.rule)} cannot be "${refusal.value}". It takes ${values}.`;
    }
    case 'fixed-rule':
      return `${refusal.preset} takes only ${houseRulesOf(refusal.preset).map(optionName).join(', ')}.`;
    default:
      return refusal.reason;
  }
}
