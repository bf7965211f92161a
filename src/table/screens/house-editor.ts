import { LRUCache } from 'lru-cache';
import type { GameChoice, HouseRule, Rules } from '../../engine/index.ts';
import {
  combine,
  HAND_TABLES,
  houseRulesOf,
  optionName,
  PRESETS,
  playedRules,
  ruleOf,
  sizedFor,
  valueIn,
  valuesFor,
  whyDropped,
  without,
} from '../../engine/index.ts';
import type { Message } from '../../platform/delivery/index.ts';
import { button, menus, row, rowsOf } from '../../platform/discord/components.ts';
import { fitLines, LINES_A_PAGE, pagedMessage, textPages } from '../../platform/discord/index.ts';
import { code, dotted, lines, mention, small, title } from '../../platform/discord/text.ts';
import type { Words } from '../../words/en/index.ts';
import { briefOf, clausesOf } from '../../words/rules-text.ts';
import { EDITOR, LOBBY_SETTINGS } from '../buttons.ts';
import type { Refusal } from '../model/refusal.ts';
import type { TableView } from '../model/view.ts';
import { refusalText } from './refusal.ts';
import { briefRules, houseNotes } from './rules.ts';

// The private message behind `House rules`: the rules in force, a menu of them, and a page for each.

const VALUE_ROWS = 4;
const LINES_A_RUN = 7;

/** In a button's id, this value stands for the preset's own. */
export const PRESET_VALUE = '';
/** In a button's id, this also sets the house rules that the value's refusal advises. */
export const WITH_WAY_OUT = 'way';

function labelOf(words: Words, rules: Rules, rule: HouseRule, seats: number): string {
  const isOff = ruleOf(rule).effects && !valueIn(rules, rule);
  return isOff ? words.editor.off : briefOf(words, rules, rule, seats);
}

/** Whether the preset's own value depends on the table, so that no one number can stand for it. */
function varies({ preset }: GameChoice, rule: HouseRule): boolean {
  const { rules, bySeats = {} } = PRESETS[preset];
  const isTable = rule === 'hand' && String(rules.hand) in HAND_TABLES;
  return isTable || Object.values(bySeats).some((changes) => rule in changes);
}

/** The games that a rule's buttons lead to. The preset's value and the present one are always there. */
function optionsOf(
  choice: GameChoice,
  seats: number,
  rule: HouseRule,
): { value: string; rules: Rules }[] {
  const { preset, house } = choice;
  const own = combine(preset, without(house, [rule]), seats);
  const present = whyDropped(choice, seats, rule) ? undefined : house[rule];
  const usual = valueIn(own, rule);
  const shown = rule === 'hand' && varies(choice, rule) ? sizedFor(own, seats).hand : usual;
  const values = [...new Set([shown, ...valuesFor(choice, seats, rule), present ?? shown])];
  const numbers = values.filter((value) => typeof value === 'number').sort((a, b) => a - b);
  const options = [...numbers, ...values.filter((value) => typeof value !== 'number')]
    .map((value) =>
      value === usual && !varies(choice, rule)
        ? { value: PRESET_VALUE, rules: own }
        : { value: `${value}`, rules: combine(preset, { ...house, [rule]: value }, seats) },
    )
    .filter(({ rules }) => rule !== 'hand' || sizedFor(rules, seats).hand > 0);
  return varies(choice, rule) ? [...options, { value: PRESET_VALUE, rules: own }] : options;
}

/** Trying every value of every rule takes tens of milliseconds, and anyone may press for the list. */
const editable = new LRUCache<string, HouseRule[]>({ max: 500 });

/** The house rules with which the host could change this game, at a table of this size. */
export function editableRules({ preset, house }: GameChoice, seats: number): HouseRule[] {
  const key = JSON.stringify([preset, house, seats]);
  const rules =
    editable.get(key) ??
    houseRulesOf(preset).filter((rule) => optionsOf({ preset, house }, seats, rule).length > 1);
  editable.set(key, rules);
  return rules;
}

/** Anyone may read the list. Only the host gets its controls. */
export function houseList(
  words: Words,
  { id, setup, seats, hostId }: TableView,
  userId: string,
  page = 1,
): Message {
  const { editor } = words;
  const rules = playedRules(setup, seats.length);
  const listed = editableRules(setup, seats.length).map((rule) => ({
    label: words.about[rule],
    description: labelOf(words, rules, rule, seats.length),
    value: rule,
  }));
  const isHost = userId === hostId;
  const mayReset = isHost && Object.keys(setup.house).length > 0;
  // A page ends only with a line, so a long run of rules is cut into several.
  const runs = briefRules(words, { preset: setup.preset, rules }, seats.length)
    .split('\n')
    .flatMap((line) => fitLines(line.split(' · '), LINES_A_RUN).map((run) => dotted(...run)));
  const text = lines(
    title(editor.title(words.presets[setup.preset].name)),
    houseNotes(words, setup, seats.length),
    ...runs,
    !isHost && small(editor.hostOnly(mention(hostId))),
  );
  const rows = [
    ...(isHost ? menus((at) => EDITOR.rule({ table: id, page: at }), listed, editor.choose) : []),
    row(
      button(words.buttons.back, LOBBY_SETTINGS.lobbySettings({ table: id })),
      mayReset && button(editor.reset, EDITOR.ruleReset({ table: id })),
    ),
  ];
  const pages = textPages(text, LINES_A_PAGE - 1 - rows.length).map((one) => ({ ...one, rows }));
  return pagedMessage(words, pages, page, (to) => EDITOR.ruleList({ table: id, page: to }));
}

/** One rule, with a button for each value. `refused` is a press that changed nothing. */
export function housePage(
  words: Words,
  { id, setup, seats }: TableView,
  rule: HouseRule,
  refused?: { readonly value: string; readonly refusal: Refusal },
): Message {
  const played = playedRules(setup, seats.length);
  const label = (rules: Rules): string => labelOf(words, rules, rule, seats.length);
  const isPresent = (value: string, rules: Rules): boolean =>
    varies(setup, rule)
      ? value === `${setup.house[rule] ?? PRESET_VALUE}`
      : label(rules) === label(played);
  const buttons = optionsOf(setup, seats.length, rule).map(({ value, rules }) =>
    button(
      value === PRESET_VALUE && varies(setup, rule) ? words.editor.usual : label(rules),
      EDITOR.ruleValue({ table: id, rule, value }),
      { style: isPresent(value, rules) ? 'main' : 'grey' },
    ),
  );
  const note = refused && refusalText(words, refused.refusal);
  const changeToo =
    refused !== undefined &&
    'way' in refused.refusal &&
    button(
      words.editor.changeToo,
      EDITOR.ruleValue({ table: id, rule, value: refused.value, more: WITH_WAY_OUT }),
    );
  return {
    content: lines(
      `### ${words.about[rule]}`,
      note ?? clausesOf(words, played, seats.length).find((clause) => clause.rule === rule)?.full,
      ruleOf(rule).range &&
        small(words.editor.other(code(`/domino start house:${optionName(rule)}:…`))),
    ),
    rows: [
      ...rowsOf(buttons, Math.max(2, Math.ceil(buttons.length / VALUE_ROWS))),
      row(button(words.buttons.back, EDITOR.ruleList({ table: id })), changeToo),
    ],
  };
}
