import { expect, test } from 'vitest';
import { openClub } from '../support/club.ts';

test('text far past an option’s limit is not searched, in that option or beside it', async () => {
  const club = await openClub();
  const suggested = async (options: string) => {
    const typing = club.ana.autocomplete(club.channel, `/domino start ${options}`);
    await typing.answered;
    return typing.answer!.choices!.length;
  };
  expect(await suggested(`rules:${'o '.repeat(40)}`)).toBeGreaterThan(0);
  expect(await suggested(`rules:${'o '.repeat(3000)}`)).toBe(0);
  expect(await suggested('rules:block house:')).toBeGreaterThan(0);
  expect(await suggested(`rules:${'ﷺ'.repeat(100)} house:`)).toBe(0);
});
