import { move, untilMyTurn } from '../../features/solo/playing.ts';
import { has } from '../../simulation/buttons.ts';
import { playableOn } from '../../support/club.ts';
import { deal, pressAction } from '../dealing.ts';
import type { Scenes } from '../scene.ts';

export default {
  async 'typed moves'(club, words) {
    await deal(club, words, 'rules:draw', [club.ana, club.ben]);
    const mover = club.mover()!;
    await club.type(mover, '/domino draw');
    await club.type(mover, `/domino play tile:${playableOn(club.hand(mover))[0]}`);
    await club.type(mover, '/domino auto');
  },

  async 'a chain is ended early'(club, words) {
    await deal(club, words, 'rules:mexican-train hand:15 house:chain', [club.ana, club.ben]);
    while (!has(club.hand(club.mover()!), 'pass')) await club.step();
    await pressAction(club, club.mover()!, club.hand(club.mover()!), 'pass');
  },

  async 'the next round, from a hand'(club, words) {
    const players = [club.ana, club.ben];
    await deal(club, words, 'rules:block hand:1', players);
    while (club.mover()) await club.step();
    for (const user of players) await pressAction(club, user, club.hand(user), 'ready');
  },

  async 'back to a solo game'(club) {
    await club.type(club.ana, '/domino solo rules:partnership');
    await untilMyTurn(club, club.ana);
    await move(club, club.ana);
    await pressAction(
      club,
      club.ana,
      await club.type(club.ana, '/domino solo rules:block'),
      'fetch',
    );
  },

  async 'asking for a partner'(club, { buttons }) {
    await club.type(club.ana, '/domino start rules:partnership');
    await club.type(club.ben, '/domino join partner:Cleo');
    await club.press(club.cleo, club.cleo.notifications[0]!, buttons.accept);
  },

  async 'threads beside a busy channel'(club, words) {
    const { ana, ben, cleo, dev, standIn } = club;
    const game = 'rules:block hand:1 target:0';
    await deal(club, words, game, [ana, ben]);
    const result = await club.playOut();
    await club.type(club.mo, '/domino start');
    await pressAction(club, cleo, await club.type(cleo, `/domino start ${game}`), 'thread');
    const thread = standIn.threadsOf(club.channel)[0]!;
    await club.press(dev, club.table(thread), words.buttons.join);
    await club.press(cleo, club.table(thread), words.buttons.deal);
    await club.playOut([cleo, dev], thread);
    await pressAction(
      club,
      ana,
      await club.press(ana, result, words.buttons.rematch),
      'thread-rematch',
    );
  },

  async 'typed settings'(club, { locales }) {
    for (const line of [
      'clock clock:slow',
      'thread thread:true',
      `language language:${locales[0]}`,
    ])
      await club.type(club.mo, `/domino-admin ${line}`);
  },
} satisfies Scenes;
