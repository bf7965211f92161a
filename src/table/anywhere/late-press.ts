import type { APIMessageComponentInteraction } from 'discord.js';
import { MAIN } from '../../platform/delivery/index.ts';
import { subjectOf } from '../../platform/discord/buttons.ts';
import { inChat } from '../../words/in-chat.ts';
import { publicWords } from '../play/public-words.ts';
import { answerAt } from '../play/table-replies.ts';
import { withForgetButton } from '../screens/anywhere/guests.ts';
import { resultMessage } from '../screens/result.ts';
import type { TableContext } from '../services.ts';
import { tableShownBy } from './table-marks.ts';

/** Posts the channel's next table, if it was booked when there was no token to post it with. */
async function postNextTable(context: TableContext): Promise<void> {
  const { tables, delivery, scopeId, channelId, canPostInPublic } = context;
  const next = await tables.loadAt(scopeId, channelId);
  if (!next?.booking || next.match || !canPostInPublic) return;
  if ((await delivery.shownAt(next, MAIN, next.step)) === null)
    await answerAt(context, next, (replies) => replies.postTable());
}

/**
 * Without the bot, a table that ends after its tokens have expired still looks live. A press on it
 * shows how it ended. False if the press is not such a one, and has yet to be answered.
 */
export async function answerLatePress(
  context: TableContext<'settings'>,
  { message, data }: APIMessageComponentInteraction,
): Promise<boolean> {
  const { tables, records, reply, scopeId } = context;
  const shown = tableShownBy(message);
  if (!shown || shown.as === 'result' || subjectOf(data.custom_id) !== shown.id) return false;
  const table = await tables.load({ scopeId, id: shown.id });
  if (table && !table.ended) return false;
  if (table && shown.as === 'table' && table.ended?.how !== 'unreachable') {
    await answerAt(context, table, (replies) => replies.updateTable());
  } else {
    const record = await records.match(scopeId, shown.id);
    const words = shown.as === 'table' ? inChat(await publicWords(context)) : context.words;
    const outcome = record
      ? withForgetButton(
          words,
          resultMessage(words, context.addedTo, record, await records.series(record)),
        )
      : { content: words.refusals.plain['match-over'] };
    await (shown.as === 'table' ? reply.update(outcome) : reply.ephemeral(outcome));
  }
  await postNextTable(context);
  return true;
}
