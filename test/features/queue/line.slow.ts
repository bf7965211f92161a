import { expect, test } from 'vitest';
import { inScope } from '../../../src/platform/store/transaction.ts';
import { openClub } from '../../support/club.ts';
import { inMemory } from '../../support/in-memory.ts';
import { queueIn, SINGLES } from './club.ts';

test('callers see their place, and can give it up', async () => {
  const club = await openClub();
  const { ana, cleo, dev, standIn } = club;
  const { call } = queueIn(club);
  expect((await club.type(cleo, '/domino next')).content).toContain('no table');
  await club.deal(SINGLES);
  expect((await call(ana)).content).toContain('already at this table');
  const first = await call(cleo);
  expect(first.content).toContain('You are next');
  const second = await call(dev);
  expect(second.content).toContain('number 2 in line');
  const again = await call(cleo);
  expect(standIn.current(first)).toBeUndefined();
  expect(again.content).toContain('1. **Cleo**\n2. Dev');
  expect((await club.type(club.mo, '/domino tables')).content).toContain('2 waiting');

  await club.press(cleo, again, 'Leave the line');
  await club.press(dev, second, 'Refresh');
  expect(standIn.current(second)!.content).toContain('You are next');
  expect((await club.type(dev, '/domino leave')).content).toContain('out of the line');
  expect(club.table().content).not.toContain('Next:');
  await club.playOut();
  expect(club.publicIn()).toHaveLength(1);
});

/** A match at which Cleo waits in a line that cannot be read. */
async function damagedLine() {
  const reports: string[] = [];
  const report = (error: unknown) => reports.push((error as Error).message);
  const { database } = inMemory();
  const club = await openClub({ bot: { database, report } });
  await club.deal(SINGLES);
  await queueIn(club).call(club.cleo);
  const scopeId = club.channel.guild.id;
  const [, id] = club.table().buttons[0]!.custom_id!.split(':');
  const key = `${scopeId}:table:${id}`;
  await inScope(database, scopeId, async (tx) => {
    tx.put(key, (await tx.get(key))!.replace('"line":[{"people":', '"line":[{"peop#e":'));
  });
  return { club, reports, stored: () => inScope(database, scopeId, (tx) => tx.get(key)) };
}

const DAMAGE = 'A stored queue cannot be read';

test('a damaged line is lost, its match goes on, and a new line seats the next player', async () => {
  const { club, reports } = await damagedLine();
  const { ana, ben, cleo, dev } = club;
  const { call, finish, called } = queueIn(club);
  expect((await call(dev)).content).toContain('You are next');
  await finish([ana, ben]);
  expect(called([cleo, dev])).toEqual([dev]);
  expect(reports).toEqual([DAMAGE]);
});

test('a damaged line that nobody joins is reported when its match ends', async () => {
  const { club, reports } = await damagedLine();
  await queueIn(club).finish([club.ana, club.ben]);
  expect(reports).toEqual([DAMAGE]);
});

test('a damaged line keeps nothing of someone who is forgotten', async () => {
  const { club, reports, stored } = await damagedLine();
  const { cleo } = club;
  expect(await stored()).toContain(cleo.id);
  await club.press(cleo, await club.type(cleo, '/domino forget-me'), 'Confirm');
  expect(await stored()).not.toContain(cleo.id);
  expect(reports).toEqual([DAMAGE]);
});
