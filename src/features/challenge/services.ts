import type { Request } from '../../platform/discord/request.ts';
import type { TableServices } from '../../table/services.ts';
import type { ChallengeStore } from './model/challenges.ts';

export interface ChallengeServices extends TableServices {
  readonly challenges: ChallengeStore;
}

export type ChallengeContext = Request & ChallengeServices;
