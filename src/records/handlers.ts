import type { Handler } from '../bot/buttons/handler.ts';
import { forgetPerson } from '../bot/forget.ts';
import { parsePreset } from '../engine/presets/index.ts';
import { voidInTournament } from '../features/tournament/events.ts';
import { lines } from '../platform/discord/text.ts';
import { parseOffer } from '../table/play/offer.ts';
import { isAllowedHere, partyOf } from '../table/play/opening.ts';
import { showTable } from '../table/play/table-delivery.ts';
import { takeOffer } from '../table/play/threads.ts';
import { MEASURES, PERIODS } from './model/types.ts';
import { historyMessage } from './screens/history.ts';
import { leaderboardMessage } from './screens/leaderboard.ts';
import { voidDetails } from './screens/void.ts';

const thread: Handler = async (context, args) => {
  const offer = parseOffer(args);
  if (!offer) return context.reply.ephemeral(context.words.refusals.unknown);
  const settings = await context.store.settings(context.scopeId);
  return (
    (await isAllowedHere(context, settings)) &&
    takeOffer(context, settings, partyOf(context, offer))
  );
};

/** Turning a page of someone's public leaderboard gives a private copy, with one's own rank. */
const ranks: Handler = async (context, [preset = '', period, by, page]) => {
  const { records, reply, words, scopeId, person } = context;
  const query = {
    preset: parsePreset(preset),
    period: PERIODS.find((known) => known === period) ?? 'all',
    by: MEASURES.find((known) => known === by) ?? 'rating',
    page: Number(page) || 1,
  };
  const message = leaderboardMessage(
    words,
    query,
    await records.leaderboard(scopeId, query, person.id),
    person,
  );
  return context.pressedInPrivate && period ? reply.update(message) : reply.ephemeral(message);
};

const history: Handler = async ({ records, reply, words, scopeId, person }, [page]) =>
  reply.update(
    historyMessage(words, person.id, await records.history(scopeId, person.id, Number(page) || 1)),
  );

const forget: Handler = async (context) => {
  await forgetPerson(context, context.scopeId, context.person.id);
  await context.reply.update({ content: context.words.notes.forgotten });
};

/** The permission is checked again, since it can be taken away between asking and confirming. */
const forManagers =
  (handler: Handler): Handler =>
  (context, args) =>
    context.isManager
      ? handler(context, args)
      : context.reply.ephemeral(context.words.refusals.needsManager);

export const serverButtons = {
  thread,
  leaderboard: ranks,
  ranks,
  history,
  forget,
  void: forManagers(async (context, [id = '']) => {
    const { tables, records, reply, words, scopeId } = context;
    await voidInTournament(context, scopeId, id);
    const voided = await records.void(scopeId, id);
    if (voided.ok) await context.queues.voidMatch(scopeId, id);
    // A result that was posted lately can still be edited.
    const table = voided.ok && (await tables.load({ scopeId, id }));
    if (table) await showTable(context, table);
    return reply.update({
      content: voided.ok
        ? lines(words.admin.voided, voidDetails(words, voided.value))
        : words.admin.notVoided[voided.refusal.reason],
    });
  }),
  season: forManagers(async ({ records, reply, words, scopeId }, [from]) =>
    reply.update({
      content: words.admin.seasonStarted(await records.newSeason(scopeId, Number(from))),
    }),
  ),
  cancel: (({ reply, words }) =>
    reply.update({ content: words.notes.cancelled })) satisfies Handler,
};
