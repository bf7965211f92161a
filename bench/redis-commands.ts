// What the bot spends of a hosted Redis's allowance, counting the commands inside scripts.

import { startMeteredBot } from '../test/hosting/redis-traffic.ts';
import { report } from './report.ts';
import { sized } from './smoke.ts';

const HOUR_SECONDS = 3600;
const IDLE_SECONDS = sized(4 * HOUR_SECONDS, 60);
const MATCHES = sized(10, 1);
const SECONDS_PER_MOVE = 10;

const { party, wait, commandsOf, idleRate, stop } = await startMeteredBot();
try {
  const target = { most: 0.15 };
  report('Idle, commands a second', await idleRate(IDLE_SECONDS), target);
  report('With /healthz polled', await idleRate(IDLE_SECONDS, ['/healthz']), target);
  report('With /metrics too', await idleRate(IDLE_SECONDS, ['/healthz', '/metrics']), target);

  let moves = 0;
  const total = await commandsOf(async () => {
    for (let match = 0; match < MATCHES; match++) {
      await party.deal();
      for (; await party.step(); moves++) await wait(SECONDS_PER_MOVE);
    }
  });
  report('Moves in a match', moves / MATCHES);
  report('Commands a match, from the lobby to the ratings', total / MATCHES);
  report('Commands a move, all included', total / moves, { most: 15 });
} finally {
  await stop();
}
