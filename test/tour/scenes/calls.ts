import type { Scenes } from '../scene.ts';

export default {
  async 'calling players'(club, { buttons, callPlayers, invitationSwitch }) {
    const { ana, ben, cleo, dev, mo, standIn } = club;
    const lobby = await club.type(ana, '/domino start rules:partnership');
    await club.press(ben, lobby, callPlayers.call);
    await club.press(ana, lobby, callPlayers.call);
    await club.press(
      mo,
      await club.type(mo, '/domino challenge player:Mo'),
      invitationSwitch.turnOff,
    );
    await club.press(mo, await club.type(mo, '/domino help'), callPlayers.callMe);
    await club.press(ana, lobby, callPlayers.call);
    const others = [...'ABCDE'].map((letter) =>
      standIn.addUser({ name: `${letter}. Ferdinand Weber`, locale: ana.locale }),
    );
    for (const user of [ben, cleo, dev, ...others])
      await club.press(user, await club.type(user, '/domino help'), callPlayers.callMe);
    const call = await club.press(ana, lobby, callPlayers.call);
    await club.press(ana, lobby, callPlayers.call);
    await club.press(ben, call, buttons.join);
    await club.press(cleo, call, callPlayers.stop);
  },

  'a guest’s switch for challenges': {
    options: { userInstalls: true },
    async play(club, { invitationSwitch }) {
      const { ana, ben, standIn } = club;
      const chat = standIn.addDm([ana, ben]);
      await club.type(ana, '/domino start rules:partnership', chat);
      await club.settings(ana, chat);
      const own = await club.press(ben, await club.settings(ben, chat), invitationSwitch.open);
      await club.press(ben, own, invitationSwitch.turnOff);
    },
  },
} satisfies Scenes;
