import type { Message } from '../../platform/delivery/index.ts';
import { lines } from '../../platform/discord/text.ts';
import type { Way } from '../buttons.ts';
import { type Closing, ifConfirmed } from '../model/closing.ts';
import { askToEnd, moderate, resign } from '../model/ending.ts';
import { leave, leaveLobby } from '../model/presence.ts';
import { seatOf, type TableRef } from '../model/table.ts';
import { closingQuestion, DAMAGED, damagedQuestion } from '../screens/closing.ts';
import type { TableContext } from '../services.ts';
import { DamagedTable } from '../store/table-document.ts';
import { commit, explain } from './actions.ts';
import { answerAt, type TableAnswer } from './table-replies.ts';

interface Attempt {
  readonly way: Way;
  /** The ending that a vote's button showed. */
  readonly meant?: string;
  /** The key of the closing that was asked about. */
  readonly confirmed?: string;
}

/** Asks for confirmation. If the table changed since an earlier question, this one replaces that. */
function ask(
  { reply, words }: TableContext,
  { confirmed }: Attempt,
  question?: Message,
): Promise<unknown> {
  if (question && confirmed === undefined) return reply.ephemeral(question);
  return reply.update({ ...question, content: lines(words.asks.changed, question?.content) });
}

async function discardDamaged(
  context: TableContext,
  ref: TableRef,
  attempt: Attempt,
): Promise<unknown> {
  const { tables, reply, words, channelId } = context;
  if (attempt.confirmed !== DAMAGED) return ask(context, attempt, damagedQuestion(words, ref.id));
  await tables.discard(ref, channelId);
  return reply.update({ content: words.notes.ended });
}

/** Answers a vote or a confirmation. An open vote shows in the hand, and goes with the vote. */
export const showVote =
  (context: TableContext, ifClosed: 'ephemeral' | 'update' = 'ephemeral'): TableAnswer =>
  (replies) => {
    const { person, words, reply } = context;
    const { table } = replies;
    if (table.endVotes.includes(person.id) && !table.ended)
      return replies.showHand({ reading: { panel: 'vote' } });
    if (seatOf(table, person.id) && !table.ended) return replies.showHand();
    const { soloEnded, ended, leftLobby } = words.notes;
    const closed = table.solo ? soloEnded : ended;
    return reply.note(table.ended ? closed : leftLobby, ifClosed);
  };

/** Leaves, votes, moderates or resigns. If that cannot be undone, it asks first. */
export async function leaveOrEnd(
  context: TableContext,
  ref: TableRef,
  attempt: Attempt,
  answer: TableAnswer,
): Promise<unknown> {
  const { words, person, messageId, pressedInPrivate } = context;
  const { way, meant, confirmed } = attempt;
  const transition = { vote: askToEnd, moderate, leave, 'leave-lobby': leaveLobby, resign }[way](
    person.id,
    meant,
  );
  let held = undefined as { readonly closing?: Closing } | undefined;
  const guarded = ifConfirmed(transition, { userId: person.id, confirmed }, (judged) => {
    held = judged;
  });
  try {
    const outcome = await commit(context, ref, guarded);
    if (!outcome.ok) return await explain(context, ref, outcome.refusal);
    if (!held) return await answerAt(context, outcome.value, answer);
    // Without the bot, only the token of a press on the table can show that it has closed.
    if (!context.hasBot && way.startsWith('leave') && messageId && !pressedInPrivate)
      await answerAt(context, outcome.value, (replies) => replies.updateTable());
    const { closing } = held;
    return await ask(
      context,
      attempt,
      closing && closingQuestion(words, context.addedTo, closing, way, person.id),
    );
  } catch (error) {
    if (!(way === 'moderate' && error instanceof DamagedTable)) throw error;
    return discardDamaged(context, ref, attempt);
  }
}
