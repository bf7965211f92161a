import type { Feature } from '../../bot/feature.ts';
import { nothingToForget } from '../../bot/feature.ts';
import { tournamentFeature } from '../tournament/index.ts';
import { seasonHandlers } from './handlers.ts';
import { seasonJobs } from './jobs.ts';
import type { SeasonsServices } from './services.ts';

export const seasonsFeature: Feature<SeasonsServices> = {
  services: (core) => {
    const { applicationId, api, clock, jobs, attach, records, table } = core;
    const { tournaments } = tournamentFeature.services(core);
    return {
      applicationId,
      api,
      clock,
      jobs,
      attach,
      records,
      settings: table.settings,
      tournaments,
    };
  },
  buttons: seasonHandlers,
  jobs: seasonJobs,
  forget: nothingToForget,
};
