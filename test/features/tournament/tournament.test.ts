import { describe, expect, it } from 'vitest';
import { HOUR_MS, MINUTE_MS, SECOND_MS } from '../../../src/base/clock.ts';
import { inScope } from '../../../src/platform/store/transaction.ts';
import { en } from '../../../src/words/en/index.ts';
import { labels, sceneOf } from '../../support/club.ts';
import { MemoryDatabase } from '../../support/memory-database.ts';
import { openTournament, SHORT } from '../../support/tournament.ts';

describe('a tournament', () => {
  it('runs by itself from sign-up to a champion, through a restart', async () => {
    const evening = await openTournament(`${SHORT} sittings:2 knockout:2`, 5);
    expect(evening.main().content).toContain('Ana, Ben, Cleo, Dev, Eli');
    await evening.pass(10 * MINUTE_MS + 5 * SECOND_MS, 20 * SECOND_MS);
    expect(evening.waiting().map(({ name }) => name)).toEqual(['Table 1', 'Table 2']);
    expect(evening.shown(/^### Sitting 1/)!.content).toContain('a bye');
    for (const thread of evening.waiting())
      expect(evening.latestIn(thread)!.notified).toHaveLength(2);

    await evening.playSitting();
    expect(evening.rows().filter((row) => / 1 /.test(row.slice(0, 7)))).toHaveLength(3);
    expect(labels(evening.latestIn(evening.threads()[0]!)!)).not.toContain('Rematch');
    await evening.restart(HOUR_MS);
    await evening.pass(30 * SECOND_MS);
    expect(evening.waiting()).toEqual([]);
    await evening.pass(MINUTE_MS);
    await evening.playSitting();
    await evening.pass(MINUTE_MS + 5 * SECOND_MS);
    expect(evening.latestIn(evening.waiting()[0]!)!.content).toContain('Final · Table 1');
    await evening.playSitting();

    const { final } = sceneOf(evening.main());
    const [[champion]] = final.find((side: { isWinner: boolean }) => side.isWinner).names;
    expect(evening.main().content).toMatch(new RegExp(`Champion: \\*\\*${champion}\\*\\*$`));
    expect(sceneOf(evening.shown(/^## 🏆/)!).names[0][0]).toBe(champion);
    expect(evening.threads()).toHaveLength(2);
  });

  it('counts a resignation as one loss, and seats its player again', async () => {
    const evening = await openTournament('rules:block sittings:2', 4);
    await evening.begin();
    for (const thread of evening.waiting()) {
      const users = evening.seatedIn(thread);
      await evening.ready(thread, users);
      const user = users[0]!;
      const question = await evening.more(user, evening.hand(user, thread), 'Resign');
      await evening.press(user, question, 'Confirm');
    }
    expect(evening.rows().map((row) => row.split(' ')[1])).toEqual(['1', '1', '0', '0']);
    await evening.pass(2 * MINUTE_MS);
    expect(evening.waiting().flatMap((thread) => evening.seatedIn(thread))).toHaveLength(4);
  });

  it('that is damaged harms no other, and frees its channel', async () => {
    const database = new MemoryDatabase();
    const evening = await openTournament(SHORT, 2, { bot: { database } });
    const { mo, ana, cleo, standIn } = evening;
    const elsewhere = standIn.addChannel({ name: 'club' });
    const other = await evening.type(mo, '/domino tournament', elsewhere);
    const scopeId = evening.channel.guild.id;
    const [, id] = evening.main().buttons[0]!.custom_id!.split(':');
    await inScope(database, scopeId, (tx) => tx.put(`${scopeId}:tournament:${id}`, '{"id":'));

    expect((await evening.press(cleo, evening.main(), 'Enter')).content).toBe(
      en.tournament.refusals.gone,
    );
    await evening.press(ana, other, 'Enter');
    expect(standIn.current(other)!.content).toContain('Entered (1 of 64)');
    await evening.type(mo, `/domino tournament ${SHORT}`);
    await evening.press(cleo, evening.main(), 'Enter');
    expect(evening.main().content).toContain('Entered (1 of 64)');
    await evening.pass(2 * MINUTE_MS, MINUTE_MS);
    expect(new Set(evening.errors.splice(0).map(String))).toEqual(
      new Set(['DamagedDocument: A stored tournament cannot be read']),
    );
  });

  it('that is damaged is deleted when one of its entrants asks to be forgotten', async () => {
    const database = new MemoryDatabase();
    const evening = await openTournament(SHORT, 2, { bot: { database } });
    const { ana } = evening;
    const scopeId = evening.channel.guild.id;
    const key = `${scopeId}:tournament:${evening.main().buttons[0]!.custom_id!.split(':')[1]}`;
    const stored = () => inScope(database, scopeId, (tx) => tx.get(key));
    const whole = (await stored())!;
    await inScope(database, scopeId, (tx) => tx.put(key, whole.slice(0, -1)));
    expect(await stored()).toContain(ana.id);

    await evening.press(ana, await evening.type(ana, '/domino forget-me'), 'Confirm');
    expect(await stored()).toBeNull();
    expect(String(evening.errors.splice(0)[0])).toContain('DamagedDocument');
  });
});
