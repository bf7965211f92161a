import type { Handler } from '../../bot/buttons/handler.ts';
import type { Context } from '../../bot/context.ts';
import { parsePreset } from '../../engine/presets/index.ts';
import type { Message } from '../../platform/delivery/message.ts';
import { fullName } from '../../platform/discord/names.ts';
import { quoted } from '../../platform/discord/text.ts';
import { HISTORY_DAYS, PERIODS } from '../../records/model/types.ts';
import { headToHeadMessage } from '../../records/screens/head-to-head.ts';
import { pairsMessage } from '../../records/screens/pairs.ts';
import type { Person } from '../../table/model/table.ts';
import type { Words } from '../../words/en/index.ts';
import { pastTournament, tournamentsPage } from '../tournament/hall.ts';
import { finalBoardMessage } from './screens/final-board.ts';
import { HALL_PAGES, type HallPage, titlesMessage } from './screens/hall.ts';

/** A page of the hall of fame, and how many entries of its kind there are. */
export async function hallPage(
  context: Context,
  words: Words,
  kind: HallPage,
  page: number,
): Promise<{ total: number; message: Message }> {
  if (kind === 'tournaments') return tournamentsPage(context, words, page);
  const titles = await context.records.fame.titles(context.scopeId, kind, page);
  return { total: titles.total, message: titlesMessage(words, kind, titles) };
}

export async function showHeadToHead(
  { records, reply, words, scopeId }: Context,
  first: Person,
  second: Person,
): Promise<unknown> {
  if (first.id === second.id) return reply.ephemeral(words.seasons.samePlayer);
  const record = await records.headToHead(scopeId, [first.id, second.id]);
  if (record && record.thisSeason[0] + record.lately[0] + record.together[0] > 0)
    return reply.ephemeral(headToHeadMessage(words, [first, second], record));
  return reply.ephemeral(
    words.seasons.neverMet(fullName(first, quoted), fullName(second, quoted), HISTORY_DAYS),
  );
}

/** A press on a public page gives a private copy. */
const show = ({ reply, pressedInPrivate }: Context, message: Message): Promise<unknown> =>
  pressedInPrivate ? reply.update(message) : reply.ephemeral(message);

const fame: Handler = async (context, [kind, page]) => {
  const known = HALL_PAGES.find((one) => one === kind) ?? 'seasons';
  return show(context, (await hallPage(context, context.words, known, Number(page))).message);
};

const final: Handler = async (context, [kind, from, page, period = '']) => {
  if (kind === 'tournaments')
    return show(context, await pastTournament(context, period, Number(page), Number(from) || 1));
  const { records, reply, words, scopeId } = context;
  const [season, month] = period.split('/');
  const board = await records.fame.board(scopeId, Number(season), month || null, Number(page));
  if (!board) return reply.ephemeral(words.seasons.gone);
  return show(context, finalBoardMessage(words, board, Number(from) || 1));
};

const pairs: Handler = async (context, [preset = '', period, page]) => {
  const { records, words, scopeId, person } = context;
  const query = {
    preset: parsePreset(preset),
    period: PERIODS.find((known) => known === period) ?? 'all',
    page: Number(page),
  };
  const board = await records.pairs(scopeId, query, person.id);
  return show(context, pairsMessage(words, query, board, person));
};

const versus: Handler = async (context, [userId = '']) => {
  const other = await context.records.person(context.scopeId, userId);
  if (!other) return context.reply.ephemeral(context.words.seasons.gone);
  return showHeadToHead(context, context.person, other);
};

export const seasonButtons = { fame, final, pairs, versus };
