import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DAY_MS, MINUTE_MS, SECOND_MS } from '../../src/base/clock.ts';
import { ALL_PARTITIONS } from '../../src/base/scope.ts';
import { backup, restore } from '../../src/cli/backup.ts';
import { block, unblock } from '../../src/cli/block.ts';
import { loadConfig } from '../../src/cli/config.ts';
import { forget } from '../../src/cli/forget.ts';
import { withStore } from '../../src/cli/host-store.ts';
import { status } from '../../src/cli/status.ts';
import { findItems } from '../../src/platform/store/database.ts';
import { SINGLES } from '../features/queue/club.ts';
import { monitorOf, scrape } from '../hosting/process.ts';
import { openSite } from '../hosting/site.ts';
import { labels, openClub } from '../support/club.ts';
import { onEachStore } from '../support/each-store.ts';
import { tempFolder } from '../support/stores.ts';

/** A running bot, and the host's commands on a connection of their own to its store. */
async function openHost(redisUrl: string | undefined) {
  const club = await openClub({ redisUrl, userInstalls: true });
  const config = await loadConfig({ DATA_DIR: club.dataDir, REDIS_URL: redisUrl }, tempFolder());
  async function printed(run: (print: (text: string) => void) => Promise<number>) {
    const lines: string[] = [];
    expect(await run((text) => lines.push(text))).toBe(0);
    return lines.join('\n');
  }
  return {
    club,
    config,
    domino: (command: typeof block, id = '', own = config) =>
      printed((print) => command(own, id, print, club.clock)),
    status: async () =>
      (await printed((print) => status(config, print, club.clock)))
        .split(/\n/)
        .map((line) => line.replace(/ {2,}/, ': ')),
    async pass(ms: number) {
      for (let left = ms; left > 0; left -= SECOND_MS) await club.wait(SECOND_MS);
    },
    stored: () =>
      withStore(config, async (store) =>
        JSON.stringify(
          await Promise.all(ALL_PARTITIONS.map((one) => findItems(store, one, '', (item) => item))),
        ),
      ),
  };
}

onEachStore((redisUrl) => {
  test('forget deletes a person from servers and chats, and the running bot plays on for them', async () => {
    const { club, domino, pass, stored } = await openHost(redisUrl());
    const { ana, ben, cleo, mo, standIn } = club;
    const abroad = standIn.addChannel({ guild: standIn.addGuild() });
    await club.deal(SINGLES, [ana, ben], abroad);
    await club.playOut([ana, ben], abroad);
    await club.type(mo, '/domino tournament', abroad);
    await club.press(ana, club.publicIn(abroad).at(-1)!, 'Enter');
    await club.type(ana, '/domino start', standIn.addDm([ana, ben]));
    await club.type(ana, `/domino challenge player:<@${cleo.id}>`);
    await club.deal('rules:block', [ana, ben, cleo]);
    await club.wait(MINUTE_MS / 2);
    expect(await stored()).toContain(ana.id);

    const calls = club.requests.length;
    expect(await domino(forget, ana.id)).toContain('Servers and chats: 3. Live tables left: 2.');
    expect(club.requests).toHaveLength(calls);
    await pass(15 * SECOND_MS);
    expect(club.table().content).not.toContain('Ana');
    expect(await stored()).not.toMatch(new RegExp(`${ana.id}|"Ana\\\\`));
    expect(await domino(forget, ana.id)).toContain('No server or chat holds anything');
    expect((await club.type(ben, '/domino history', abroad)).content).toContain('Former player');
    for (let steps = 0; steps < 12; steps++) await club.step([ben, cleo]);
    expect(JSON.parse(club.table().attachments[0]!.data.toString()).board.length).toBeGreaterThan(
      3,
    );
  });

  test('a blocked user is told, loses their seat, can be forgotten, and comes back when unblocked', async () => {
    const { club, domino, pass } = await openHost(redisUrl());
    const { ana, ben, cleo, standIn } = club;
    const other = standIn.addChannel();
    await club.deal('rules:block', [ana, ben, cleo]);
    const hand = club.hand(ana);
    expect(await domino(block)).toBe('Nobody is blocked.');
    expect(await domino(block, ana.id)).toContain(`Blocked the user ${ana.id}`);
    expect(await domino(block)).toBe(ana.id);
    await pass(15 * SECOND_MS);

    expect(club.table().content).not.toContain('Ana');
    const told = await club.type(ana, '/domino solo', standIn.addDm([ana]));
    expect(told.content).toBe(
      'The host of this bot has blocked you from it. You can still delete your data.',
    );
    expect((await club.pressStale(ana, hand, 'Refresh')).content).toBe(told.content);
    expect(
      (await club.type(ben, `/domino challenge player:<@${ana.id}>`, other)).content,
    ).toContain('the host of this bot has blocked them');

    const question = await club.press(ana, await club.type(ana, '/domino help'), 'Forget me');
    await club.press(ana, question, 'Confirm');
    expect(standIn.current(question)!.content).toMatch(/deleted\.\nYour block stays/);
    expect(await domino(forget, ana.id)).toContain('stay on your list of blocks');
    await club.restart();
    expect((await club.type(ana, '/domino help')).content).toBe(told.content);

    expect(await domino(unblock, ana.id)).toContain('Unblocked');
    expect(await domino(unblock, ana.id)).toContain('is not blocked');
    await pass(15 * SECOND_MS);
    expect(labels(await club.type(ana, '/domino help'))).toContain('Play');
  });

  test('a blocked server’s table is ended, and other servers play on', async () => {
    const { club, domino, pass } = await openHost(redisUrl());
    const { ana, ben, standIn, channel } = club;
    const abroad = standIn.addChannel({ guild: standIn.addGuild() });
    await club.deal('rules:block');
    await club.deal('rules:block', [ana, ben], abroad);
    expect(await domino(block, channel.guild!.id)).toContain('Blocked the server');
    await pass(15 * SECOND_MS);
    expect([club.isOver(), club.isOver(abroad)]).toEqual([true, false]);
    expect((await club.press(ben, club.table(), 'Rematch')).content).toContain(
      'blocked this server',
    );
    await domino(unblock, channel.guild!.id);
    await pass(15 * SECOND_MS);
    await club.deal('rules:block');
    expect(club.mover()).toBeDefined();
  });

  test('status counts servers, players and games across restarts, and players lapse', async () => {
    const { club, status } = await openHost(redisUrl());
    const { ana, ben, cleo, mo } = club;
    await club.deal(SINGLES);
    await club.playOut();
    await club.restart(2 * DAY_MS);
    await club.deal('rules:block', [ana, cleo]);
    await club.confirm(mo, '/domino end');
    await club.type(ana, '/domino solo');
    await club.type(ben, '/domino start');
    expect((await status()).slice(1)).toEqual([
      'Servers: 2',
      'Players, last 24 hours: 2',
      'Players, last 30 days: 3',
      'Games begun: 3',
      'Games finished: 1',
      'Live tables: 2',
      'Blocked: 0',
    ]);
  });

  test('a backup carries both kinds of block', async () => {
    const { club, config, domino } = await openHost(redisUrl());
    await domino(block, club.ana.id);
    await club.confirm(club.mo, `/domino-admin block player:<@${club.ben.id}>`);
    const [file, dataDir] = [join(tempFolder(), 'backup'), tempFolder()];
    const restored = { ...config, redisUrl: undefined, dataDir };
    await backup(config, file);
    await restore(restored, file);
    expect(await domino(block, '', restored)).toBe(club.ana.id);
    expect(await domino(forget, club.ben.id, restored)).toContain(
      `still in ${club.channel.guild!.id}: on a moderator’s list`,
    );
  });
});

test('a store whose upgrade was interrupted is refused', async () => {
  const { config, domino } = await openHost(undefined);
  await withStore(config, (store) =>
    store.write(0, new Map(), [{ kind: 'put', key: '!upgrading', value: '2' }]),
  );
  await expect(domino(forget, '100000000000000000')).rejects.toThrow('Start the bot once');
});

test('a wrong id or folder is refused', async () => {
  const config = await loadConfig({}, tempFolder());
  await expect(status(config)).rejects.toThrow('There is no store in');
  await expect(block(config, 'Ana')).rejects.toThrow('not a Discord id');
  await expect(forget(config, '1')).rejects.toThrow('not a Discord id');
});

test('as processes: the metrics count, the log notes servers, and forget needs no token', async () => {
  const { domino, party, standIn } = await openSite();
  const bot = domino('start', { PORT: '0' });
  await bot.says(/Ready/);
  const guild = standIn.addGuild({ name: 'The Pub' });
  await bot.says(
    new RegExp(`"servers":2,"guild":"${guild.id}","name":"The Pub","msg":"Joined a server"`),
  );
  standIn.removeBot(guild);
  await bot.says(new RegExp(`"servers":1,"guild":"${guild.id}","msg":"Left a server"`));
  await party.deal();
  expect((await domino('status').ended).stdout).toMatch(/^Games begun +1$/m);
  expect(Object.fromEntries(await scrape(await monitorOf(bot)))).toMatchObject({
    domino_servers: 1,
    'domino_recent_players{days="1"}': 2,
    domino_games_begun: 1,
    domino_games_finished: 0,
  });
  const { status, stdout } = await domino(`forget ${standIn.users[0]!.id}`, { DISCORD_TOKEN: '' })
    .ended;
  expect([status, stdout]).toEqual([0, expect.stringContaining('Live tables left: 1.')]);
}, 60_000);
