import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE_MS, SECOND_MS, systemClock } from '../../src/base/clock.ts';
import { range } from '../../src/base/list.ts';
import { report } from '../report.ts';
import { type RigOptions, startRig } from '../rig.ts';
import { sized } from '../smoke.ts';
import { quantile } from '../statistics.ts';
import { Crowd, habitsOn, PACES, Tally } from './crowd.ts';

const THREADS = sized(25, 1);
const ARRIVAL_MS = sized(MINUTE_MS, 0);
/** By then the last table has had its first reminder. */
const WARM_UP_MS = sized(45 * SECOND_MS, 0);
const LAST_WAIT_MS = sized(10 * SECOND_MS, 3 * SECOND_MS);

/** One real process in real time, where every turn draws a reminder and visitors open new threads. */
export async function crowded(options: RigOptions, most: number, minutes: number): Promise<void> {
  for (const pace of ['normal', 'fast'] as const) {
    // The fast clock makes three times the moves.
    const tables = pace === 'fast' ? Math.ceil(most / 3) : most;
    console.log(`\n${tables} live tables on the ${pace} clock, for ${minutes} minutes`);
    const { standIn, close } = await startRig(options);
    const load = { tables, habits: habitsOn(pace), ...PACES[pace], arrivalMs: ARRIVAL_MS };
    const crowd = new Crowd({ ...load, standIn, clock: systemClock });
    crowd.start();
    await sleep(ARRIVAL_MS + WARM_UP_MS);

    const tally = new Tally();
    crowd.tally = tally;
    const waits: number[] = [];
    for (const visit of range(THREADS)) {
      const { createdAt, action } = crowd.openThread(visit);
      const known = standIn.threadsOf(action.channel).length;
      const hasLobby = () => standIn.threadsOf(action.channel)[known]?.posts.size;
      void standIn.until(hasLobby).then(() => waits.push(Date.now() - createdAt));
      await sleep((minutes * MINUTE_MS) / THREADS);
    }
    crowd.stop();
    crowd.tally = new Tally();
    await sleep(LAST_WAIT_MS);
    await close();

    const missed = tally.interactions.filter(({ answer }) => !answer).length;
    report('Moves a second', tally.moves / minutes / 60);
    report('Messages that notified a player, a second', tally.mentions / minutes / 60);
    report('Calls a second on the global limit', tally.global / minutes / 60);
    report('429s', tally.limited, { most: 10 * minutes });
    report(`Interactions missed, of ${tally.interactions.length}`, missed, { most: 0 });
    report(`New threads refused, of ${THREADS}`, THREADS - waits.length, { most: 0 });
    if (waits.length > 0) report('Until a thread has its lobby, at most, ms', quantile(waits, 1));
  }
}
