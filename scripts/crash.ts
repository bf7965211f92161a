// Kills real bots and a real Redis during play. See docs/develop/checks.md.
import { parseArgs } from 'node:util';
import { sized } from '../bench/smoke.ts';
import { killDuringPlay } from '../test/crash/kill.ts';
import { DURABLE, startRedis } from '../test/support/redis.ts';

/** `volatile` is a Redis that keeps nothing on disk. It must fail, which shows that the check can. */
const STORES: Record<string, readonly string[] | null> = {
  redis: DURABLE,
  embedded: null,
  volatile: [],
};

const { values } = parseArgs({
  options: {
    kills: { type: 'string', default: sized('100', '1') },
    store: { type: 'string', multiple: true, default: ['redis', 'embedded'] },
  },
});
if (!/^[1-9]\d*$/.test(values.kills) || !values.store.every((name) => name in STORES)) {
  console.error(
    `Usage: npm run crash -- [--kills NUMBER] [--store ${Object.keys(STORES).join('|')}]`,
  );
  process.exit(2);
}

for (const name of values.store) {
  const settings = STORES[name];
  const redis = settings ? await startRedis(settings) : undefined;
  const onKill = (done: number): void => {
    if (done % 10 === 0) console.error(`${name}: ${done} kills so far`);
  };
  const options = { kills: Number(values.kills), tables: 2, hand: 5, redis, onKill };
  const { kills, matches, moves, onOldButtons } = await killDuringPlay(options).finally(
    redis?.stop,
  );
  console.log(
    `${name}: ${kills} kills. None of ${moves} acknowledged moves was lost, ${onOldButtons} of them made on buttons from before a kill. Each of ${matches} results counted once.`,
  );
}
