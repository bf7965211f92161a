import { existsSync, readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';

const THREAD_TIMES = '/proc/thread-self/schedstat';
const hasThreadTimes = existsSync(THREAD_TIMES);

/** The main thread's CPU time on Linux. Elsewhere the process's, which includes the compiler's. */
function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  if (!hasThreadTimes) return (user + system) / 1000;
  return Number.parseInt(readFileSync(THREAD_TIMES, 'utf8'), 10) / 1e6;
}

/** The longest event-loop turn during some work. It counts for no more than the CPU time used. */
export async function longestStallMs(work: () => Promise<unknown>): Promise<number> {
  let [longest, wall, cpu] = [0, performance.now(), cpuMs()];
  const watch = setInterval(() => {
    longest = Math.max(longest, Math.min(performance.now() - wall, cpuMs() - cpu));
    [wall, cpu] = [performance.now(), cpuMs()];
  }, 1);
  await work();
  await setTimeout(10);
  clearInterval(watch);
  return longest;
}
