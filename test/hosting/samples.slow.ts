import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { DAY_MS } from '../../src/base/clock.ts';
import type { Channel, Message, User } from '../../src/playground/index.ts';
import { restore } from '../../src/storage/backup.ts';
import { FORMAT } from '../../src/storage/format.ts';
import { TILE, tilesOn } from '../support/club.ts';
import { ManualClock } from '../support/manual-clock.ts';
import { hasRedis } from '../support/redis.ts';
import { open, tempFolder, tempRedis } from '../support/stores.ts';
import { Party } from './party.ts';
import { openSite } from './site.ts';

// Made by `npm run sample`. If one of these fails, so would an upgrade of a bot that is in use.
const FOLDER = join(import.meta.dirname, 'samples');
const SAMPLES = readdirSync(FOLDER).filter((name) => /^format-\d+\.backup$/.test(name));

interface OldButton {
  label: string;
  custom_id: string;
  disabled?: boolean;
}

test('the present format has a sample', () => {
  expect(SAMPLES).toContain(`format-${FORMAT}.backup`);
});

describe.each(SAMPLES)('%s', (sample) => {
  const file = join(FOLDER, sample);
  const old = JSON.parse(readFileSync(file.replace(/backup$/, 'json'), 'utf8'));

  test.each(hasRedis ? ['embedded', 'Redis'] : ['embedded'])(
    'is played on from its old buttons a day later, on the %s store',
    async (store) => {
      const redisUrl = store === 'Redis' ? (await tempRedis()).url : undefined;
      const place = { redisUrl, dataDir: tempFolder() };
      const database = await open({ ...place, restoring: true });
      expect(await restore(database, file)).toMatchObject({ ok: true });

      const clock = new ManualClock(old.savedAt + DAY_MS);
      const { standIn, bot, logged } = await openSite({ now: clock.now });
      const guild = standIn.addGuild({ id: old.guild });
      const channel = (name: string) => standIn.addChannel({ guild, id: old.channels[name] });
      const [finished, live, lobby] = [channel('finished'), channel('live'), channel('lobby')];
      const ana = standIn.addUser({ name: 'Ana', id: old.users.Ana, permissions: ['ManageGuild'] });
      const ben = standIn.addUser({ name: 'Ben', id: old.users.Ben });
      const running = await bot(place, { clock });

      /** The stand-in has none of the old messages, so their buttons are shown on a new one. */
      async function press(user: User, message: Message, buttons: OldButton[], label: string) {
        const shown = { ...message, buttons: buttons as unknown as Message['buttons'] };
        const interaction = user.press(shown, label, { stale: true });
        await interaction.answered;
        await running.bot.idle();
        return interaction.replies[0]!;
      }
      const messageIn = (where: Channel) => {
        const headers = { authorization: `Bot ${standIn.token}` };
        const path = `/channels/${where.id}/messages`;
        standIn.handle({ method: 'POST', path, headers, body: { content: 'Old' } });
        return ana.sees(where).at(-1)!;
      };
      const ask = async (line: string) => (await ana.command(finished, line).reply).content;

      const replay = await press(ana, messageIn(finished), old.result, 'Replay');
      expect(replay.attachments).toHaveLength(1);
      expect((await ask('/domino history')).match(/<t:\d+/g)).toHaveLength(1);
      expect(await ask('/domino leaderboard')).toMatch(/Ana|Ben/);
      expect(await ask('/domino-admin show')).toMatch(/30 s/);

      await press(ben, messageIn(lobby), old.lobby, 'Join');
      expect(new Party(standIn, lobby, [ana, ben]).isSeated).toBe(true);

      const [mover, other] = old.mover === 'Ana' ? [ana, ben] : [ben, ana];
      const held = (old.hand as OldButton[]).filter(({ label }) => TILE.test(label));
      const hand = await press(mover, messageIn(live), old.table, 'My hand');
      expect(tilesOn(hand)).toEqual(held.map(({ label }) => label));
      const { label: tile } = held.find(({ disabled }) => !disabled)!;
      await press(mover, hand, old.hand, tile);
      // Either it is played, or the hand asks at which end.
      expect(tilesOn(standIn.current(hand)!)).not.toContain(tile);

      await press(other, messageIn(live), old.table, 'My hand');
      const party = new Party(standIn, live, [ana, ben]);
      while (await party.step()) clock.advance(100);
      await running.bot.idle();
      expect((await ask('/domino history')).match(/<t:\d+/g)).toHaveLength(2);
      expect(logged.filter(({ level }) => level !== 'info')).toEqual([]);
    },
  );

  test('would be refused if it were of a newer format', async () => {
    const newer = join(tempFolder(), 'newer');
    writeFileSync(newer, readFileSync(file, 'utf8').replace(/"format":\d+/, '"format":999'));
    expect(await restore(await open({ restoring: true }), newer)).toMatchObject({
      message: expect.stringMatching(/has data format 999, and this release reads .*: upgrade/),
    });
  });
});
