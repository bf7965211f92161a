import type { Message } from '../platform/delivery/index.ts';
import type { Binding } from '../platform/discord/buttons.ts';
import { bind } from '../platform/discord/buttons.ts';
import { answerPrivately, fullName, type Request } from '../platform/discord/index.ts';
import { quoted } from '../platform/discord/text.ts';
import type { Person } from '../table/model/index.ts';
import type { AddedTo } from '../table/screens/index.ts';
import { RECORDS } from './buttons.ts';
import type { BoardQuery } from './model/types.ts';
import { HISTORY_DAYS } from './model/types.ts';
import type { Records } from './records.ts';
import { headToHeadMessage } from './screens/head-to-head.ts';
import { historyMessage } from './screens/history.ts';
import { leaderboardMessage } from './screens/leaderboard.ts';
import { pairsMessage } from './screens/pairs.ts';

type RecordsContext = Request & { readonly records: Records; readonly addedTo: AddedTo };

export async function showHeadToHead(
  { records, reply, words, scopeId }: RecordsContext,
  first: Person,
  second: Person,
): Promise<unknown> {
  if (first.id === second.id) return reply.ephemeral(words.seasons.samePlayer);
  const record = await records.headToHead(scopeId, [first.id, second.id]);
  if (record && record.thisSeason[0] + record.lately[0] + record.together[0] > 0)
    return reply.ephemeral(headToHeadMessage(words, [first, second], record));
  return reply.refuse(
    words.seasons.neverMet(fullName(first, quoted), fullName(second, quoted), HISTORY_DAYS),
  );
}

async function boardMessage(
  { records, words, scopeId, person }: RecordsContext,
  query: BoardQuery,
): Promise<Message> {
  return leaderboardMessage(
    words,
    query,
    await records.leaderboard(scopeId, query, person.id),
    person,
  );
}

/** Turning a page of someone's public leaderboard gives a private copy, with one's own rank. */
export const recordHandlers: Binding<RecordsContext>[] = bind(RECORDS, {
  leaderboard: async (context) =>
    context.reply.ephemeral(await boardMessage(context, { period: 'all', by: 'rating', page: 1 })),

  ranks: async (context, query) => answerPrivately(context, await boardMessage(context, query)),

  async pairs(context, query) {
    const { records, words, scopeId, person } = context;
    const board = await records.pairs(scopeId, query, person.id);
    return answerPrivately(context, pairsMessage(words, query, board, person));
  },

  async versus(context, { user }) {
    const other = await context.records.person(context.scopeId, user);
    if (!other) return context.reply.ephemeral(context.words.seasons.gone);
    return showHeadToHead(context, context.person, other);
  },

  history: async ({ records, addedTo, reply, words, scopeId, person }, { page }) =>
    reply.update(
      historyMessage(words, addedTo, person.id, await records.history(scopeId, person.id, page)),
    ),
});
