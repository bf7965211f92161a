import { ASSUMPTIONS } from '../../../src/playground/index.ts';
import { moderatorAt } from '../../features/check/moderator.ts';
import type { Club } from '../../support/club.ts';
import type { Scenes } from '../scene.ts';

async function check(club: Club) {
  const moderator = moderatorAt(club);
  await moderator.open();
  await moderator.runToEnd();
}

export default {
  'every step': check,

  async 'a report of many failures'(club) {
    for (const assumption of ASSUMPTIONS) club.standIn.breakAssumption(assumption);
    await check(club);
  },

  async 'a report of missing permissions'(club) {
    const denied = ['SendMessages', 'AttachFiles', 'CreatePublicThreads', 'SendMessagesInThreads'];
    for (const permission of denied) club.standIn.denyBot(club.channel, permission as never);
    club.standIn.breakAssumption('ephemeralUploads');
    await check(club);
  },

  'in a DM': {
    options: { userInstalls: true },
    async play(club, words) {
      const { ana, ben, standIn } = club;
      const dm = standIn.addDm([ana, ben]);
      const home = await club.type(ana, '/domino help', dm);
      for (const label of [words.buttons.more, words.check.title])
        await club.press(ana, home, label);
      await moderatorAt({ ...club, mo: ana, channel: dm }).runToEnd();
    },
  },
} satisfies Scenes;
