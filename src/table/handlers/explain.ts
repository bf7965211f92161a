import { playedRules } from '../../engine/index.ts';
import type { Message } from '../../platform/delivery/index.ts';
import type { Binding } from '../../platform/discord/buttons.ts';
import { bind } from '../../platform/discord/buttons.ts';
import { button } from '../../platform/discord/components.ts';
import { EXPLAIN } from '../buttons.ts';
import type { TableRef } from '../model/table.ts';
import { type TableView, tableView } from '../model/view.ts';
import { commitmentText, proofMessage } from '../screens/fair-deal.ts';
import { guideMessage } from '../screens/guide.ts';
import { movesMessage } from '../screens/moves.ts';
import { fullRules, type PresetRules } from '../screens/rules.ts';
import type { TableContext } from '../services.ts';
import type { TableHandler } from './about.ts';
import { aboutTable } from './about.ts';

async function liveView({ tables }: TableContext, ref: TableRef): Promise<TableView | null> {
  const table = await tables.load(ref);
  return table && !table.ended ? tableView(table) : null;
}

const aboutGame = (
  tell: (context: TableContext, game: PresetRules, table: TableView) => Message | string,
): TableHandler =>
  aboutTable(async (context, ref) => {
    const table = await liveView(context, ref);
    if (!table) return context.reply.ephemeral(context.words.refusals.plain['match-over']);
    const { setup, seats, round } = table;
    const rules = round?.rules ?? playedRules(setup, seats.length);
    return context.reply.ephemeral(tell(context, { preset: setup.preset, rules }, table));
  });

async function movesAt(context: TableContext, ref: TableRef, page?: number): Promise<Message> {
  const { words } = context;
  const table = await liveView(context, ref);
  return table?.round
    ? movesMessage(words, table, table.round, page)
    : { content: words.moves.over };
}

export const explainHandlers: Binding<TableContext>[] = bind(EXPLAIN, {
  guide: aboutGame(({ words, addedTo }, game, { id, seats }) =>
    guideMessage(
      words,
      addedTo,
      game,
      seats.length,
      button(words.buttons.allRules, EXPLAIN.allRules({ table: id })),
    ),
  ),
  allRules: aboutGame(({ words }, game, { round }) => fullRules(words, game, round?.held.length)),
  moves: aboutTable(async (context, ref) => context.reply.ephemeral(await movesAt(context, ref))),
  movesPage: aboutTable(async (context, ref, { page }) =>
    context.reply.update(await movesAt(context, ref, page)),
  ),
  fair: aboutTable(async (context, ref) => {
    const { records, reply, words } = context;
    const table = await liveView(context, ref);
    if (table) return reply.ephemeral(commitmentText(words, table));
    const record = await records.match(ref.scopeId, ref.id);
    return reply.ephemeral(record ? proofMessage(words, record) : words.records.noRecord);
  }),
});
