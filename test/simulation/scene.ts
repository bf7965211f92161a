import { COMMANDS } from '../../commands/index.ts';
import { range } from '../../src/base/list.ts';
import { definitionsOf } from '../../src/bot/options/command.ts';
import { discordLatency, StandIn } from '../../src/playground/index.ts';
import { MemoryDatabase } from '../support/memory-database.ts';
import { hasUserInstalls } from './chats.ts';
import { luckOf } from './luck.ts';
import { hasQueues } from './queues.ts';
import { Timeline } from './timeline.ts';

const NAMES = ['Ana', 'Ben', 'Cleo', 'Dev', 'Eli', 'Fay', 'Gus', 'Hal'];

/** How likely each call is to go wrong, and what is wrong for the moment. */
export const CALM = {
  discordFaults: 0,
  storeFaults: 0,
  crashes: 0,
  gatewayFaults: 0,
  discordDown: false,
  store: 'up' as 'up' | 'down' | 'stalled' | 'full',
};

/** What all parts of one run share. */
export function sceneOf(seed: number, fullLengthShare: number) {
  const timeline = new Timeline();
  const userInstalls = hasUserInstalls(seed);
  const standIn = new StandIn({ now: timeline.now, logLimit: 0, userInstalls });
  const headers = { authorization: `Bot ${standIn.token}` };
  const path = `/applications/${standIn.applicationId}/commands`;
  standIn.handle({ method: 'PUT', path, headers, body: definitionsOf(COMMANDS, userInstalls) });
  const established = range(3).map(() => standIn.addGuild());
  const tally: Record<string, number> = {};
  return {
    timeline,
    standIn,
    headers,
    fullLengthShare,
    hasQueues: hasQueues(seed),
    luck: luckOf(seed),
    latency: discordLatency(seed),
    database: new MemoryDatabase(),
    /** The servers that have had the bot for long. */
    established,
    /** Those, and any that adds it during the run. */
    guilds: [...established],
    users: NAMES.map((name) => standIn.addUser({ name })),
    moderator: standIn.addUser({ name: 'Mo', permissions: ['ManageMessages'] }),
    weather: { ...CALM },
    /** The ids of the messages that a moderator has deleted. */
    deleted: new Set<string>(),
    /** Calls that have been made and have yet to land or be answered. */
    inFlight: 0,
    tally,
    count(what: string, by = 1) {
      tally[what] = (tally[what] ?? 0) + by;
    },
    /** Set to follow a run as it happens. */
    trace: undefined as ((line: string) => void) | undefined,
    check(holds: unknown, promise: string, detail: () => string) {
      if (!holds) timeline.fail(new Error(`Broken: ${promise}. ${detail()}`));
    },
  };
}

export type Scene = ReturnType<typeof sceneOf>;

/** One run of one bot process. Once it has crashed, nothing that it waits for ever happens. */
export interface Life {
  readonly name: string;
  readonly alive: boolean;
  /** Until then it hears nothing, as after SIGSTOP. */
  readonly frozenUntil: number;
  crash(): void;
}

/** Runs a task in a process: at once, when the process is continued, or never if it has crashed. */
export function whenRunning(scene: Scene, life: Life, task: (lateMs: number) => void, lateMs = 0) {
  const waitMs = life.frozenUntil - scene.timeline.now();
  if (!life.alive) return;
  if (waitMs <= 0) return void task(lateMs);
  scene.inFlight++;
  scene.timeline.after(waitMs, () => {
    scene.inFlight--;
    whenRunning(scene, life, task, lateMs + waitMs);
  });
}

interface Trip<T> {
  /** When the call takes effect, unless it never does. */
  readonly lands?: { readonly afterMs: number; readonly apply: () => T | Promise<T> };
  /** How long its answer then takes. */
  readonly backMs?: number;
  /** What the caller hears instead of that answer, and when. */
  readonly fails?: { readonly afterMs: number; readonly outcome: () => T };
}

/** Carries a call there and back. Its process may crash before it is sent, or while it is out. */
export function travel<T>(scene: Scene, life: Life, { lands, backMs, fails }: Trip<T>): Promise<T> {
  const { timeline, luck, weather } = scene;
  const crashes = life.alive && luck.odds(weather.crashes);
  if (crashes && luck.odds(0.5)) life.crash();
  if (!life.alive) return new Promise(() => {});
  if (crashes) life.crash();
  const later = (ms: number, task: () => void) => {
    scene.inFlight++;
    timeline.after(ms, () => {
      scene.inFlight--;
      task();
    });
  };
  return new Promise((resolve) => {
    const hear = (outcome: T | Promise<T>) => whenRunning(scene, life, () => resolve(outcome));
    if (fails)
      later(fails.afterMs, () =>
        whenRunning(scene, life, () => resolve((async () => fails.outcome())())),
      );
    if (!lands) return;
    later(lands.afterMs, () => {
      const answer = lands.apply();
      if (fails) return;
      if (backMs) later(backMs, () => hear(answer));
      else hear(answer);
    });
  });
}
