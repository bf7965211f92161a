import type { Result } from '../../base/result.ts';
import { row, rowsOf } from '../../platform/discord/components.ts';
import { ifTypedInTime } from '../model/late-commands.ts';
import { fetchHand, lookAtHand } from '../model/presence.ts';
import type { Refusal, Transition } from '../model/refusal.ts';
import { pressedBy } from '../model/starting.ts';
import { seatOf, type Table, type TableRef } from '../model/table.ts';
import type { HandMode } from '../screens/hand.ts';
import { lobbyButtonsFor } from '../screens/invitation.ts';
import { rejoinButton } from '../screens/own-seat.ts';
import { refusalText } from '../screens/refusal.ts';
import { resultMessage } from '../screens/result.ts';
import { myHandRow } from '../screens/table.ts';
import type { TableContext } from '../services.ts';
import { offerNextGame } from './next-game.ts';
import { tableToPlayAt } from './own-table.ts';
import { answerAt, type TableAnswer } from './table-replies.ts';

// The paths that commands and buttons share: commit a change, then show it.

/** The table of this channel. If there is none, the user is told so. */
async function tableHere(context: TableContext): Promise<TableRef | null> {
  const ref = await context.tables.refAt(context.scopeId, context.channelId);
  if (!ref) await context.reply.refuse(context.words.refusals.plain['no-table']);
  return ref;
}

/** The same for a command that is as much use in a solo game. */
export async function gameHere(context: TableContext): Promise<TableRef | null> {
  return (await tableToPlayAt(context)) ?? tableHere(context);
}

/** Tells the user why not. A player gets a way to their hand or back to their seat, wherever that table is. */
export async function explain(
  context: TableContext,
  ref: TableRef,
  refusal: Refusal,
): Promise<void> {
  const { words, reply, person } = context;
  const table = await context.tables.load(ref);
  const playing = table?.match && !table.ended && seatOf(table, person.id);
  const way =
    refusal.reason === 'has-left' ? row(rejoinButton(words, ref.id)) : myHandRow(words, ref.id);
  const content = refusalText(words, refusal, table);
  const rows = playing ? [way] : rowsOf(lobbyButtonsFor(words, ref.id, refusal));
  await (rows.length > 0 ? reply.note({ content, rows }) : reply.refuse(content));
}

/** Commits an interaction's change once. A button names its table; a command is judged by its age. */
export function commit(
  { tables, id, messageId, person }: TableContext,
  ref: TableRef,
  transition: Transition,
): Promise<Result<Table, Refusal>> {
  const timely = messageId ? transition : ifTypedInTime(id, transition);
  return tables.change(ref, pressedBy(person.id, timely), id);
}

/** Commits a change and answers it, or explains the refusal. */
export async function act(
  context: TableContext,
  ref: TableRef,
  transition: Transition,
  answer: TableAnswer,
): Promise<void> {
  const outcome = await commit(context, ref, transition);
  if (outcome.ok) await answerAt(context, outcome.value, answer);
  else await explain(context, ref, outcome.refusal);
}

/** The same for a typed command, which names its table by its channel. */
export async function actHere(
  context: TableContext,
  transition: Transition,
  answer: TableAnswer,
): Promise<void> {
  const ref = await tableHere(context);
  if (ref) await act(context, ref, transition, answer);
}

export const showHand = (context: TableContext, ref: TableRef, mode?: HandMode): Promise<void> =>
  act(context, ref, fetchHand(context.person.id), (replies) => replies.postHand(mode));

async function answerMove(context: TableContext, table: Table, answer: TableAnswer): Promise<void> {
  await answerAt(context, table, answer);
  await offerNextGame(context, table);
}

/** A typed move is answered with a fresh hand, which also asks for the end if that is still open. */
export async function moveByTyping(context: TableContext, transition: Transition): Promise<void> {
  const ref = await gameHere(context);
  if (!ref) return;
  const outcome = await commit(context, ref, transition);
  if (outcome.ok) return answerMove(context, outcome.value, (replies) => replies.postHand());
  const { refusal } = outcome;
  if (refusal.reason === 'choose-end') return showHand(context, ref, { choosing: refusal.tile });
  return explain(context, ref, refusal);
}

/** A hand that has outlived its table turns into the result. */
async function retireHand(context: TableContext, ref: TableRef, refusal: Refusal): Promise<void> {
  const { records, addedTo, words, reply } = context;
  const record = refusal.reason === 'match-over' ? await records.match(ref.scopeId, ref.id) : null;
  const { content, rows } = record
    ? resultMessage(words, addedTo, record, await records.series(record))
    : { content: '', rows: [] };
  await reply.update({ content: `${refusalText(words, refusal)}\n${content}`, rows });
}

/** Rewrites the hand whose button was pressed. `modeFor` says what it shows beyond the tiles. */
export async function refreshHand(
  context: TableContext,
  ref: TableRef,
  modeFor: (table: Table) => HandMode,
): Promise<void> {
  const outcome = await context.tables.change(ref, lookAtHand(context.person.id));
  if (!outcome.ok) return retireHand(context, ref, outcome.refusal);
  return answerAt(context, outcome.value, (replies) => replies.updateHand(modeFor(replies.table)));
}

/** A press on a hand is answered by that hand itself, with the reason if nothing was played. */
export async function moveByPressing(
  context: TableContext,
  ref: TableRef,
  transition: Transition,
): Promise<void> {
  const outcome = await commit(context, ref, transition);
  if (outcome.ok) return answerMove(context, outcome.value, (replies) => replies.updateHand());
  const { refusal } = outcome;
  const saysItself = ['has-left', 'resigned', 'not-shown-up'].includes(refusal.reason);
  return refreshHand(context, ref, (table) =>
    refusal.reason === 'choose-end'
      ? { choosing: refusal.tile }
      : { note: saysItself ? undefined : refusalText(context.words, refusal, table) },
  );
}
