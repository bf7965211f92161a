import { expect, test } from 'vitest';
import { openClub } from '../../support/club.ts';

test.each([
  ['partnership', '(Master)', true],
  ['french', '(Hard, the strongest in this game)', false],
])('a lobby of %s offers Master only if it beats Hard', async (game, level, isOffered) => {
  const club = await openClub();
  await club.type(club.ana, `/domino start rules:${game} computers:1 level:master`);
  expect(club.table().content).toContain(level);
  const settings = await club.press(club.ana, club.table(), 'Settings');
  const options = JSON.stringify(settings.components);
  expect(options).toContain('Computers: Hard');
  expect(options.includes('Computers: Master')).toBe(isOffered);
});
