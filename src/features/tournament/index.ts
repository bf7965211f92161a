import type { Feature } from '../../bot/feature.ts';
import { showTournament, tournamentDelivery } from './delivery.ts';
import { tournamentJobs } from './director.ts';
import { cancelTournaments, forgetInTournaments, repostTournament } from './events.ts';
import { tournamentsSection } from './hall.ts';
import { entryHandlers, tournamentHandlers } from './handlers.ts';
import type { TournamentServices } from './services.ts';
import { tournamentStore } from './store.ts';
import { Tournaments } from './tournaments.ts';

export const tournamentFeature: Feature<TournamentServices> = {
  services: (core) => {
    const { table, database, clock, chance, uptime } = core;
    const tournaments = new Tournaments(tournamentStore(database), clock, () => chance.hex(16));
    const delivery = tournamentDelivery(core, tournaments);
    return { ...table, tournaments, tournamentDelivery: delivery, uptime };
  },
  buttons: [...entryHandlers, ...tournamentHandlers],
  jobs: (services) => tournamentJobs(services, services.uptime),
  withdraw: forgetInTournaments,
  forget: forgetInTournaments,
  matchVoided: async (services, scopeId, matchId) =>
    showTournament(services, await services.tournaments.voidMatch(scopeId, matchId)),
  hallSections: (services, words, scopeId) => [tournamentsSection(services, words, scopeId)],
  channelGone: cancelTournaments,
  messagesDeleted: repostTournament,
  localeOf: async ({ tournaments, scopeId }, id) =>
    id && (await tournaments.load({ scopeId, id }))?.locale,
};
