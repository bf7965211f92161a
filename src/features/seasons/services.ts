import type { Core } from '../../bot/feature.ts';
import type { HallSection } from '../../bot/index.ts';
import type { Request } from '../../platform/discord/index.ts';
import type { TableServices } from '../../table/index.ts';
import type { Words } from '../../words/en/index.ts';
import type { ChampionRoles } from './champion-roles.ts';
import type { Fame } from './fame.ts';
import type { Seasons } from './seasons.ts';

export interface SeasonsServices
  extends Pick<
      Core,
      'applicationId' | 'api' | 'clock' | 'jobs' | 'outbox' | 'records' | 'serverChannels'
    >,
    Pick<TableServices, 'settings'> {
  readonly seasons: Seasons;
  readonly fame: Fame;
  readonly championRoles: ChampionRoles;
  /** The hall of fame's sections that other features add. */
  addedSections(words: Words, scopeId: string): Promise<HallSection[]>;
}

export type SeasonsContext = Request & SeasonsServices;
