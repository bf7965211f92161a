import { type APIChannel, ChannelType, Routes, ThreadAutoArchiveDuration } from 'discord.js';
import { type Answer, type Failure, textOf } from '../../platform/delivery/index.ts';
import { FOR_NEW_THREAD, lacking, visibleName } from '../../platform/discord/index.ts';
import { channelLink, plain, quoted, sentences } from '../../platform/discord/text.ts';
import { wordsFor } from '../../words/languages.ts';
import type { Settings } from '../model/settings.ts';
import { refusalText } from '../screens/refusal.ts';
import type { OpeningContext } from '../services.ts';
import { isChannelFree, openHere, openTable, type Party } from './opening.ts';
import { publicLocale } from './public-words.ts';
import { showTable } from './table-delivery.ts';

// Opening a table in a thread of its own.

const createThread = (context: OpeningContext, name: string): Promise<Answer> =>
  context.api({
    method: 'POST',
    route: Routes.threads(context.parentId ?? context.channelId),
    by: 'bot',
    scopeId: context.scopeId,
    body: {
      name,
      type: ChannelType.PublicThread,
      auto_archive_duration: ThreadAutoArchiveDuration.ThreeDays,
    },
  });

/** Posts as the bot if it can: Discord heads a follow-up with "Original message was deleted". */
async function tellChannel(
  { api, channelId, reply }: OpeningContext,
  content: string,
): Promise<void> {
  const route = Routes.channelMessages(channelId);
  const sent = await api({
    method: 'POST',
    route,
    by: 'bot',
    urgency: 'post',
    ...textOf({ content }),
  });
  if (!sent.ok && sent.refusal.kind !== 'unsure') await reply.public({ content });
}

const isTransient = ({ kind }: Failure): boolean => kind === 'limited' || kind === 'unsure';

/** Makes a thread that is named after the party's game and host. */
export async function threadFor(
  context: OpeningContext,
  settings: Settings,
  party: Party,
): Promise<Answer> {
  const said = wordsFor(publicLocale(party.origin ?? context, settings));
  const name = plain(visibleName(party.host ?? context.person));
  const game = said.presets[party.preferences.preset].name;
  const thread = await createThread(context, said.lobby.threadName(game, name));
  // A server's word filter may refuse the name of the player, or of the game.
  return thread.ok || isTransient(thread.refusal)
    ? thread
    : createThread(context, said.table.threads.plainName);
}

/** Forums, their posts and voice channels take no thread of ours, so the game is played in place. */
async function withoutThread(
  context: OpeningContext,
  settings: Settings,
  party: Party,
): Promise<unknown> {
  const { threads } = context.words.table;
  if (!(await isChannelFree(context)))
    return context.reply.refuse(sentences(threads.refused, threads.elsewhere));
  await context.reply.ephemeral(sentences(threads.refused, threads.inPlace));
  return openHere(context, settings, party);
}

export async function openInThread(
  context: OpeningContext,
  settings: Settings,
  party: Party,
): Promise<unknown> {
  const { tables, reply, words, person } = context;
  const { threads } = words.table;
  if (!context.threadParentId) return withoutThread(context, settings, party);
  const lacks = lacking(context.botPermissions, FOR_NEW_THREAD).map(
    (name) => words.permissions[name],
  );
  if (lacks.length > 0) {
    const way = (await isChannelFree(context)) ? threads.useChannel : threads.elsewhere;
    return reply.refuse(sentences(threads.lacks(lacks), way));
  }
  const objection = await tables.objection({ ...party, scopeId: context.scopeId });
  if (objection) return reply.refuse(refusalText(words, objection));
  // Only one process can give the first response, so only one goes on to make a thread.
  if (!(await reply.defer())) return undefined;

  const thread = await threadFor(context, settings, party);
  if (!thread.ok) {
    return isTransient(thread.refusal)
      ? reply.ephemeral(threads.tryAgain)
      : withoutThread(context, settings, party);
  }
  const { id } = thread.value as APIChannel;
  const opened = await openTable(context, settings, party, id);
  if (!opened.ok) return reply.refuse(refusalText(words, opened.refusal));
  await showTable(context, opened.value);
  await reply.ephemeral(threads.yourTable(channelLink(id)));
  const { lobby } = wordsFor(opened.value.locale);
  return tellChannel(context, lobby.inThread(quoted(visibleName(person)), channelLink(id)));
}

/** `Play in a thread`. However often one offer is pressed, it has one table at a time. */
export function takeOffer(
  context: OpeningContext,
  settings: Settings,
  party: Party,
): Promise<unknown> {
  const { tables, scopeId, person, reply, words } = context;
  const offerId = context.messageId ?? context.id;
  return context.openings.add(offerId, async () => {
    const table = (await tables.list(scopeId, person.id)).find((one) => one.offerId === offerId);
    return table
      ? reply.ephemeral(words.table.threads.yourTable(channelLink(table.channelId)))
      : openInThread(context, settings, { ...party, offerId });
  });
}
