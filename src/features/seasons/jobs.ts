import type { Post } from '../../platform/delivery/index.ts';
import type { Job, JobHandlers } from '../../platform/jobs/index.ts';
import { parseJson } from '../../platform/store/index.ts';
import { publicLocale } from '../../table/index.ts';
import type { Words } from '../../words/en/index.ts';
import { wordsFor } from '../../words/languages.ts';
import { MOVE_ROLE, TELL_ROLE_PROBLEMS } from './champion-roles.ts';
import type { HolderProblem } from './model/champion-role.ts';
import { moveRole } from './move-role.ts';
import { seasonOverMessage } from './screens/final-board.ts';
import { roleProblemsMessage } from './screens/settings.ts';
import { ANNOUNCE_SEASON, END_SEASON, noteAnnouncement } from './seasons.ts';
import type { SeasonsServices } from './services.ts';

/** Every server's month ends at the same instant, so these jobs run few at a time and leave room for play. */
const concurrency = 2;

export function seasonJobs(services: SeasonsServices): JobHandlers {
  const { seasons, fame, outbox, settings } = services;
  const wordsOf = async ({ scopeId }: Job, post: Post): Promise<Words> =>
    wordsFor(publicLocale(post, await settings.load(scopeId)));
  return {
    [END_SEASON]: { concurrency, run: (job) => seasons.endIfDue(job.scopeId) },
    [MOVE_ROLE]: { concurrency, run: (job) => moveRole(services, job) },
    [ANNOUNCE_SEASON]: outbox.handler({
      concurrency,
      async compose(job, post) {
        const final = await fame.board(job.scopeId, Number(job.id), null);
        return final?.total ? seasonOverMessage(await wordsOf(job, post), final) : null;
      },
      onFinish: noteAnnouncement,
    }),
    [TELL_ROLE_PROBLEMS]: outbox.handler({
      concurrency,
      async compose(job, post) {
        const problems = parseJson(post.about ?? '') as HolderProblem[] | undefined;
        return problems ? roleProblemsMessage(await wordsOf(job, post), problems) : null;
      },
    }),
  };
}
