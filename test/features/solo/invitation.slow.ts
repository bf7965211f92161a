import { expect, test } from 'vitest';
import { invitationIn } from '../../../src/cli/invitation.ts';
import { openClub } from '../../support/club.ts';

test('each command that the playground offers is answered with something to press', async () => {
  const club = await openClub();
  const { starters } = invitationIn('en-US');
  expect(starters[1]).toEqual({ label: 'Play a rival', line: '/domino solo' });
  for (const { line } of starters)
    expect((await club.type(club.ana, line)).buttons.length, line).toBeGreaterThan(0);
  expect(invitationIn('de').starters[1].label).toBe('Gegen Computer');
});
