import { at } from '../../base/list.ts';
import type { HallSection } from '../../bot/index.ts';
import { publicWords } from '../../table/index.ts';
import type { Words } from '../../words/en/index.ts';
import type { PastKind } from './model/titles.ts';
import { finalBoardPage } from './screens/final-board.ts';
import { hallMessage, titleEntry } from './screens/hall.ts';
import type { SeasonsContext } from './services.ts';

function titlesSection(
  { fame, settings, scopeId }: SeasonsContext,
  words: Words,
  kind: PastKind,
): HallSection {
  const { seasons, records } = words;
  return {
    kind,
    label: seasons.pages[kind],
    empty: seasons.empty[kind],
    columns: [...(kind === 'months' ? [seasons.month, ''] : [seasons.season]), records.by.rating],
    async list(page) {
      const [titles, { zone }] = await Promise.all([
        fame.titles(scopeId, kind, page),
        settings.load(scopeId),
      ]);
      return { ...titles, rows: titles.rows.map((one) => titleEntry(words, one, zone)) };
    },
    async open(value, page) {
      const [season, month] = value.split('/');
      const board = await fame.board(scopeId, Number(season), month || null, page);
      return board && finalBoardPage(words, board);
    },
  };
}

export const hallSections = async (
  context: SeasonsContext,
  words: Words,
): Promise<HallSection[]> => [
  titlesSection(context, words, 'seasons'),
  titlesSection(context, words, 'months'),
  ...(await context.addedSections(words, context.scopeId)),
];

/** The hall of fame, open at its first section that has an entry. Only typing posts it for all. */
export async function showHall(context: SeasonsContext): Promise<unknown> {
  const { reply, messageId } = context;
  const words = messageId ? context.words : await publicWords(context);
  const sections = await hallSections(context, words);
  const lists = await Promise.all(sections.map((section) => section.list(1)));
  const shown = Math.max(
    0,
    lists.findIndex(({ total }) => total > 0),
  );
  const message = hallMessage(words, at(sections, shown), sections, at(lists, shown));
  return messageId ? reply.ephemeral(message) : reply.public(message);
}
