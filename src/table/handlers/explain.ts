import type { Binding } from '../../platform/discord/buttons.ts';
import { bind } from '../../platform/discord/buttons.ts';
import { answerPrivately } from '../../platform/discord/index.ts';
import { EXPLAIN } from '../buttons.ts';
import { seatOf } from '../model/table.ts';
import { tableView } from '../model/view.ts';
import { answerAt } from '../play/table-replies.ts';
import { commitmentText, proofMessage } from '../screens/fair-deal.ts';
import { panelMessage, type Reading } from '../screens/panels.ts';
import type { TableContext } from '../services.ts';
import type { NamesTable, TableHandler } from './about.ts';
import { aboutTable } from './about.ts';

export type PanelHandler = TableHandler<NamesTable & { readonly page?: number }>;

const sayOver: PanelHandler = (context) =>
  answerPrivately(context, { content: context.words.moves.over });

/** Opens a panel: in the hand of a seated player, and in a private message for an onlooker. */
export const openPanel = (panel: Reading['panel'], ifOver = sayOver): PanelHandler =>
  aboutTable(async (context, ref, args) => {
    const { tables, words, addedTo, person } = context;
    const table = await tables.load(ref);
    if (!table || table.ended) return ifOver(context, args);
    const reading = { panel, page: args.page };
    return seatOf(table, person.id)
      ? answerAt(context, table, (replies) => replies.showHand({ reading }))
      : answerPrivately(context, panelMessage(words, addedTo, tableView(table), reading));
  });

const fairDeal: TableHandler = aboutTable(async ({ tables, records, reply, words }, ref) => {
  const table = await tables.load(ref);
  if (table && !table.ended) return reply.ephemeral(commitmentText(words, tableView(table)));
  const record = await records.match(ref.scopeId, ref.id);
  return reply.ephemeral(record ? proofMessage(words, record) : words.records.noRecord);
});

export const explainHandlers: Binding<TableContext>[] = bind(EXPLAIN, {
  more: openPanel('more'),
  guide: openPanel('guide'),
  allRules: openPanel('allRules'),
  moves: openPanel('moves'),
  fair: (context, args) => (args.from ? openPanel('fair', fairDeal) : fairDeal)(context, args),
});
