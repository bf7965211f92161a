import { fork } from 'node:child_process';
import { once } from 'node:events';
import { report } from '../report.ts';
import type { Reading } from '../rig.ts';

interface PlainPainter {
  /** The CPU time of one plain board picture, as the machine is now. */
  cost(): Promise<number>;
  stop(): void;
}

export async function startPlainPainter(): Promise<PlainPainter> {
  const child = fork(new URL('plain-process.ts', import.meta.url));
  await once(child, 'message');
  return {
    async cost() {
      child.send('paint');
      return (await once(child, 'message'))[0] as number;
    },
    stop: () => child.disconnect(),
  };
}

/** All that the bot and Redis used between two readings, for each move. */
export function reportMoveCost(
  first: Reading,
  last: Reading,
  moves: number,
  plainMs: number,
): void {
  const [botMs, redisMs] = [last.botMs - first.botMs, last.redisMs - first.redisMs];
  report(`CPU of the bot for each of ${moves} moves, ms`, botMs / moves);
  report('CPU of Redis for a move, ms', redisMs / moves);
  report('CPU for the plain picture, ms', plainMs);
  report('A move against the plain picture', (botMs + redisMs) / moves / plainMs, { most: 0.5 });
}
