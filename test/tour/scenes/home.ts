import { PRESET_NAMES } from '../../../src/engine/index.ts';
import { hostBlocks } from '../../../src/platform/blocks/index.ts';
import type { Message, User } from '../../../src/playground/index.ts';
import type { Club } from '../../support/club.ts';
import { MemoryDatabase } from '../../support/memory-database.ts';
import type { Scenes } from '../scene.ts';

const LINKS = { privacy: 'https://example.com/privacy', support: 'https://example.com/help' };

async function turnPages(club: Club, user: User, message: Message, next: string) {
  const canTurn = () =>
    club.standIn.current(message)!.buttons.some((one) => one.label === next && !one.disabled);
  while (canTurn()) await club.press(user, message, next);
}

export default {
  async 'the home screen'(club, { buttons, home }) {
    const { mo, ana } = club;
    const own = await club.type(mo, '/domino help');
    await club.press(mo, own, home.post);
    const more = await club.press(ana, club.publicIn().at(-1)!, buttons.more);
    await club.press(ana, more, home.stats);
    await club.press(ana, more, home.history);
    await club.press(ana, more, home.rules);
    await club.press(ana, more, home.privacyTitle);
    await club.press(ana, more, buttons.back);
    await club.press(ana, more, home.commands);
    await turnPages(club, ana, more, buttons.next);
    await club.press(ana, more, buttons.back);
    await club.press(ana, more, buttons.back);
    await club.press(ana, more, home.myGames);
  },

  'the home screen with the host’s links': {
    options: { bot: { links: LINKS } },
    async play(club, { buttons, home }) {
      const message = await club.type(club.mo, '/domino help');
      await club.press(club.mo, message, buttons.more);
      await club.press(club.mo, message, home.privacyTitle);
    },
  },

  async 'a moderator’s blocks'(club) {
    const { mo, ana, standIn } = club;
    await club.type(mo, '/domino-admin block');
    for (let count = 0; count < 10; count++) {
      const { id } = standIn.addUser({ name: `Maximiliana Wolkenstein-Ortega ${count}` });
      await club.confirm(mo, `/domino-admin block player:<@${id}>`);
    }
    await club.confirm(mo, `/domino-admin block player:<@${ana.id}>`);
    await club.type(mo, '/domino-admin block');
    await club.type(ana, '/domino start');
    await club.confirm(ana, '/domino forget-me');
    await club.type(mo, `/domino-admin unblock player:<@${ana.id}>`);
  },

  async 'a block by the host'(club) {
    const database = new MemoryDatabase();
    await hostBlocks.change(database, null, () => [club.ana.id, club.channel.guild!.id]);
    await club.restart(0, { database, links: LINKS });
    await club.type(club.ana, '/domino help');
    await club.type(club.ben, '/domino help');
  },

  'the home screen in a chat': {
    options: { userInstalls: true },
    async play(club, { buttons, home }) {
      const { ana, ben, standIn } = club;
      const message = await club.type(ana, '/domino help', standIn.addDm([ana, ben]));
      await club.press(ana, message, buttons.more);
      await club.press(ana, message, home.commands);
    },
  },

  async 'a server’s settings'(club, { buttons }) {
    const { mo, standIn } = club;
    for (let count = 0; count < 14; count++) {
      const { id } = standIn.addChannel({ name: `dominoes-room-${count}` });
      await club.type(mo, `/domino-admin channels add:<#${id}>`);
    }
    await club.type(mo, '/domino-admin daily summary:True');
    await club.type(mo, '/domino-admin seasons monthly:True');
    for (const preset of PRESET_NAMES) await club.type(mo, `/domino-admin rules rules:${preset}`);
    await club.type(mo, '/domino-admin rules rules:puerto-rican set:9 capicua:25');
    const panel = await club.type(mo, '/domino-admin show');
    const [{ options }] = panel.selects as [{ options: { value: string }[] }];
    for (const { value } of options) {
      await club.choose(mo, panel, value);
      await club.press(mo, panel, buttons.back);
    }
    await club.type(mo, '/domino-admin time-zone zone:San Juan');
    for (const pick of ['time-zone', /^America: Adak/, 'America/Argentina/Rio_Gallegos'])
      await club.choose(mo, panel, pick);
    await club.press(mo, panel, buttons.back);
    await club.choose(mo, panel, 'rules');
    await club.choose(mo, panel, 'hand');
    await club.type(mo, '/domino-admin champion-role role:@everyone');
    await club.type(mo, '/domino hand');
  },

  async 'my games'(club) {
    const { ana, standIn } = club;
    await club.type(ana, '/domino solo');
    for (let count = 0; count < 4; count++) {
      const where = standIn.addChannel({ name: `dominoes-room-${count}` });
      await club.type(ana, '/domino start', where);
    }
    await club.type(ana, '/domino games');
    await club.type(ana, '/domino board');
    await club.type(ana, '/domino forget-me');
  },
} satisfies Scenes;
