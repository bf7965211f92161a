import type { Words } from './en/index.ts';

/** A language as it is spoken in a scope that is no server, where guests have only buttons. */
export function inChat(words: Words): Words {
  const { notes, refusals, result, seasons, anywhere } = words;
  const { instead } = anywhere;
  return {
    ...words,
    notes: { ...notes, ...instead.notes },
    refusals: {
      ...refusals,
      plain: { ...refusals.plain, ...instead.refusals },
      fault: instead.fault,
    },
    seasons: {
      ...seasons,
      empty: { ...seasons.empty, seasons: instead.noSeasons, tournaments: instead.noSeasons },
    },
    result: { ...result, endings: { ...result.endings, unreachable: instead.unreachable } },
  };
}
