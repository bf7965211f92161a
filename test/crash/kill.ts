import assert from 'node:assert/strict';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { range, sum } from '../../src/base/list.ts';
import type { Database } from '../../src/platform/store/database.ts';
import { StandIn, serveStandIn } from '../../src/playground/index.ts';
import { openDatabase } from '../../src/storage/open.ts';
import type { RedisServer } from '../support/redis.ts';
import { checkMoves, checkResult } from './books.ts';
import { BotProcess, copyBuild } from './bot-process.ts';
import { Duel } from './duel.ts';

const STUCK_AFTER_MS = 100_000;

interface KillOptions {
  readonly kills: number;
  readonly tables: number;
  /** How many tiles each player is dealt. */
  readonly hand: number;
  /** With it, two bots share it, and it takes its turn to be killed. Else one bot has the embedded store. */
  readonly redis?: RedisServer;
  readonly onKill?: (done: number) => void;
}

async function until(what: string, holds: () => boolean) {
  const deadline = Date.now() + STUCK_AFTER_MS;
  while (!holds()) {
    assert(Date.now() < deadline, `Stuck while waiting for ${what}`);
    await sleep(2);
  }
}

/** Kills real processes during play, and after each kill looks in the store for every move. */
export async function killDuringPlay({ kills, tables, hand, redis, onKill }: KillOptions) {
  const standIn = new StandIn({ now: Date.now, rateLimits: false, logLimit: 0 });
  standIn.addGuild();
  const [server, folder] = await Promise.all([serveStandIn(standIn), copyBuild()]);
  const store = { redisUrl: redis?.url, dataDir: join(folder, 'data') };
  const env = {
    DISCORD_TOKEN: standIn.token,
    DISCORD_API_URL: server.apiUrl,
    REDIS_URL: store.redisUrl,
    DATA_DIR: store.dataDir,
  };
  const bots = range(redis ? 2 : 1).map(() => new BotProcess(folder, env));
  const victims = [...bots, ...(redis ? [{ kill: redis.kill, start: redis.restart }] : [])];
  const control = { paused: false, stopped: false, lastMatches: false, thinkMs: 0 };
  const duels: Duel[] = [];
  const killedAt: number[] = [];
  const presses = () => sum(duels.map((duel) => duel.presses));
  const moves = () => duels.flatMap((duel) => duel.acknowledged);

  async function audit(...checks: ((database: Database, duel: Duel) => Promise<void>)[]) {
    const database = await openDatabase({ ...store, looking: true });
    try {
      for (const check of checks) await Promise.all(duels.map((duel) => check(database, duel)));
    } finally {
      await database.close();
    }
  }

  async function keepPlaying() {
    while (!control.lastMatches) {
      const duel = new Duel(standIn, hand);
      duels.push(duel);
      await duel.play(control);
    }
  }

  async function killOne(victim: (typeof victims)[number]) {
    const before = moves().length;
    await until('a move', () => moves().length > before);
    // Either on the heels of that acknowledgement, or at some point in the course of the next move.
    if (Math.random() < 0.7) {
      const pressed = presses();
      await until('a press', () => presses() > pressed);
      await sleep(Math.random() ** 2 * 300);
    }
    // Nobody plays until the store has been read, since a lost move would simply be made again.
    control.paused = true;
    killedAt.push(Date.now());
    await victim.kill();
    const isBot = victim instanceof BotProcess;
    if (!isBot) await victim.start();
    await audit(checkMoves);
    control.paused = !redis;
    // Play goes on with the other bot, gently enough to leave this one the CPU to start.
    control.thinkMs = 3000;
    if (isBot) await victim.start();
    Object.assign(control, { paused: false, thinkMs: 0 });
  }

  try {
    await Promise.all(bots.map((bot) => bot.start()));
    for (const _ of range(tables)) void keepPlaying();
    for (const done of range(kills)) {
      await killOne(victims.at(-1 - (done % victims.length))!);
      onKill?.(done + 1);
    }
    control.lastMatches = true;
    while (duels.some((duel) => !duel.isOver)) {
      const before = moves().length;
      await until(
        'the last matches',
        () => moves().length > before || duels.every((duel) => duel.isOver),
      );
    }
    await audit(checkMoves, checkResult);
    assert.deepEqual(
      bots.flatMap((bot) => bot.errors),
      [],
    );
    const onOldButtons = moves().filter(({ drawnAt, pressedAt }) =>
      killedAt.some((at) => drawnAt < at && at < pressedAt),
    );
    return {
      kills: killedAt.length,
      matches: duels.length,
      moves: moves().length,
      onOldButtons: onOldButtons.length,
    };
  } finally {
    control.stopped = control.lastMatches = true;
    await Promise.all(bots.map((bot) => bot.kill()));
    await server.close();
    await rm(folder, { recursive: true });
  }
}
