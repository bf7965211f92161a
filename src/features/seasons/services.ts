import type { Core } from '../../bot/feature.ts';
import type { Request } from '../../platform/discord/request.ts';
import type { TableServices } from '../../table/services.ts';
import type { Tournaments } from '../tournament/tournaments.ts';

export interface SeasonsServices
  extends Pick<Core, 'applicationId' | 'api' | 'clock' | 'jobs' | 'attach' | 'records'>,
    Pick<TableServices, 'settings'> {
  readonly tournaments: Tournaments;
}

export type SeasonsContext = Request & SeasonsServices;
