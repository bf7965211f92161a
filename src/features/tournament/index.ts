import type { Feature } from '../../bot/feature.ts';
import { showTournament, tournamentDelivery } from './delivery.ts';
import { tournamentsSection } from './hall.ts';
import { entryHandlers, tournamentHandlers } from './handlers.ts';
import { tournamentJobs } from './jobs.ts';
import { withdraw } from './model/entry.ts';
import { cancel } from './model/progress.ts';
import { voidTable } from './model/results.ts';
import { tournamentIdOf } from './model/seating.ts';
import { voidText } from './screens/news.ts';
import { gatheringOf, TOURNAMENT_HOOKS } from './screens/overview.ts';
import type { TournamentServices } from './services.ts';
import { Tournaments } from './tournaments.ts';

export { announceTournament } from './announce.ts';
export { MAX_SITTINGS } from './model/plan.ts';
export { FORMATS, KNOCKOUTS } from './model/tournament.ts';

async function forget(
  services: TournamentServices,
  scopeId: string,
  userId: string,
): Promise<void> {
  for (const tournament of await services.tournaments.forget(scopeId, userId))
    await showTournament(services, tournament);
}

export const tournamentFeature: Feature<TournamentServices> = {
  services: (core) => {
    const { database, api, clock, chance, uptime, outbox } = core;
    const { tables, delivery, settings, allowedChannels, mentions, blocks } = core.table;
    const tournaments = new Tournaments(database, clock, () => chance.hex(16));
    const own = { tournaments, tournamentDelivery: tournamentDelivery(core, tournaments) };
    return {
      ...own,
      api,
      clock,
      uptime,
      outbox,
      tables,
      delivery,
      settings,
      allowedChannels,
      mentions,
      blocks,
    };
  },
  buttons: [...entryHandlers, ...tournamentHandlers],
  jobs: tournamentJobs,
  async withdraw(services, scopeId, userId) {
    for (const tournament of await services.tournaments.live(scopeId)) {
      const left = await services.tournaments.change(tournament, withdraw(userId));
      if (left.ok) await showTournament(services, left.value);
    }
  },
  forget,
  matchVoided: async (services, scopeId, matchId) =>
    showTournament(services, await services.tournaments.voidMatch(scopeId, matchId)),
  async voidWarnings({ tournaments }, { words, scopeId }, matchId) {
    const tournament = await tournaments.load({ scopeId, id: tournamentIdOf(matchId) });
    return tournament ? [voidText(words, tournament, voidTable(tournament, matchId))] : [];
  },
  gatherings: async ({ tournaments }, { words, scopeId, person }) =>
    (await tournaments.live(scopeId)).map((one) => gatheringOf(words, one, person.id)),
  addsTo: TOURNAMENT_HOOKS,
  hallSections: (services, words, scopeId) => [tournamentsSection(services, words, scopeId)],
  async channelGone({ tournaments }, scopeId, channelId) {
    for (const tournament of await tournaments.live(scopeId, channelId))
      await tournaments.change(tournament, cancel('channel-gone'));
  },
  async messagesDeleted({ tournaments, tournamentDelivery }, scopeId, channelId, messageIds) {
    for (const tournament of await tournaments.live(scopeId, channelId))
      await tournamentDelivery.noteDeleted(tournament, messageIds);
  },
  localeOf: async ({ tournaments, scopeId }, id) =>
    id && (await tournaments.load({ scopeId, id }))?.locale,
};
