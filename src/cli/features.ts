import type { Feature } from '../bot/feature.ts';
import { arrivalFeature } from '../features/arrival/index.ts';
import { callsFeature } from '../features/calls/index.ts';
import { challengeFeature } from '../features/challenge/index.ts';
import { checkFeature } from '../features/check/index.ts';
import { dailyFeature } from '../features/daily/index.ts';
import { learnFeature } from '../features/learn/index.ts';
import { queueFeature } from '../features/queue/index.ts';
import { reviewFeature } from '../features/review/index.ts';
import { seasonsFeature } from '../features/seasons/index.ts';
import { soloFeature } from '../features/solo/index.ts';
import { tournamentFeature } from '../features/tournament/index.ts';
import { watchingFeature } from '../features/watching/index.ts';

/** Their buttons appear on the core's screens in this order. */
export const FEATURES: readonly Feature[] = [
  learnFeature,
  soloFeature,
  dailyFeature,
  challengeFeature,
  callsFeature,
  tournamentFeature,
  queueFeature,
  seasonsFeature,
  watchingFeature,
  reviewFeature,
  checkFeature,
  arrivalFeature,
];
