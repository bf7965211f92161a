import type { Message } from '../../platform/delivery/message.ts';
import type { Binding } from '../../platform/discord/buttons.ts';
import { bind } from '../../platform/discord/buttons.ts';
import { forManagers } from '../../platform/discord/confirm.ts';
import { answerPrivately } from '../../platform/discord/request.ts';
import type { Words } from '../../words/en/index.ts';
import { pastTournament, tournamentsPage } from '../tournament/hall.ts';
import { SEASONS } from './buttons.ts';
import { finalBoardMessage } from './screens/final-board.ts';
import { type HallPage, titlesMessage } from './screens/hall.ts';
import type { SeasonsContext } from './services.ts';

/** A page of the hall of fame, and how many entries of its kind there are. */
export async function hallPage(
  context: SeasonsContext,
  words: Words,
  kind: HallPage,
  page: number,
): Promise<{ total: number; message: Message }> {
  if (kind === 'tournaments') return tournamentsPage(context, words, page);
  const titles = await context.records.fame.titles(context.scopeId, kind, page);
  return { total: titles.total, message: titlesMessage(words, kind, titles) };
}

export const seasonHandlers: Binding<SeasonsContext>[] = bind(SEASONS, {
  fame: async (context, { kind, page }) =>
    answerPrivately(context, (await hallPage(context, context.words, kind, page)).message),

  async final(context, { kind, from, page, entry = context.chosen }) {
    if (kind === 'tournaments')
      return answerPrivately(context, await pastTournament(context, entry, page, from));
    const { records, reply, words, scopeId } = context;
    const [season, month] = entry.split('/');
    const board = await records.fame.board(scopeId, Number(season), month || null, page);
    if (!board) return reply.ephemeral(words.seasons.gone);
    return answerPrivately(context, finalBoardMessage(words, board, from));
  },

  season: forManagers(async ({ records, reply, words, scopeId }, { from }) =>
    reply.update({ content: words.admin.seasonStarted(await records.newSeason(scopeId, from)) }),
  ),
});
