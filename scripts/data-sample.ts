// Plays a little, and saves the store and the players' screens as this format's sample in
// test/hosting/samples. Once a format is released its sample must stay as it is.
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { range } from '../src/base/list.ts';
import { runBot } from '../src/cli/run.ts';
import { type Channel, StandIn, serveStandIn, type User } from '../src/playground/index.ts';
import { backup } from '../src/storage/backup.ts';
import { FORMAT } from '../src/storage/format.ts';
import { openDatabase } from '../src/storage/open.ts';
import { Party } from '../test/hosting/party.ts';
import { dice } from '../test/support/games.ts';
import { ManualClock } from '../test/support/manual-clock.ts';

const name = join(import.meta.dirname, `../test/hosting/samples/format-${FORMAT}`);
const clock = new ManualClock();
const standIn = new StandIn({ now: clock.now, rateLimits: false });
const ana = standIn.addUser({ name: 'Ana', permissions: ['ManageGuild'] });
const ben = standIn.addUser({ name: 'Ben' });
const partyIn = (name: string): Party =>
  new Party(standIn, standIn.addChannel({ name }), [ana, ben]);
const [finished, live, lobby] = [partyIn('finished'), partyIn('live'), partyIn('lobby')];

const random = dice(1);
const below = (bound: number): number => Math.floor(random() * bound);
const hex = (bytes: number): string =>
  Buffer.from(range(bytes).map(() => below(256))).toString('hex');
const server = await serveStandIn(standIn);
const dataDir = await mkdtemp(join(tmpdir(), 'domino-sample-'));
const place = { token: standIn.token, apiUrl: server.apiUrl, dataDir, redisUrl: undefined };
const running = await runBot({ ...place, shardCount: 1, shardIds: [0] }, pino({ level: 'warn' }), {
  clock,
  chance: { below, hex },
});

async function playUntil(party: Party, isFarEnough: () => unknown): Promise<void> {
  while (!isFarEnough()) {
    await party.step();
    await running.bot.idle();
    clock.advance(1000);
  }
}

await finished.deal();
await playUntil(finished, () => finished.result);
// Into a second round, so that there is a score sheet as well as a board.
await live.deal('rules:dutch target:15');
await playUntil(live, () => live.offer('ready', 'rematch'));
let steps = 0;
const canLayTile = (): boolean | undefined =>
  live.offer('play')?.message.buttons.some(({ label }) => /^\d\|\d\b/.test(label ?? ''));
await playUntil(live, () => steps++ > 6 && canLayTile());
await ana.command(lobby.channel, '/domino-admin clock clock:fast').reply;
await ana.command(lobby.channel, '/domino start rules:all-fives').reply;
await running.stop();
await server.close();

/** The buttons of the newest message that is public, or that is private. */
const buttonsIn = (channel: Channel, user: User, ephemeral: boolean): object[] | undefined =>
  user
    .sees(channel)
    .findLast((message) => message.ephemeral === ephemeral && message.buttons.length > 0)
    ?.buttons.map(({ label, custom_id, disabled }) => ({ label, custom_id, disabled }));

const mover = live.offer('play')?.user ?? ana;
const screens = {
  savedAt: clock.now(),
  guild: live.channel.guild.id,
  users: { Ana: ana.id, Ben: ben.id },
  channels: { finished: finished.channel.id, live: live.channel.id, lobby: lobby.channel.id },
  mover: mover.name,
  result: buttonsIn(finished.channel, ana, false),
  table: buttonsIn(live.channel, ana, false),
  hand: buttonsIn(live.channel, mover, true),
  lobby: buttonsIn(lobby.channel, ana, false),
};
await writeFile(`${name}.json`, `${JSON.stringify(screens, null, 2)}\n`);

const database = await openDatabase({ dataDir });
await rm(`${name}.backup`, { force: true });
console.log(await backup(database, `${name}.backup`));
await database.close();
await rm(dataDir, { recursive: true });
