import { expect } from 'vitest';
import { MINUTE_MS } from '../../../src/base/clock.ts';
import { partitionOf } from '../../../src/base/scope.ts';
import { inMemory } from '../../support/in-memory.ts';
import { deal, pressAction } from '../dealing.ts';
import type { Scenes } from '../scene.ts';
import { company } from './result.ts';

export default {
  async 'a vote to end'(club, words) {
    const { ana, ben, cleo, dev } = club;
    await deal(club, words, 'rules:block', [ana, ben, cleo, dev]);
    await club.type(ana, '/domino end');
    await club.press(ben, club.table(), words.buttons.playOn);
    await club.type(ana, '/domino end');
    for (const voter of [ben, cleo]) await club.press(voter, club.table(), words.buttons.endMatch);
    await pressAction(
      club,
      dev,
      await club.press(dev, club.table(), words.buttons.endMatch),
      'end-now',
    );
  },

  async 'a moderator ends a table of eight'(club, words) {
    await deal(club, words, 'rules:block set:12 hand:3', company(club, 8));
    await club.confirm(club.mo, '/domino end');
  },

  async 'leaving and coming back'(club, words) {
    const { ana, ben, cleo } = club;
    await deal(club, words, 'rules:block', [ana, ben, cleo]);
    await club.type(ben, '/domino leave');
    await pressAction(club, ben, club.hand(ben), 'rejoin');
    for (const _ of [1, 2]) await club.wait(2 * MINUTE_MS);
  },

  async 'a damaged table'(club) {
    const { database, stores } = inMemory();
    await club.restart(0, { database });
    await club.type(club.ana, '/domino start');
    const scopeId = club.channel.guild!.id;
    const key = `${scopeId}:table:${await stores.tableStore.idAt(scopeId, club.channel.id)}`;
    await database.write(partitionOf(scopeId), new Map(), [{ kind: 'put', key, value: '{}' }]);
    await club.type(club.ana, '/domino end');
    await club.confirm(club.mo, '/domino end');
    expect(new Set(club.errors.splice(0).map((error) => (error as Error).name))).toEqual(
      new Set(['DamagedTable']),
    );
  },
} satisfies Scenes;
