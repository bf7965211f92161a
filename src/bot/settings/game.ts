import type { GameChoice, HouseRule, Rules } from '../../engine/index.ts';
import { combine, parseRule, ruleOf, spell, valueIn, valuesFor } from '../../engine/index.ts';
import { button, menu, menus } from '../../platform/discord/components.ts';
import { bold, dotted, lines } from '../../platform/discord/text.ts';
import { playable, type Settings } from '../../table/model/index.ts';
import { editableRules, gameOptions, lostLine, setupText } from '../../table/screens/index.ts';
import type { Words } from '../../words/en/index.ts';
import { briefOf } from '../../words/rules-text.ts';
import type { PanelIds, SettingView } from '../options/command.ts';
import { choiceRows } from './screens.ts';

/** A server's game is chosen before anyone has sat down. */
const SEATS = 0;

function valueLabel(words: Words, rules: Rules, rule: HouseRule): string {
  const isOff = ruleOf(rule).effects && !valueIn(rules, rule);
  return isOff ? words.editor.off : briefOf(words, rules, rule, SEATS);
}

/** The present value is found by its label, since a game's own can be a table of hand sizes. */
function ruleRows(
  words: Words,
  game: GameChoice,
  rule: HouseRule,
  present: string,
  { set }: PanelIds<'house'>,
) {
  return choiceRows(
    [...new Set(valuesFor(game, SEATS, rule))].map((value) => {
      const label = valueLabel(words, combine(game.preset, { ...game.house, [rule]: value }), rule);
      return [label, set('house', spell({ [rule]: value })), label === present];
    }),
  );
}

/** The server's game with its house rules or, as a `part`, the values of one of them. */
export function gameView(
  words: Words,
  settings: Settings,
  ids: PanelIds<'rules' | 'house'>,
  part?: string,
): SettingView {
  const game = playable(settings);
  const { name } = words.presets[game.preset];
  const hasHouse = Object.keys(settings.house).length > 0;
  const value = dotted(name, hasHouse && words.buttons.houseRules);
  const rule = part && parseRule(part);
  const rules = combine(game.preset, game.house);
  if (rule) {
    const present = valueLabel(words, rules, rule);
    const rows = ruleRows(words, game, rule, present, ids);
    return { value, text: lines(words.about[rule], bold(present)), rows };
  }
  const listed = editableRules(game, SEATS).map((one) => ({
    label: words.about[one],
    description: valueLabel(words, rules, one),
    value: one,
  }));
  const lost = lostLine(words.houseRules.unplayable, settings, game);
  return {
    value,
    hasProblem: lost !== '',
    text: lines(words.admin.game(bold(name)), setupText(words, game, SEATS), lost),
    rows: [
      menu(ids.set('rules'), gameOptions(words, game.preset)),
      ...menus(ids.part, listed, words.editor.choose),
    ],
    besideBack: hasHouse && button(words.editor.reset, ids.set('rules', game.preset)),
  };
}
