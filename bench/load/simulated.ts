import type { GatewayDispatchPayload } from 'discord.js';
import { COMMANDS } from '../../commands/index.ts';
import { Bot, definitionsOf, listenerFor } from '../../src/bot/index.ts';
import { FEATURES } from '../../src/cli/features.ts';
import { simpleMove } from '../../src/computer/simple.ts';
import type { Api, Call } from '../../src/platform/delivery/index.ts';
import { discordLatency, StandIn } from '../../src/playground/index.ts';
import { answerOf } from '../../test/simulation/faulty-api.ts';
import { Timeline } from '../../test/simulation/timeline.ts';
import { dice } from '../../test/support/games.ts';
import { MemoryDatabase } from '../../test/support/memory-database.ts';

// Tokens run out after 15 minutes, so counting calls takes hours of play, on a simulated clock.

export interface Simulated {
  readonly clock: Timeline;
  readonly standIn: StandIn;
  /** Goes straight to the stand-in, which has Discord's speed and rate limits. */
  readonly api: Api;
}

export function simulatedDiscord(): Simulated {
  const clock = new Timeline(Number.POSITIVE_INFINITY);
  const { now, sleep } = clock;
  const standIn = new StandIn({ now, sleep, logLimit: 0, latency: discordLatency() });
  const headers = { authorization: `Bot ${standIn.token}` };
  const path = `/applications/${standIn.applicationId}/commands`;
  standIn.handle({ method: 'PUT', path, headers, body: definitionsOf(COMMANDS) });
  const api = async ({ method, route, by, query, body, files }: Call) =>
    answerOf(
      await standIn.send({
        method,
        path: route,
        query,
        headers: by === 'bot' ? headers : {},
        body,
        files: files?.map(({ name, data }) => ({ name, data: data as Buffer })),
      }),
    );
  return { clock, standIn, api };
}

const blank = async (): Promise<Buffer> => Buffer.of(0);
const NO_PICTURES = {
  table: blank,
  hand: blank,
  showdown: blank,
  victory: blank,
  guide: blank,
  animation: blank,
  card: blank,
};

/** Logs the real application in to the servers that exist by now, with a store in memory. */
export function startBot({ clock, standIn, api }: Simulated): void {
  const random = dice(1);
  const below = (bound: number): number => Math.floor(random() * bound);
  const hex = (bytes: number): string =>
    Buffer.from(Array.from({ length: bytes }, () => below(256))).toString('hex');
  const bot = new Bot({
    applicationId: standIn.applicationId,
    commands: COMMANDS,
    features: FEATURES,
    api,
    clock,
    database: new MemoryDatabase(),
    painter: NO_PICTURES,
    thinker: {
      choose: async (view) => simpleMove(view),
      hint: () => Promise.reject(new Error('Nobody asks for a hint')),
      review: async () => null,
      close: async () => {},
    },
    chance: { below, hex },
    shardOf: () => 0,
    report: clock.fail,
    onFirstAnswer: () => undefined,
  });
  const { dispatch } = listenerFor(bot);
  const connection = { silentMs: () => 0, isAlive: async () => true };
  const hear = (event: object): void => dispatch(event as GatewayDispatchPayload, 0, connection);
  hear({ t: 'READY', d: { user: standIn.world.bot, guilds: [...standIn.world.guilds.values()] } });
  standIn.onDispatch((event) => clock.after(30, () => hear(event)));
}
