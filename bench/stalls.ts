// The longest time for which each button of a very long finished match blocks the main thread, and
// so do the costliest text that can be typed into any option and the pairing of a full tournament.

import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { pino } from 'pino';
import { COMMANDS } from '../commands/index.ts';
import { range } from '../src/base/list.ts';
import { runBot } from '../src/cli/run.ts';
import { REVIEW } from '../src/features/review/buttons.ts';
import { WATCHING } from '../src/features/watching/buttons.ts';
import { StandIn, serveStandIn } from '../src/playground/index.ts';
import { RECORDS } from '../src/records/buttons.ts';
import { MATCH } from '../src/table/buttons.ts';
import { Evening } from '../test/features/tournament/evening.ts';
import { storeFinished } from '../test/support/finished.ts';
import { randomMatch, rulesOf } from '../test/support/games.ts';
import { inMemory } from '../test/support/in-memory.ts';
import { longestStallMs } from './longest-stall.ts';
import { sized } from './smoke.ts';

const ROUNDS = sized(19, 1);
const PRESSES = sized(3, 1);
const DEADLINE_MS = 3000;

const standIn = new StandIn({ now: Date.now, rateLimits: false });
const server = await serveStandIn(standIn);
const channel = standIn.addChannel();
const players = ['Ana', 'Ben', 'Cleo', 'Dev'].map((name) => standIn.addUser({ name }));
const { database } = inMemory();
const match = randomMatch(rulesOf('chicken-foot', { set: 18, rounds: ROUNDS }), players.length, 1);
const id = await storeFinished(database, channel.guild.id, 'chicken-foot', match, players);

const dataDir = await mkdtemp(join(tmpdir(), 'domino-stalls-'));
const { token } = standIn;
const config = {
  token,
  apiUrl: server.apiUrl,
  dataDir,
  redisUrl: undefined,
  shardCount: 1,
  shardIds: [0],
};
const running = await runBot(config, pino({ level: 'error' }), { database });

/** Presses the buttons at once. */
async function stallOf(ids: readonly string[]): Promise<number> {
  const presses = [];
  for (const [index, custom_id] of ids.entries()) {
    const user = players[index % players.length];
    if (!user) continue;
    const history = await user.command(channel, '/domino history').reply;
    const shown = { ...history, buttons: [{ type: 2, style: 1, label: 'Go', custom_id }] };
    presses.push(() => user.press(shown, 'Go', { stale: true }).answered);
  }
  return longestStallMs(async () => {
    // A press that is not answered in time never is.
    await Promise.race([Promise.all(presses.map((press) => press())), setTimeout(DEADLINE_MS)]);
    await running.bot.idle();
  });
}

const each = (idOf: (press: number) => string): string[] => range(PRESSES).map(idOf);
const BUTTONS = {
  Replay: each(() => WATCHING.replay({ table: id })),
  'Replay, full boards': each((press) =>
    WATCHING.step({ table: id, round: ROUNDS - 1 - press, move: 9999, tag: 'last' }),
  ),
  Review: each(() => REVIEW.review({ table: id })),
  Download: each(() => MATCH.download({ table: id })),
  Scores: each(() => MATCH.scores({ table: id })),
};
// The first picture of a process loads code and fills caches, whatever it shows.
await stallOf([RECORDS.leaderboard(), WATCHING.replay({ table: id })]);
let plainMs: number | undefined;
for (const [name, ids] of Object.entries(BUTTONS)) {
  const ms = await stallOf(ids);
  plainMs ??= ms;
  console.log(`${name}: ${ms.toFixed(0)} ms, ${(ms / plainMs).toFixed(1)} times that of Replay`);
}

const TEXTS = ['ﷺ', '㈱⒜㈜ﷺ', '(', 'a ', 'teams ', 'set 9 ', '1 ', '1', 'e\u0301\u0323', '-'];
/** Discord's limit on any option. It may not apply an option's own limit while that is being typed. */
const LONGEST_TYPED = 6000;
/** What must be given beside an option. */
const REQUIRED = {
  'play end': 'tile:6-6',
  'challenge rules': 'player:Ana',
  'challenge clock': 'player:Ana',
};
const typed = COMMANDS.flatMap((command) =>
  command.subcommands.flatMap(({ name, options = {} }) =>
    Object.entries(options).flatMap(([option, { definition, suggest }]) =>
      'max_length' in definition
        ? [
            {
              line: `/${command.name} ${name} ${REQUIRED[`${name} ${option}`] ?? ''} ${option}:`,
              most: Number(definition.max_length),
              suggest,
            },
          ]
        : [],
    ),
  ),
);
for (const { line, most, suggest } of typed) {
  let longest = 0;
  for (const unit of sized(TEXTS, TEXTS.slice(0, 1))) {
    const filled = (length: number): string => line + unit.repeat(length).slice(0, length);
    const where = standIn.addChannel();
    // Someone new each time, whom the click limit does not refuse.
    const manager = standIn.addUser({ name: 'Mo', permissions: ['ManageGuild'] });
    const acts = [
      () => manager.command(where, filled(most)),
      ...(suggest ? [most, LONGEST_TYPED] : []).map(
        (length) => () => manager.autocomplete(where, filled(length)),
      ),
    ];
    for (const act of acts) {
      const { answered } = act();
      const done = Promise.race([answered, setTimeout(DEADLINE_MS)]);
      longest = Math.max(longest, await longestStallMs(() => done.then(() => running.bot.idle())));
    }
  }
  console.log(`${line.replace('  ', ' ')} ${longest.toFixed(0)} ms`);
}

for (const [format, people] of [
  ['singles', 64],
  ['rotating', 64],
  ['rotating', 61],
] as const) {
  const evening = new Evening(people, { format, sittings: sized(9, 1) });
  let longest = 0;
  while (!evening.tournament.ended) {
    longest = Math.max(longest, await longestStallMs(async () => evening.begin()));
    evening.decide();
  }
  console.log(`Pairing ${people} people, ${format}: ${longest.toFixed(0)} ms`);
}

await running.stop();
await server.close();
await rm(dataDir, { recursive: true });
