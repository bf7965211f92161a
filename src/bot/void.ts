import type { Binding } from '../platform/discord/buttons.ts';
import { bind } from '../platform/discord/buttons.ts';
import { forManagers } from '../platform/discord/index.ts';
import { lines } from '../platform/discord/text.ts';
import { VOID, voidDetails } from '../records/index.ts';
import { showTable } from '../table/index.ts';
import type { BotContext } from './feature.ts';

export const voidHandlers: Binding<BotContext>[] = bind(VOID, {
  void: forManagers(async (context, { match: id }) => {
    const { features, tables, records, reply, words, scopeId } = context;
    if ((await records.voidable(scopeId, id)).ok)
      await features.tell((feature, services) => feature.matchVoided?.(services, scopeId, id));
    const voided = await records.void(scopeId, id);
    // A result that was posted lately can still be edited.
    const table = voided.ok && (await tables.load({ scopeId, id }));
    if (table) await showTable(context, table);
    return reply.update({
      content: voided.ok
        ? lines(words.admin.voided, voidDetails(words, voided.value))
        : words.admin.notVoided[voided.refusal.reason],
    });
  }),
});
