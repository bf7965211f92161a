import type { Request } from '../../platform/discord/request.ts';
import type { TableServices } from '../../table/services.ts';
import type { Reviews } from './reviews.ts';

export interface ReviewServices extends Pick<TableServices, 'records' | 'addedTo'> {
  readonly reviews: Reviews;
}

export type ReviewContext = Request & ReviewServices;
