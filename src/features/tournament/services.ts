import type { Outbox } from '../../platform/delivery/index.ts';
import type { Request } from '../../platform/discord/index.ts';
import type { Uptime } from '../../platform/jobs/index.ts';
import type { TableServices } from '../../table/index.ts';
import type { TournamentDelivery } from './delivery.ts';
import type { Tournaments } from './tournaments.ts';

export interface TournamentServices
  extends Pick<
    TableServices,
    'api' | 'clock' | 'tables' | 'delivery' | 'settings' | 'allowedChannels' | 'mentions' | 'blocks'
  > {
  readonly tournaments: Tournaments;
  readonly tournamentDelivery: TournamentDelivery;
  readonly outbox: Outbox;
  readonly uptime: Uptime;
}

export type TournamentContext = Request & TournamentServices;
