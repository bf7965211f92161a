import type { Feature } from '../../bot/feature.ts';
import { nothingToForget } from '../../bot/feature.ts';
import { ChampionRoles } from './champion-roles.ts';
import { Fame } from './fame.ts';
import { seasonHandlers } from './handlers.ts';
import { seasonJobs } from './jobs.ts';
import { moveSeasonEnd, SEASONS_LISTENER, Seasons } from './seasons.ts';
import type { SeasonsServices } from './services.ts';

export { askToEndSeason, roleState, scheduleState, setChampionRole, setMonthly } from './admin.ts';
export { showHall } from './hall.ts';

export const seasonsFeature: Feature<SeasonsServices> = {
  services: (core, features) => {
    const { applicationId, api, clock, jobs, outbox, records, table, database } = core;
    return {
      applicationId,
      api,
      clock,
      jobs,
      outbox,
      records,
      serverChannels: core.serverChannels,
      settings: table.settings,
      seasons: new Seasons(records),
      fame: new Fame(records),
      championRoles: new ChampionRoles(database),
      addedSections: (words, scopeId) =>
        features.gather((feature, services) => feature.hallSections?.(services, words, scopeId)),
    };
  },
  buttons: seasonHandlers,
  jobs: seasonJobs,
  recordListener: SEASONS_LISTENER,
  zoneChanged: (_, tx, change) => moveSeasonEnd(tx, change),
  // Forgetting a player in the records makes the role's job drop their id.
  forget: nothingToForget,
};
