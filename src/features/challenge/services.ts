import type { Request } from '../../platform/discord/index.ts';
import type { TableServices } from '../../table/index.ts';
import type { ChallengeStore } from './store.ts';

/** Accepting a challenge opens a table and answers at it, which takes the table's services. */
export interface ChallengeServices extends TableServices {
  readonly challenges: ChallengeStore;
}

export type ChallengeContext = Request & ChallengeServices;
