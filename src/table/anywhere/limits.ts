import { ok } from '../../base/result.ts';
import type { Message } from '../../platform/delivery/index.ts';
import type { Button } from '../../platform/discord/components.ts';
import { inviteLink, type Request } from '../../platform/discord/index.ts';
import { sentences } from '../../platform/discord/text.ts';
import { close } from '../model/ending.ts';
import type { Table, TableRef } from '../model/table.ts';
import { act } from '../play/actions.ts';
import { showTable } from '../play/table-delivery.ts';
import { limitMessage } from '../screens/anywhere/limits.ts';
import type { TableContext } from '../services.ts';

// What cannot be done without the bot, and what is done instead.

/** Tells the user of a limit, with a link that adds the bot to a server. */
export const sayLimit = (
  { reply, words, applicationId }: Request,
  text: string,
  ...offers: Button[]
): Promise<unknown> =>
  reply.ephemeral(limitMessage(words, text, inviteLink(applicationId), offers));

type Given = Readonly<Record<string, unknown>>;

/** The values of any command's options that need the bot, and what is used in their place. */
const SUBSTITUTES = [
  { option: 'clock', value: 'slow', instead: 'normal', why: 'noSlowClock' },
  { option: 'thread', value: true, instead: false, why: 'noThreads' },
] as const;

/** Runs a command with options that work here, and then says which were changed. */
export async function runWithoutBot(
  context: TableContext,
  given: Given,
  run: (given: Given) => Promise<unknown>,
): Promise<void> {
  const { reply, words, canPostInPublic } = context;
  const changes = SUBSTITUTES.filter(({ option, value }) => given[option] === value);
  await run({ ...given, ...Object.fromEntries(changes.map((one) => [one.option, one.instead])) });
  const hasSaidEnough = !canPostInPublic || reply.wasMadePrivate || reply.followUps > 0;
  if (changes.length > 0 && !hasSaidEnough)
    await sayLimit(context, sentences(...changes.map(({ why }) => words.anywhere[why])));
}

const privateRepliesMessage = ({ words, addedTo, applicationId }: TableContext): Message =>
  limitMessage(
    words,
    words.anywhere.madePrivate,
    inviteLink(applicationId),
    addedTo('alone', words).buttons,
  );

export async function sayRepliesArePrivate(context: TableContext): Promise<void> {
  await context.reply.ephemeral(privateRepliesMessage(context));
}

/** Closes a new table if Discord made its first message private, since nobody could join it. */
export async function closeIfUnseen(context: TableContext, table: TableRef): Promise<void> {
  if (context.hasBot || !context.reply.wasMadePrivate) return;
  const closed = await context.tables.change(table, close('unreachable'));
  if (closed.ok) await showTable(context, closed.value);
  // An edit that delivery has begun must not land on top of this one.
  await context.delivery.settled(table);
  await context.reply.replaceMadePrivate(privateRepliesMessage(context));
}

/** Posts the table again. Without the bot, there is no telling whether it is still in view. */
export const bringTableDown = (context: TableContext, table: Table): Promise<void> =>
  act(context, table, ok, async (replies) => {
    if (context.canPostInPublic) await replies.postTable();
    await context.reply.ephemeral(context.words.anywhere.busy);
  });
