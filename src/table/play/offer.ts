import { LEVELS } from '../../computer/index.ts';
import type { HouseRule, RuleValue } from '../../engine/index.ts';
import { HOUSE_RULES, parseHouse, parsePreset, ruleOf } from '../../engine/index.ts';
import type { Preferences } from '../model/lobby.ts';
import { PACES } from '../model/table.ts';

/** A table that someone asked for, carried in the 100 characters of a button's id. */
export interface Offer {
  readonly preferences: Preferences;
  readonly computers: number;
}

// House rules are written in the order of their slots: `-` if unset, a small letter for a choice,
// or a number as two base-36 digits, the first not a small letter.

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
const CODE = /[a-z-]|[0-9A-Z]./g;
const PRIVATE = 'p';

function encode(rule: HouseRule, value: RuleValue | undefined): string {
  if (value === undefined) return '-';
  const letter = LETTERS[ruleOf(rule).choices?.indexOf(value) ?? -1];
  return (
    letter ??
    Number(value)
      .toString(36)
      .padStart(2, '0')
      .replace(/^./, (digit) => digit.toUpperCase())
  );
}

export function makeOffer({ preferences, computers }: Offer): string[] {
  const house = HOUSE_RULES.map((rule) => encode(rule, preferences.house[rule]))
    .join('')
    .replace(/-+$/, '');
  const { preset, pace, level, byInvitation } = preferences;
  return [preset, pace, level, `${computers}`, house, ...(byInvitation ? [PRIVATE] : [])];
}

export function parseOffer([
  name = '',
  paceName,
  levelName,
  computers,
  text = '',
  access,
]: readonly string[]): Offer | undefined {
  const codes = text.match(CODE) ?? [];
  const given = HOUSE_RULES.flatMap((rule, slot) => {
    const code = codes[slot];
    if (!code || code === '-') return [];
    const choice = /^[a-z]$/.test(code) ? LETTERS.indexOf(code) : undefined;
    return [
      [rule, choice === undefined ? Number.parseInt(code, 36) : ruleOf(rule).choices?.[choice]],
    ];
  });
  const house = parseHouse(Object.fromEntries(given));
  const preset = parsePreset(name);
  const pace = PACES.find((known) => known === paceName);
  const level = LEVELS.find((known) => known === levelName);
  if (!house.ok || !preset || !pace || !level) return undefined;
  return {
    preferences: {
      preset,
      house: house.value,
      pace,
      level,
      ...(access === PRIVATE && { byInvitation: true }),
    },
    computers: Number(computers) || 0,
  };
}
