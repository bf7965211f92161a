import { isServer } from '../base/scope.ts';
import type { Words } from './en/index.ts';
import { wordsFor } from './languages.ts';

const overlay = (texts: object, replacements: object): object => ({
  ...texts,
  ...Object.fromEntries(
    Object.entries(replacements).map(([key, value]) => [
      key,
      typeof value === 'object' ? overlay(Reflect.get(texts, key), value) : value,
    ]),
  ),
});

/**
 * A language as it is spoken in a scope that is no server, where guests have only buttons. A
 * feature gives its own replacements under `inChat`.
 */
export function inChat(words: Words): Words {
  const { notes, result, lobby, anywhere } = words;
  const { instead } = anywhere;
  const features = Object.entries(words).flatMap(([name, texts]) =>
    typeof texts === 'object' && 'inChat' in texts ? [[name, overlay(texts, texts.inChat)]] : [],
  );
  return {
    ...words,
    ...Object.fromEntries(features),
    notes: { ...notes, ...instead.notes },
    lobby: { ...lobby, closed: instead.lobbyClosed },
    result: { ...result, endings: { ...result.endings, unreachable: instead.unreachable } },
  };
}

export const wordsIn = (scopeId: string, locale: string | undefined): Words =>
  isServer(scopeId) ? wordsFor(locale) : inChat(wordsFor(locale));
