import { MINUTE_MS, SECOND_MS } from '../../../src/base/clock.ts';
import { LISTED_GAMES } from '../../../src/engine/index.ts';
import type { Message, User } from '../../../src/playground/index.ts';
import type { Club } from '../../support/club.ts';
import { explore } from '../explore.ts';
import type { Scenes } from '../scene.ts';

const MANY_RULES =
  'rules:brazilian house:redeal=4 minutes=30 rounds=10 chuchazo=50 capicua=30 pass-bonus=30 opening-pass=30 opening-cancel next-lead=pair-chooses hand=5 draws=3 free-draw reserve=2 block-tie=fewest-tiles';

const crowdOf = ({ standIn, ana, ben, cleo, dev, mo }: Club): User[] => [
  ...[ben, cleo, dev, mo],
  ...['Elisabeth Marsh', 'Ferdinand Weber', 'Gwendolyn Moore'].map((name) =>
    standIn.addUser({ name, locale: ana.locale }),
  ),
];

const ruleNames = ({ selects }: Message) =>
  selects.flatMap((menu) => ('options' in menu ? menu.options.map(({ value }) => value) : []));

export default {
  async 'a lobby of eight'(club, { buttons }) {
    const { ana, ben } = club;
    const lobby = await club.type(ana, '/domino start');
    await club.press(ana, lobby, buttons.addComputer);
    await club.set(ana, 'remove=1');
    await club.type(ana, '/domino start set:12 hand:5 draws:0 reserve:2 lead:lot target:50');
    for (const guest of crowdOf(club)) await club.press(guest, lobby, buttons.join);
    await club.press(ben, lobby, buttons.leave);
    await club.press(ana, lobby, buttons.addComputer);
    for (const option of ['target=100', 'fast', 'level=hard', 'remove=3', 'readmit=3', 'matador'])
      await club.set(ana, option);
    const settings = await club.settings(ana);
    await club.press(ana, settings, buttons.fairDeal);
    await club.press(ana, lobby, buttons.deal);
    await club.press(ana, settings, buttons.houseRules);
  },

  async 'many house rules'(club, { buttons, editor }) {
    const { ana, ben, cleo, dev, standIn } = club;
    const lobby = await club.type(ana, `/domino start ${MANY_RULES}`);
    for (const guest of [ben, cleo, dev]) await club.press(guest, lobby, buttons.join);
    await explore(club, ana, await club.type(ana, '/domino rules'), /^rules-page/);
    const read = await club.settings(ben);
    await club.press(ben, read, buttons.switchTeam);
    await club.press(ben, read, buttons.houseRules);
    await explore(club, ben, read, /^rule-list/);
    const settings = await club.settings(ana);
    await club.press(ana, settings, buttons.houseRules);
    await explore(club, ana, settings, /^rule-list/);
    for (const rule of ruleNames(standIn.current(settings)!)) {
      await club.wait(1000);
      await club.choose(ana, settings, rule);
      await club.press(ana, settings, buttons.back);
    }
    await club.choose(ana, settings, 'teams');
    await club.press(ana, settings, standIn.current(settings)!.buttons[1]!.custom_id!);
    await club.press(ana, settings, buttons.back);
    await club.press(ana, settings, editor.reset);
  },

  async 'a private table'(club, { buttons, invitationSwitch }) {
    const { ana, ben, cleo, dev, mo } = club;
    await club.type(ana, '/domino start private:true set:12 hand:5 draws:1 lead:lot');
    await club.set(
      ana,
      crowdOf(club).map(({ id }) => id),
    );
    const invitation = ben.notifications[0]!;
    await club.press(ana, invitation, buttons.decline);
    await club.type(ana, '/domino deal');
    await club.press(ben, invitation, buttons.accept);
    await club.press(cleo, invitation, buttons.decline);
    await club.press(dev, invitation, invitationSwitch.turnOff);
    await club.set(ana, [dev.id, mo.id]);
  },

  'private pairs in a chat': {
    options: { userInstalls: true },
    async play(club, { buttons }) {
      const { ana, ben, cleo, dev, standIn } = club;
      const chat = standIn.addDm([ana, ben, cleo, dev]);
      await club.type(ana, '/domino start private:true rules:partnership', chat);
      await club.set(ana, [ben.id, cleo.id, dev.id], chat);
      await club.press(ben, ben.notifications[0]!, buttons.accept);
    },
  },

  async 'a rematch'(club, { buttons }) {
    const { ana, ben, cleo } = club;
    const lobby = await club.type(ana, '/domino start rules:block hand:1 target:0');
    for (const guest of [ben, cleo]) await club.press(guest, lobby, buttons.join);
    const settings = await club.settings(ana);
    await club.type(ana, '/domino deal cut:Donaudampfschifffahrt');
    const result = await club.playOut([ana, ben, cleo]);
    await club.press(ana, settings, buttons.fairDeal);
    await club.press(ana, result, buttons.rematch);
    await club.press(ben, club.table(), buttons.accept);
    await club.press(cleo, club.table(), buttons.decline);
  },

  async 'a table that fills slowly'(club, { buttons }) {
    const { ana, ben, cleo, dev } = club;
    const lobby = await club.type(ana, `/domino start ${MANY_RULES}`);
    for (const guest of [ben, cleo]) await club.press(guest, lobby, buttons.join);
    await club.wait(6 * MINUTE_MS);
    await club.press(dev, club.table(), buttons.join);
    const question = ana.notifications.at(-1)!;
    await club.press(cleo, question, buttons.leave);
    for (const user of [ana, ben]) await club.press(user, question, buttons.ready);
    await club.wait(MINUTE_MS);
    await club.press(cleo, club.table(), buttons.join);
    await club.wait(10 * SECOND_MS);
  },

  async 'a host who has looked away'(club, { buttons }) {
    const { ana, ben } = club;
    const lobby = await club.type(ana, '/domino start');
    await club.wait(MINUTE_MS);
    await club.press(ben, lobby, buttons.join);
    await club.press(ana, ana.notifications[0]!, buttons.deal);
  },

  async 'invitations that lapse and are accepted'(club, { buttons }) {
    const { ana, ben, cleo } = club;
    await club.type(ana, '/domino start private:true');
    await club.set(ana, [ben.id]);
    await club.wait(10 * MINUTE_MS);
    await club.type(ana, '/domino start private:true');
    await club.set(ana, [cleo.id]);
    await club.wait(MINUTE_MS);
    await club.press(cleo, cleo.notifications[0]!, buttons.accept);
  },

  async 'every game'(club, { games }) {
    const { ana } = club;
    await club.press(ana, await club.type(ana, '/domino rules'), games.all);
    await club.choose(ana, ana.sees(club.channel).at(-1)!, 'dutch');
    for (const game of LISTED_GAMES) {
      await club.wait(2000);
      await explore(club, ana, await club.type(ana, `/domino rules rules:${game}`), /^rules-page/);
      await club.type(ana, `/domino start rules:${game}`);
    }
  },

  async 'a challenge'(club, { buttons, home, invitationSwitch }) {
    const { ana, ben, cleo, dev, mo } = club;
    await club.type(mo, `/domino-admin rules ${MANY_RULES}`);
    const form = await club.type(ana, '/domino help');
    for (const label of [buttons.more, home.challenge]) await club.press(ana, form, label);
    for (const pick of ['block', 'slow', mo.id]) await club.choose(ana, form, pick);
    const challenge = (name: string) => club.type(ana, `/domino challenge player:${name}`);
    await club.press(ben, await challenge('Ben'), buttons.decline);
    await challenge('Ben');
    await club.press(cleo, await challenge('Cleo'), invitationSwitch.turnOff);
    await challenge('Ana');
    await club.press(
      dev,
      await club.userCommand(ana, 'Challenge to dominoes', dev),
      buttons.accept,
    );
  },
} satisfies Scenes;
