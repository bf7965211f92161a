import { deal, pressAction } from '../dealing.ts';
import type { Play, Scenes } from '../scene.ts';

const withoutBot = (play: Play) => ({ options: { userInstalls: true }, play });

export default {
  'a guest in a group chat': withoutBot(async (club, words) => {
    const { ana, ben, cleo, dev, standIn } = club;
    const { buttons, anywhere } = words;
    const players = [ana, ben, cleo, dev];
    const chat = standIn.addDm(players);
    await deal(club, words, 'rules:block hand:1 target:0', players, chat);
    for (const label of [buttons.more, buttons.autoPlay, buttons.back])
      await club.press(ben, club.hand(ben, chat), label);
    const result = await club.playOut(players, chat);
    await pressAction(club, ben, await club.press(ben, result, anywhere.forgetMe), 'forget-here');
  }),

  'a rated result in a chat of two': withoutBot(async (club, words) => {
    const players = [club.ana, club.ben];
    const chat = club.standIn.addDm(players);
    await deal(club, words, 'rules:block target:0', players, chat);
    await club.playOut(players, chat);
  }),

  'a server that hides the replies of apps': withoutBot(async ({ standIn, ana, type }) => {
    const guild = Object.assign(standIn.addGuild({ installed: 'nothing' }), { hidesApps: true });
    await type(ana, '/domino start', standIn.addChannel({ guild }));
  }),
} satisfies Scenes;
