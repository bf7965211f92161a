import type { Message } from '../platform/delivery/index.ts';
import { type Button, button, rowsOf } from '../platform/discord/components.ts';
import { bold, channelLink, lines, small } from '../platform/discord/text.ts';
import { canOpenThread, objectionHere, partyOf, prefersThread } from '../table/index.ts';
import { join, playable, seatOf, type Table } from '../table/model/index.ts';
import { channelLinks, myHandRow, rejoinButton } from '../table/screens/index.ts';
import type { BotContext } from './feature.ts';
import { playButton } from './home/buttons.ts';
import { commandId } from './options/run.ts';

// A refusal's own text names no command, since only the moment can tell which would work.

const TABLES_NAMED = 2;

/** A way to a new table with the server's game, if one would open. */
async function opening(context: BotContext, isTaken: boolean): Promise<Button | string | false> {
  const { tables, words, scopeId } = context;
  const settings = await context.settings.load(scopeId);
  const objection = await objectionHere(context, settings);
  if (objection) return objection;
  const preferences = playable({ ...settings, level: 'normal' as const });
  const party = partyOf(context, { preferences, computers: 0 });
  if (!context.canPostInPublic || (await tables.objection({ ...party, scopeId }))) return false;
  if (!isTaken || prefersThread(context, settings, settings.pace)) return playButton(words);
  const inThread = commandId('domino', 'start', 'thread', true);
  return canOpenThread(context) && button(words.buttons.inThread, inThread);
}

function fromOwnSeat({ words, addedTo, person }: BotContext, table: Table): Message['rows'] {
  if (!table.match) {
    const isAlone = table.seats.every((seat) => (seat.person?.id ?? person.id) === person.id);
    return rowsOf(isAlone ? addedTo('wayOn', words).buttons : []);
  }
  const hasLeft = seatOf(table, person.id)?.presence === 'left';
  return hasLeft ? rowsOf([rejoinButton(words, table.id)]) : [myHandRow(words, table.id)];
}

/**
 * A refusal with what its reader can do here and now: go back to their own game, join this
 * channel's table or gathering, open a table, or play alone. `offer` is a way to open one that the refusal brings itself.
 */
export async function withWayOn(
  context: BotContext,
  refusal: string,
  offer?: Button,
): Promise<Message> {
  const { tables, words, addedTo, scopeId, channelId, person, clock } = context;
  const [here, mine, gatherings] = await Promise.all([
    tables.loadAt(scopeId, channelId),
    tables.list(scopeId, person.id),
    context.features.gather((feature, services) => feature.gatherings?.(services, context)),
  ]);
  if (here && seatOf(here, person.id))
    return {
      content: refusal,
      rows: [...(fromOwnSeat(context, here) ?? []), ...rowsOf(offer ? [offer] : [])],
    };
  const elsewhere = mine.filter(({ solo }) => !solo).map((table) => table.channelId);
  const open = offer ?? (await opening(context, here !== null));
  const near = gatherings.find((one) => one.channelId === (context.parentId ?? channelId));
  const canJoin =
    here &&
    join(person)(here, clock.now()).ok &&
    !(await context.blocks.among(scopeId, [person.id]));
  return {
    content: lines(
      refusal,
      near && lines(`${bold(near.name)} ${channelLink(near.channelId)}`, small(near.state)),
      elsewhere.length > 0 &&
        words.table.threads.yourTable(channelLinks(words, elsewhere, TABLES_NAMED).join(', ')),
      typeof open === 'string' && open !== refusal && elsewhere.length === 0 && open,
    ),
    rows: rowsOf([
      ...(canJoin
        ? [button(words.buttons.join, commandId('domino', 'join'), { style: 'green' })]
        : []),
      ...(near?.buttons ?? []),
      ...(typeof open === 'object' ? [open] : []),
      ...addedTo('wayOn', words).buttons,
    ]),
  };
}
