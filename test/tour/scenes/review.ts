import { reviewWith } from '../../../src/computer/review/review.ts';
import { doJob } from '../../../src/computer/worker/jobs.ts';
import type { PresetName } from '../../../src/engine/index.ts';
import type { Database } from '../../../src/platform/store/database.ts';
import { storeFinished } from '../../support/finished.ts';
import { randomMatch, rulesOf } from '../../support/games.ts';
import { inMemory } from '../../support/in-memory.ts';
import { explore } from '../explore.ts';
import { afterMatch } from '../recorded.ts';
import type { Scene, Scenes } from '../scene.ts';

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
      await club.type(club.ana, '/domino stats');
    },
    { thinker: { review, close: async () => {} } },
  );
}

/** Three people ask at once, and the third has to wait. */
function waitingReview(): Scene {
  let database: Database;
  let held: Promise<unknown>;
  const review = () => held.then(() => ({ choices: 1, judged: 1, mistakes: [] }));
  return {
    get options() {
      ({ database } = inMemory());
      return { bot: { database, thinker: { review, close: async () => {} } } };
    },
    async play(club, { buttons }) {
      const { standIn, channel, clock } = club;
      const people = [club.ana, club.ben, club.cleo];
      const match = randomMatch(rulesOf('block', { rounds: 1 }), 3, 3);
      const ended = { endedAt: clock.now(), autoMoves: [] };
      await storeFinished(database, channel.guild!.id, 'block', match, people, ended);
      const histories = [];
      for (const person of people) histories.push(await club.type(person, '/domino history'));
      const presses = people.map((person, index) => person.press(histories[index], buttons.review));
      held = standIn.until(() =>
        presses.some(({ replies: [reply] }) => reply && standIn.current(reply)?.content),
      );
      await held;
      await club.settle();
    },
  };
}

export default {
  'waiting its turn': waitingReview(),
  'two rounds of All Fives': reviewOf('all-fives', 2, 2),
  'a round of partners': reviewOf('partnership', 4, 1),
} satisfies Scenes;
