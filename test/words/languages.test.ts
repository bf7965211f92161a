import { Locale } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { COMMANDS } from '../../commands/index.ts';
import { definitionsOf } from '../../src/bot/options/command.ts';
import type { House } from '../../src/engine/house-rules.ts';
import { PRESET_NAMES } from '../../src/engine/presets/index.ts';
import { resolveRules } from '../../src/engine/resolve.ts';
import { briefRules, fullRules } from '../../src/table/screens/rules.ts';
import { de } from '../../src/words/de/index.ts';
import { en, type Words } from '../../src/words/en/index.ts';
import { es } from '../../src/words/es/index.ts';
import { LANGUAGES, wordsFor } from '../../src/words/languages.ts';
import { nl } from '../../src/words/nl/index.ts';
import { pt } from '../../src/words/pt/index.ts';

type Text = string | ((...values: unknown[]) => string);

function entriesOf(branch: object, prefix = ''): [string, Text][] {
  return Object.entries(branch).flatMap(([key, value]): [string, Text][] =>
    typeof value === 'object' ? entriesOf(value, `${prefix}${key}.`) : [[prefix + key, value]],
  );
}

const textsOf = ({ locales, ...texts }: Words) => new Map(entriesOf(texts));
const TEXTS = new Map(LANGUAGES.map((words) => [words, textsOf(words)]));
const ENGLISH = textsOf(en);
const PATHS = [...ENGLISH.keys()];

/** A list of one number coerces to a number and to a string, so it serves for any parameter. */
function say(words: Words, path: string, changed = -1): string {
  const text = TEXTS.get(words)?.get(path) ?? '';
  if (typeof text === 'string') return text;
  const length = ENGLISH.get(path)?.length ?? 0;
  return text(...Array.from({ length }, (_, index) => [(index === changed ? 900 : 700) + index]));
}

const found = (text: string, pattern: RegExp) =>
  [...text.matchAll(pattern)].map(([, inner]) => inner).sort();
const CODE = /`(.+?)`/g;
const LABEL =
  /^(buttons\.|seasons\.pages\.|solo\.label|learn\.start|home\.(play|challenge|commands|privacyTitle)|anywhere\.forgetMe|arrival\.home|callPlayers\.callMe|invitationSwitch\.open)/;
const BOLD = /\*\*(.+?)\*\*/g;
/** The names of plays that every language borrows. */
const CALLS = /lá-e-lô|pase de salida/gi;

/** Every run of three words, leaving out commands, which stay English. */
function phrasesIn(text: string): string[] {
  const words =
    text
      .replace(CODE, '')
      .replace(CALLS, '')
      .match(/\p{L}+/gu) ?? [];
  return words.slice(2).map((_, index) => words.slice(index, index + 3).join(' '));
}

const WORDY: House = {
  set: 18,
  teams: true,
  lead: 'lot',
  nextLead: 'winner',
  draws: 3,
  freeDraw: true,
  reserve: 2,
  blockWinner: 'lightest-hand',
  blockTie: 'fewest-tiles',
  award: 'one',
  target: 1000,
  capicua: 100,
  passBonus: 100,
  sixLove: true,
};

const GAMES = PRESET_NAMES.flatMap((preset) =>
  [{}, { set: 18 } as const, WORDY].flatMap((house) => {
    const rules = resolveRules(preset, house);
    return rules.ok ? [{ preset, rules: rules.value }] : [];
  }),
);

describe.each(LANGUAGES)('$language', (words) => {
  it('uses every argument of every text', () => {
    const unused = [...ENGLISH].flatMap(([path, text]) =>
      Array.from({ length: typeof text === 'string' ? 0 : text.length }, (_, index) => index)
        .filter((index) => say(words, path, index) === say(words, path))
        .map((index) => `${path}, argument ${index + 1}`),
    );
    expect(unused).toEqual([]);
  });

  it('names buttons in bold just as they are labelled', () => {
    const labels = new Map(
      PATHS.filter((path) => LABEL.test(path)).map((path) => [say(en, path), say(words, path)]),
    );
    for (const path of PATHS) {
      const wanted = found(say(en, path), BOLD).map((label) => labels.get(label ?? ''));
      expect(found(say(words, path), BOLD), path).toEqual(wanted.sort());
    }
  });

  it('fits the rules of every game into one message', () => {
    expect(GAMES.some(({ rules }) => rules.sixLove)).toBe(true);
    for (const game of GAMES) {
      expect(fullRules(words, game).length, game.preset).toBeLessThanOrEqual(2000);
      // The lobby needs the rest of its message for eight names.
      expect(briefRules(words, game).length, game.preset).toBeLessThanOrEqual(700);
    }
  });

  it('tells pips from points', () => {
    expect(words.pips(12)).not.toBe(words.points(12));
  });

  it('serves only locales that Discord has, and that no other language serves', () => {
    for (const locale of words.locales) {
      expect(Object.values(Locale)).toContain(locale);
      expect(wordsFor(locale)).toBe(words);
    }
  });
});

describe.each(LANGUAGES.filter((words) => words !== en))('$language beside English', (words) => {
  it('leaves no English phrase', () => {
    const left = PATHS.flatMap((path) => {
      const english = phrasesIn(say(en, path));
      return phrasesIn(say(words, path)).filter((phrase) => english.includes(phrase));
    });
    expect(left).toEqual([]);
  });

  it('keeps commands and options as they are typed', () => {
    for (const path of PATHS) {
      expect(found(say(words, path), CODE), path).toEqual(found(say(en, path), CODE));
    }
  });
});

describe('the commands that Discord is given', () => {
  interface Part {
    name: string;
    name_localizations?: object | null;
    description?: string;
    description_localizations?: object | null;
    value?: string | number;
    options?: Part[];
    choices?: Part[];
  }

  const partsOf = (part: Part): Part[] => [
    part,
    ...[...(part.options ?? []), ...(part.choices ?? [])].flatMap(partsOf),
  ];
  /** Each field of a part, in all its translations. */
  const fieldsOf = (part: Part): string[][] => [
    [part.name, ...Object.values(part.name_localizations ?? {})],
    [part.description ?? '', ...Object.values(part.description_localizations ?? {})],
    [String(part.value ?? '')],
  ];
  const definitions: Part[] = definitionsOf(COMMANDS);

  it('have no description or choice over 100 characters', () => {
    const texts = definitions.flatMap(partsOf).flatMap(fieldsOf).flat();
    expect(texts).toContain(es.options.rules);
    expect(texts.filter((text) => text.length > 100)).toEqual([]);
  });

  it.each(definitions)('keep $name within 8,000 characters at its longest', (definition) => {
    const size = partsOf(definition)
      .flatMap(fieldsOf)
      .reduce((sum, texts) => sum + Math.max(...texts.map((text) => text.length)), 0);
    expect(size).toBeLessThanOrEqual(8000);
  });
});

it.each([
  ['de', de],
  ['nl', nl],
  ['es-ES', es],
  ['es-419', es],
  ['pt-BR', pt],
  ['en-GB', en],
  ['ja', en],
  [undefined, en],
])('chooses the language for the locale %s', (locale, words) => {
  expect(wordsFor(locale)).toBe(words);
});

it.each([
  [de.pips(0), '0 Augen'],
  [de.pips(1), '1 Auge'],
  [de.brief.reserve(1), '1 Stein bleibt im Talon'],
  [de.brief.reserve(2), '2 Steine bleiben im Talon'],
  [de.result.winsRound(['Ana', 'Ben']), 'Ana und Ben gewinnen die Runde'],
  [de.play.cover(['6|6', '5|5', '4|4']), 'Zuerst muss 6|6, 5|5 oder 4|4 bedient werden.'],
  [de.lobby.clock('Schnell', 60_000), 'Schnell (1 Minute Bedenkzeit)'],
  [nl.play.drew('Ana', 1), 'Ana koopt 1 steen'],
  [nl.play.drew('Ana', 3), 'Ana koopt 3 stenen'],
  [nl.play.passed('Ana', [1, 4, 6]), 'Ana past op 1, 4 en 6'],
  [nl.result.winsMatch(['Ana']), 'Ana wint'],
  [es.brief.reserve(1), 'Queda 1 ficha en el pozo'],
  [es.records.line('1000', 0, 1), 'rating 1000, 0 victorias en 1 partida'],
  [es.result.winsMatch(['Ana', 'Inés']), 'Ganan Ana e Inés'],
  [es.refusals.doesNotFit('6|4', [7, 8]), '6|4 no va. Necesitas una ficha con 7 u 8.'],
  [pt.points(0), '0 pontos'],
  [pt.brief.reserve(1), '1 pedra dorme'],
  [pt.brief.reserve(2), '2 pedras dormem'],
  [pt.result.winsMatch(['Ana', 'Bia']), 'Ana e Bia venceram'],
])('gets plurals and lists right: %s', (said, wanted) => {
  expect(said).toBe(wanted);
});

it.each([
  [en, /\b(dots?|spots?)\b/i],
  [de, /Tupfen|Pünktchen/i],
  [nl, /\bstip/i],
  [es, /puntitos?/i],
  [pt, /bolinhas?|pontinhos?/i],
])('language %# has one word for pips', (words, another) => {
  expect(PATHS.map((path) => say(words, path)).filter((text) => another.test(text))).toEqual([]);
});
