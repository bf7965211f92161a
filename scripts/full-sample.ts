// Uses every feature, stops with each in mid-course, and saves the store and Discord's side as this
// format's full sample in test/hosting/samples. Once a format is released its sample must stay as it is.
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { DAY_MS, MINUTE_MS, SECOND_MS } from '../src/base/clock.ts';
import { at, range } from '../src/base/list.ts';
import { runBot } from '../src/cli/run.ts';
import { NO_ZONE, numberAt } from '../src/features/daily/model/calendar.ts';
import { nameOf } from '../src/features/daily/model/line.ts';
import { puzzleOf } from '../src/features/daily/model/puzzles.ts';
import { restApi } from '../src/platform/delivery/api/rest.ts';
import { type Channel, StandIn, serveStandIn, type User } from '../src/playground/index.ts';
import { backup } from '../src/storage/backup.ts';
import { FORMAT } from '../src/storage/format.ts';
import { openDatabase } from '../src/storage/open.ts';
import { playersAt, seededChance, textOf } from '../test/hosting/players.ts';
import { saveDiscord } from '../test/hosting/saved-discord.ts';
import { ManualClock } from '../test/support/manual-clock.ts';
import { scribe } from '../test/support/scribe.ts';

const SHORT = 'rules:block hand:3 target:1';
const LONGER = 'rules:block hand:5 target:40';

const name = join(import.meta.dirname, `../test/hosting/samples/format-${FORMAT}-full`);
const clock = new ManualClock();
const standIn = new StandIn({ now: clock.now, rateLimits: false, userInstalls: true });
const person = (name: string): User => standIn.addUser({ name });
const room = (name: string): Channel => standIn.addChannel({ name });
const [ana, ben, cleo, dev] = [person('Ana'), person('Ben'), person('Cleo'), person('Dev')];
const entrants = ['Eli', 'Fay', 'Gus', 'Hal', 'Ida', 'Jo'].map(person);
const mo = standIn.addUser({ name: 'Mo', permissions: ['ManageGuild', 'ManageMessages'] });
const [general, line, rematch] = [room('general'), room('line'), room('rematch')];
const [challenge, invitation, slow] = [room('challenge'), room('invitation'), room('slow')];
const [solo, tournament] = [room('solo'), room('tournament')];
const dm = standIn.addDm([ana, ben]);
ana.install();

const server = await serveStandIn(standIn);
const dataDir = await mkdtemp(join(tmpdir(), 'domino-sample-'));
const place = { token: standIn.token, apiUrl: server.apiUrl, dataDir, redisUrl: undefined };
const running = await runBot({ ...place, shardCount: 1, shardIds: [0] }, pino({ level: 'warn' }), {
  clock,
  chance: seededChance(1),
  painter: scribe,
  api: restApi({ ...place, globalLimit: Infinity }),
});
const idle = (): Promise<void> => running.bot.idle();
const play = playersAt(standIn, clock, idle);

async function match(users: User[], where: Channel): Promise<void> {
  await play.deal(users, where, SHORT);
  await play.playOut(users, where);
}

async function steps(count: number, users: User[], where: Channel): Promise<void> {
  for (const _ of range(count)) await play.step(users, where);
}

async function answerToday(): Promise<{ tile: string; end: string }> {
  const { tile, on } = (await puzzleOf(numberAt(NO_ZONE, clock.now()))).answer;
  return { tile: nameOf(tile).replace('-', '|'), end: `On ${on}` };
}

async function beginTournament(choices: string, users: User[], where: Channel): Promise<void> {
  await play.type(mo, where, `/domino tournament rules:block ${choices}`);
  for (const user of users) await play.press(user, where, 'Enter');
  await play.press(mo, where, 'Begin');
  await play.wait(6 * SECOND_MS);
  await play.playSitting(where, users);
  await play.wait(MINUTE_MS + 6 * SECOND_MS);
}

// A past season and a past tournament.
await play.type(mo, general, '/domino-admin seasons monthly:True');
await play.type(mo, general, '/domino-admin daily summary:True');
for (const _ of range(5)) await match([ana, ben], general);
await play.pressOn(mo, await play.type(mo, general, '/domino-admin new-season'), /^Confirm|season/);
await beginTournament('target:1 sittings:1', entrants.slice(0, 4), general);

// Streaks of two days. Ben has solved the third day's puzzle too, and Ana has yet to.
for (const _ of range(2)) {
  for (const user of [ana, ben]) await play.solve(user, general, await answerToday());
  clock.advance(DAY_MS);
  await idle();
}
await play.solve(ben, general, await answerToday());

for (const _ of range(3)) await match([ana, ben], dm);

// Cleo has beaten the first rival, and is playing the second.
do {
  await play.type(cleo, solo, '/domino solo rules:block rival:bit');
  await play.playOut([cleo], solo);
} while (!/Bit/.test(textOf(await play.type(cleo, solo, '/domino stats'))));
await play.type(cleo, solo, '/domino solo rules:block');
await steps(4, [cleo], solo);

await play.deal([ana, ben, cleo, dev], slow, 'rules:partnership target:50 clock:slow thread:False');
await steps(6, [ana, ben, cleo, dev], slow);
await match([cleo, dev], rematch);

// The second sitting has a table that has ended, one in play, and one at which one player is ready.
await beginTournament('target:20 sittings:2 knockout:2', entrants, tournament);
const [ended, live, waiting] = play.tablesWith('Ready', tournament, entrants);
if (!ended || !live || !waiting) throw new Error('The second sitting must have three tables.');
for (const user of ended.users) await play.press(user, ended.thread, 'Ready');
await play.playOut(ended.users, ended.thread);

// A winner holds the table and is playing Cleo. Dev and the loser wait.
await play.deal([ana, ben], line, LONGER);
for (const user of [cleo, dev]) await play.type(user, line, '/domino next');
await play.playOut([ana, ben], line);
await play.press(cleo, line, 'Ready');
for (const user of [ana, ben]) await play.press(user, line, 'My hand');
await steps(2, [ana, ben, cleo], line);

for (const user of live.users) await play.press(user, live.thread, 'Ready');
await steps(3, live.users, live.thread);
await play.press(at(waiting.users, 0), waiting.thread, 'Ready');

await play.press(cleo, rematch, 'Rematch');
await play.type(ana, challenge, '/domino challenge player:Dev rules:block');
const lobby = await play.type(ben, invitation, `/domino start private:true ${LONGER}`);
const settings = await ben.press(lobby, 'Settings').reply;
await play.done(ben.select(settings, 'Cleo'));

const answers = {
  fame: textOf(await play.type(ana, general, '/domino fame')),
  leaderboard: await play.leaderboard(ana, general),
  dmLeaderboard: await play.leaderboard(ana, dm),
};
await running.stop();
await server.close();

const saved = {
  savedAt: clock.now(),
  puzzle: await answerToday(),
  answers,
  discord: saveDiscord(standIn),
};
await writeFile(`${name}.screens`, `${JSON.stringify(saved)}\n`);

const database = await openDatabase({ dataDir });
await rm(`${name}.backup`, { force: true });
console.log(await backup(database, `${name}.backup`));
await database.close();
await rm(dataDir, { recursive: true });
