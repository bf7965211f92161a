import { range } from '../../base/list.ts';
import type { Result } from '../../base/result.ts';
import { button } from '../../platform/discord/components.ts';
import { FOR_NEW_THREAD, lacking, type Request } from '../../platform/discord/index.ts';
import { sentences } from '../../platform/discord/text.ts';
import { bringTableDown, closeIfUnseen, sayRepliesArePrivate } from '../anywhere/limits.ts';
import { GAMES, MATCH } from '../buttons.ts';
import { discordTimeOf } from '../model/late-commands.ts';
import type { NewTable } from '../model/new-lobby.ts';
import type { Refusal, Transition } from '../model/refusal.ts';
import type { Settings } from '../model/settings.ts';
import type { Pace, Table } from '../model/table.ts';
import { refusalText } from '../screens/refusal.ts';
import { channelLinks } from '../screens/settings.ts';
import type { TableContext, TableServices } from '../services.ts';
import { makeOffer, type Offer } from './offer.ts';
import { publicLocale } from './public-words.ts';
import { answerAt } from './table-replies.ts';

/** Unless it says otherwise, the table's id, its host and its language are the interaction's. */
export type Party = Pick<NewTable, 'preferences' | 'guests' | 'rematch' | 'offerId'> &
  Partial<Pick<NewTable, 'id' | 'host'>> & { readonly origin?: { readonly locale: string } };

export const partyOf = ({ person }: Request, { preferences, computers }: Offer): Party => ({
  preferences,
  guests: [{ person }, ...range(computers).map(() => ({ person: null }))],
});

type AllowedContext = Request & Pick<TableServices, 'allowedChannels'>;

const CHANNELS_NAMED = 8;

/** Why this user cannot start a game in this channel, if they cannot. */
export async function objectionHere(
  context: AllowedContext,
  { channels }: Settings,
): Promise<string | undefined> {
  const { words, hasBot, messageId, maySend } = context;
  const isListed = channels.includes(context.parentId ?? context.channelId);
  const others = isListed ? [] : await context.allowedChannels.existing(context.scopeId, channels);
  if (others.length > 0)
    return words.refusals.wrongChannel(channelLinks(words, others, CHANNELS_NAMED));
  // Discord lets anyone press a button, even in a channel that they can only read.
  return hasBot && messageId && !maySend ? words.refusals.readOnly : undefined;
}

/** Whether a game can start here. If not, the user is told why. */
export async function isAllowedHere(context: AllowedContext, settings: Settings): Promise<boolean> {
  const objection = await objectionHere(context, settings);
  if (objection) await context.reply.refuse(objection);
  return !objection;
}

const mayOpenThreads = ({ botPermissions }: Request): boolean =>
  lacking(botPermissions, FOR_NEW_THREAD).length === 0;

export const canOpenThread = (context: Request): boolean =>
  context.canHoldThreads && mayOpenThreads(context);

export const prefersThread = (context: Request, settings: Settings, pace: Pace): boolean =>
  (settings.thread ?? pace === 'slow') && canOpenThread(context);

export const isChannelFree = async ({
  tables,
  scopeId,
  channelId,
}: TableContext): Promise<boolean> => (await tables.refAt(scopeId, channelId)) === null;

/** A table's id comes from the interaction's, so an interaction that arrives twice opens one table. */
export const tableIdFor = ({ id }: Request): string => BigInt(id).toString(36);

/** Opens a table in the interaction's channel, or in a thread that was made for it. */
export function openTable(
  context: TableContext,
  settings: Settings,
  { origin, ...party }: Party,
  threadId?: string,
  first?: Transition,
): Promise<Result<Table, Refusal>> {
  const { scopeId, channelId, parentId, person } = context;
  const opening = {
    id: tableIdFor(context),
    openedAfter: discordTimeOf(context.id),
    host: person,
    ...party,
    scopeId,
    channelId: threadId ?? channelId,
    // What happens in a private thread is not for its channel.
    parentId: threadId || context.inPublicThread ? (parentId ?? channelId) : undefined,
    locale: publicLocale(origin ?? context, settings),
  };
  return context.tables.open(opening, first);
}

function threadOfferId({ preferences, guests, rematch }: Party): string {
  if (rematch) return MATCH.threadRematch({ table: rematch.of });
  const computers = guests.filter((guest) => !guest.person).length;
  return GAMES.thread({ offer: makeOffer({ preferences, computers }) });
}

/** A channel that is taken is pointed out, with the offer of a thread for the same game. */
async function turnAway(context: TableContext, party: Party, refusal: Refusal): Promise<void> {
  const { words, scopeId, reply } = context;
  const occupant =
    refusal.reason === 'channel-busy'
      ? await context.tables.load({ scopeId, id: refusal.tableId })
      : null;
  const reason = refusalText(words, refusal, occupant);
  if (!occupant) return void (await reply.refuse(reason));
  if (!context.hasBot) return bringTableDown(context, occupant);
  const inThread = button(words.buttons.inThread, threadOfferId(party), { style: 'main' });
  const canOffer = context.threadParentId && mayOpenThreads(context);
  await (canOffer
    ? reply.refuse(reason, inThread)
    : reply.refuse(sentences(reason, words.table.threads.elsewhere)));
  // Perhaps they saw no table because its message was deleted while the bot was away.
  await context.delivery.rewrite(occupant);
}

/** Answers with the table that was opened here, or with why none was. */
export const answerOpening = (
  context: TableContext,
  party: Party,
  opened: Result<Table, Refusal>,
): Promise<void> =>
  opened.ok
    ? answerAt(context, opened.value, (replies) => replies.postTable()).then(() =>
        closeIfUnseen(context, opened.value),
      )
    : turnAway(context, party, opened.refusal);

/** Whether this interaction has arrived before, and the match that it opened is already over. */
export const hasBeenPlayed = async (context: TableContext): Promise<boolean> =>
  Boolean(await context.records.match(context.scopeId, tableIdFor(context)));

export async function openHere(
  context: TableContext,
  settings: Settings,
  party: Party,
): Promise<void> {
  if (!context.canPostInPublic) return sayRepliesArePrivate(context);
  if (await hasBeenPlayed(context)) return;
  await answerOpening(context, party, await openTable(context, settings, party));
}
