import { expect, test } from 'vitest';
import { bindingsOf } from '../../src/bot/presses.ts';
import { FEATURES } from '../../src/cli/features.ts';
import type { Message, User } from '../../src/playground/index.ts';
import { en } from '../../src/words/en/index.ts';
import { type Club, labels, openClub, tilesOn } from '../support/club.ts';

/** Buttons that earlier releases posted, and ids whose arguments do not fit their declarations. */
const UNDECLARED = [
  'pace:1',
  'thread:classic.normal.normal.0',
  'no-such-action',
  'lesson',
  'play:1:soon:6-4',
  'solo:chess',
];

function pressId(club: Club, user: User, message: Message, custom_id: string) {
  const buttons = [{ type: 2, style: 1, label: 'Old', custom_id }];
  return club.pressStale(user, { ...message, buttons }, 'Old');
}

test('no two declarations share an action', () => {
  const actions = bindingsOf(FEATURES).map(({ action }) => action);
  expect(actions.length).toBeGreaterThan(80);
  expect(actions.filter((action, at) => actions.indexOf(action) !== at)).toEqual([]);
});

test.each(UNDECLARED)(
  'the id %s leads a player to their hand, and anyone else to a game',
  async (id) => {
    const club = await openClub();
    const { ana, cleo } = club;
    await club.deal();
    const tiles = tilesOn(club.hand(ana));

    const toPlayer = await pressId(club, ana, club.table(), id);
    expect(toPlayer).toMatchObject({ content: en.refusals.unknown, ephemeral: true });
    expect(tiles).toHaveLength(7);
    expect(tilesOn(await club.press(ana, toPlayer, 'My hand'))).toEqual(tiles);

    const toOnlooker = await pressId(club, cleo, club.table(), id);
    expect(toOnlooker).toMatchObject({ content: en.refusals.unknown, ephemeral: true });
    expect(labels(toOnlooker)).toEqual(['Play in a thread', 'Solo']);
  },
);
