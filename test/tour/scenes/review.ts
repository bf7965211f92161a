import { reviewWith } from '../../../src/computer/review/review.ts';
import { doJob } from '../../../src/computer/worker/jobs.ts';
import type { PresetName } from '../../../src/engine/index.ts';
import { randomMatch, rulesOf } from '../../support/games.ts';
import { explore } from '../explore.ts';
import { afterMatch } from '../recorded.ts';
import type { Scenes } from '../scene.ts';

function reviewOf(preset: PresetName, seats: number, rounds: number) {
  // A review takes seconds, and is the same in every language.
  let made: ReturnType<typeof reviewWith> | undefined;
  const review = (decisions) => {
    made ??= reviewWith(async (job) => doJob(job), decisions);
    return made;
  };
  return afterMatch(
    preset,
    randomMatch(rulesOf(preset, { rounds }), seats, 3),
    async (club, words, history) => {
      const first = await club.press(club.ana, history, words.buttons.review);
      await explore(club, club.ana, first, /^(tip|retry|review-\w+):/);
    },
    { thinker: { review, close: async () => {} } },
  );
}

export default {
  'two rounds of All Fives': reviewOf('all-fives', 2, 2),
  'a round of partners': reviewOf('partnership', 4, 1),
} satisfies Scenes;
