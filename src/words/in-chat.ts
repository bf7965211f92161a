import { isServer } from '../base/scope.ts';
import type { Words } from './en/index.ts';
import { wordsFor } from './languages.ts';

/** A language as it is spoken in a scope that is no server, where guests have only buttons. */
export function inChat(words: Words): Words {
  const { notes, refusals, result, seasons, lobby, table, challenge, solo, anywhere } = words;
  const { instead } = anywhere;
  return {
    ...words,
    notes: { ...notes, ...instead.notes },
    refusals: {
      ...refusals,
      plain: { ...refusals.plain, ...instead.refusals },
      notAPlayer: instead.notAPlayer,
      fault: instead.fault,
    },
    lobby: { ...lobby, closed: instead.lobbyClosed },
    table: { ...table, absence: { ...table.absence, removed: instead.removedNotice } },
    challenge: {
      ...challenge,
      cannotAnswer: { ...challenge.cannotAnswer, ...instead.cannotAnswer },
    },
    invitationSwitch: { ...words.invitationSwitch, areOff: instead.areOff },
    solo: { ...solo, ...instead.solo },
    seasons: {
      ...seasons,
      empty: { ...seasons.empty, seasons: instead.noSeasons, tournaments: instead.noSeasons },
    },
    result: { ...result, endings: { ...result.endings, unreachable: instead.unreachable } },
  };
}

export const wordsIn = (scopeId: string, locale: string | undefined): Words =>
  isServer(scopeId) ? wordsFor(locale) : inChat(wordsFor(locale));
