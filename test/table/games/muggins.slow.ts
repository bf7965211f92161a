import { expect, test } from 'vitest';
import { openClub, sceneOf } from '../../support/club.ts';

test('the target follows the number of players, in the lobby, its menu and the match', async () => {
  const club = await openClub();
  const { ana, ben, cleo } = club;
  await club.type(ana, '/domino start rules:muggins');
  await club.press(ben, club.table(), 'Join');
  expect(club.table().content).toContain('200');
  await club.press(cleo, club.table(), 'Join');
  expect(club.table().content).toContain('150');
  const settings = await club.settings(ana);
  expect(JSON.stringify(settings.components)).toContain('"value":"target=150","default":true');
  await club.press(ana, club.table(), 'Deal');
  expect(sceneOf(club.table()).caption).toContain('150');
});
