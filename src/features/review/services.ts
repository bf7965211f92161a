import type { Core } from '../../bot/feature.ts';
import type { Request } from '../../platform/discord/index.ts';
import type { TableServices } from '../../table/index.ts';
import type { Reviews } from './reviews.ts';

export interface ReviewServices extends Pick<TableServices, 'addedTo'>, Pick<Core, 'records'> {
  readonly reviews: Reviews;
}

export type ReviewContext = Request & ReviewServices;
