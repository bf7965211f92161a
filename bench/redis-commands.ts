// What the bot spends of a hosted Redis's allowance, counting the commands inside scripts.

import { idleCommands } from '../test/hosting/idle-scopes.ts';
import { startMeteredBot } from '../test/hosting/redis-traffic.ts';
import { report } from './report.ts';
import { sized } from './smoke.ts';

const HOUR_SECONDS = 3600;
const IDLE_SECONDS = sized(4 * HOUR_SECONDS, 60);
const MATCHES = sized(10, 1);
const CHATS = sized(50_000, 10);
const SERVERS = sized(2000, 10);
/** Enough for every partition to hold some. */
const FEW = sized(200, 1);

const few = await idleCommands(FEW, FEW);
const many = await idleCommands(FEW + CHATS, FEW + SERVERS);
report(`A login with ${FEW} idle chats and as many servers, commands`, few.login);
// The same run differs by a few commands from one time to the next.
const none = { most: 10 };
report(`What ${CHATS} more chats and ${SERVERS} more servers add`, many.login - few.login, none);
report('What they add to the next day', many.day - few.day, none);

const { playMatches, idleRate, stop } = await startMeteredBot();
try {
  const target = { most: 0.15 };
  report('Idle, commands a second', await idleRate(IDLE_SECONDS), target);
  report('With /healthz polled', await idleRate(IDLE_SECONDS, ['/healthz']), target);
  report('With /metrics too', await idleRate(IDLE_SECONDS, ['/healthz', '/metrics']), target);

  const { commands, moves } = await playMatches(MATCHES);
  report('Moves in a match', moves / MATCHES);
  report('Commands a match, from the lobby to the ratings', commands / MATCHES);
  report('Commands a move, all included', commands / moves, { most: 15 });
} finally {
  await stop();
}
