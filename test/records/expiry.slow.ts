import { join } from 'node:path';
import { expect, it } from 'vitest';
import { DAY_MS } from '../../src/base/clock.ts';
import { partitionOf } from '../../src/base/scope.ts';
import type { Channel } from '../../src/playground/index.ts';
import { backup, restore } from '../../src/storage/backup.ts';
import { MARKER } from '../../src/storage/format.ts';
import { atPuzzle, solve } from '../features/daily/solver.ts';
import { type Club, openClub } from '../support/club.ts';
import { onEachStore } from '../support/each-store.ts';
import { ANYTHING, everything, open, put, tempFolder } from '../support/stores.ts';

async function scene(redisUrl: string | undefined) {
  const club = await openClub({ redisUrl, userInstalls: true });
  const database = await open({ redisUrl, dataDir: club.dataDir });
  return {
    club,
    database,
    stored: async (from = database) => (await everything(from)).flat().join('\n'),
    days: (count: number) => club.wait(count * DAY_MS),
  };
}

const serverWith = ({ standIn }: Club, installed: 'commands' | 'nothing') =>
  standIn.addChannel({ guild: standIn.addGuild({ installed }) });

const WITHOUT_BOT: Record<string, (club: Club) => Channel> = {
  'a server with only the commands': (club) => serverWith(club, 'commands'),
  'a server without the app': (club) => serverWith(club, 'nothing'),
  'a DM': ({ standIn, ana, ben }) => standIn.addDm([ana, ben]),
  'a group chat': ({ standIn, ana, ben, cleo }) => standIn.addDm([ana, ben, cleo]),
};

onEachStore((redisUrl) => {
  it.each(Object.keys(WITHOUT_BOT))('deletes %s 30 days after its last use', async (kind) => {
    const { club, stored, days } = await scene(redisUrl());
    const where = WITHOUT_BOT[kind]!(club);
    const before = await stored();
    await (await atPuzzle(club, club.ana, where)).solve();
    await days(20);
    await club.type(club.ana, '/domino help', where);
    await days(29.9);
    expect(await stored()).toContain(club.ana.id);
    await days(0.5);
    const withoutPulse = (text: string) => text.replace(/^.*pulse:.*$/m, '');
    expect(withoutPulse(await stored())).toBe(withoutPulse(before));
  });

  it('deletes the settings of a server with only the commands', async () => {
    const { club, stored, days } = await scene(redisUrl());
    const where = serverWith(club, 'commands');
    await club.type(club.mo, '/domino-admin clock clock:fast', where);
    expect(await stored()).toContain(`${where.guild.id}:settings`);
    await days(30.5);
    expect(await stored()).not.toContain(where.guild.id);
  });

  it('keeps a match 90 days in a server with the bot, and the rest until 30 days after it leaves', async () => {
    const { club, stored, days } = await scene(redisUrl());
    const { guild } = club.channel;
    await club.deal('rules:block rounds:1');
    await club.playOut();
    club.standIn.removeBot(guild);
    club.standIn.addBot(guild);
    await club.settle();
    await days(89.9);
    expect(await stored()).toContain(':summary:');
    await days(0.5);
    expect(await stored()).not.toMatch(/:summary:|:detail:|:day:|"jobs"/);

    club.standIn.removeBot(guild);
    await club.settle();
    await days(29.9);
    expect(await stored()).toContain(club.ana.id);
    await days(0.5);
    expect(await stored()).not.toContain(guild.id);
  });

  it('keeps a server that added the bot again while it was offline', async () => {
    const { club, stored, days } = await scene(redisUrl());
    const { guild } = club.channel;
    await solve(club, club.ana);
    club.standIn.removeBot(guild);
    await club.settle();
    guild.hasBot = true;
    await club.restart(40 * DAY_MS);
    await days(40);
    expect(await stored()).toContain(club.ana.id);
  });

  it.each(['2', '3'])('expires what a restored backup of format %s holds', async (format) => {
    const { club, database, stored, days } = await scene(undefined);
    const where = serverWith(club, 'commands');
    await (await atPuzzle(club, club.ana, where)).solve();
    await club.deal('rules:block rounds:1');
    await club.playOut();
    await days(0.1);
    if (format === '2') {
      // Format 2 had no expiry jobs, and no entry for a server with only the commands.
      for (const { id } of [where.guild, club.channel.guild])
        await database.write(partitionOf(id), ANYTHING, [
          { kind: 'drop', index: 'jobs' },
          { kind: 'delete', key: `${id}:next-expiry` },
          { kind: 'delete', key: `${where.guild.id}:server` },
        ]);
      await database.write(MARKER.partition, ANYTHING, [put(MARKER.key, format)]);
    }
    const file = join(tempFolder(), 'domino.backup');
    const place = { redisUrl: redisUrl(), dataDir: tempFolder() };
    await backup(database, file);
    expect(await restore(await open({ ...place, restoring: true }), file)).toMatchObject({
      ok: true,
    });
    const copy = await open(place);
    await club.restart(0, { database: copy });

    await days(29.5);
    expect(await stored(copy)).toContain(`${where.guild.id}:daily:player:${club.ana.id}`);
    await days(1);
    expect(await stored(copy)).not.toContain(where.guild.id);
    expect(await stored(copy)).toContain(':summary:');
    await days(60);
    expect(await stored(copy)).not.toMatch(/:summary:|:detail:|:day:|"jobs"/);
    await club.restart();
  });
});
