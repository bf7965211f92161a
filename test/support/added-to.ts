import { additionsOf } from '../../src/bot/feature.ts';
import { FEATURES } from '../../src/cli/features.ts';

/** What the real features add to screens. */
export const addedTo = additionsOf(FEATURES);
