import { HOUR_MS, MINUTE_MS, SECOND_MS } from '../../src/base/clock.ts';
import { at, range } from '../../src/base/list.ts';
import { withinLimits } from '../../src/platform/delivery/api/limits.ts';
import { type Api, type Call, URGENCIES } from '../../src/platform/delivery/index.ts';
import { dice } from '../../test/support/games.ts';
import { report } from '../report.ts';
import { sized } from '../smoke.ts';
import { quantile } from '../statistics.ts';
import { Crowd, habitsOn, PACES, Tally } from './crowd.ts';
import { simulatedDiscord, startBot } from './simulated.ts';

// Playing 10,000 tables would take hours of CPU. Tables meet only at the global limit, so the real bot
// plays a sample, and copies of its calls on the bot's token go through each process's real queue.

const SAMPLE = sized(18, 2);
/** By then, first tokens have expired and the tables are no longer in step. */
const WARM_UP_MS = sized(15 * MINUTE_MS, 0);
const REPLAY_MS = sized(10 * MINUTE_MS, MINUTE_MS);
/** Calls that are still owed this long after the last was first made count as refused. */
const DRAIN_MS = HOUR_MS;
const TABLES_A_PROCESS = 500;

interface Recorded {
  readonly at: number;
  readonly call: Call;
}

const makesThread = ({ route }: Call): boolean => route.endsWith('/threads');

/** Besides the games, a visitor to each table's channel opens a lobby in a new thread once an hour. */
async function record(pace: keyof typeof PACES, ms: number): Promise<Recorded[]> {
  const discord = simulatedDiscord();
  const { clock, standIn } = discord;
  const load = { tables: SAMPLE, habits: habitsOn(pace), ...PACES[pace], arrivalMs: WARM_UP_MS };
  const crowd = new Crowd({ ...load, ...discord });
  const recorded: Recorded[] = [];
  const startAt = clock.now() + WARM_UP_MS;
  const api: Api = (call) => {
    const sinceMs = clock.now() - startAt;
    if (call.by === 'bot' && sinceMs >= 0) recorded.push({ at: sinceMs, call });
    return discord.api(call);
  };
  startBot({ ...discord, api });
  crowd.start();
  for (const visit of range(Math.ceil(((WARM_UP_MS + ms) * SAMPLE) / HOUR_MS)))
    clock.after(SECOND_MS + (visit * HOUR_MS) / SAMPLE, () => crowd.openThread(visit));
  await clock.run(WARM_UP_MS);
  crowd.tally = new Tally();
  await clock.run(ms);
  const { moves, global } = crowd.tally;
  if (moves === 0 || standIn.unanswered().length > SAMPLE) throw new Error('The sample is stuck');
  console.log(`A sample of ${SAMPLE} tables made ${moves} moves and ${global} calls on the limit`);
  return recorded;
}

/** The replayed calls name no real channel, so the stand-in applies only its global limit to them. */
async function replay(recorded: readonly Recorded[], periodMs: number, tables: number) {
  const { clock, standIn, api } = simulatedDiscord();
  const random = dice(2);
  const count = Math.ceil(tables / TABLES_A_PROCESS);
  const processes = range(count).map(() => withinLimits(api, { clock, random, share: 1 / count }));
  const made: { call: Call; lateMs: number }[] = [];
  const totals = { limited: 0 };
  standIn.onRequest(({ status }) => {
    if (status === 429) totals.limited++;
  });

  /** Retries as the call's maker does: delivery when it is told to, and a handler not at all. */
  async function make(call: Call, process: Api): Promise<void> {
    const firstAt = clock.now();
    const outcome = { call, lateMs: Number.POSITIVE_INFINITY };
    made.push(outcome);
    for (;;) {
      const answer = await process({ ...call, method: 'GET', route: '/users/@me' });
      if (answer.ok) break;
      if (answer.refusal.kind !== 'limited') return clock.fail(new Error(answer.refusal.kind));
      if ((call.urgency ?? 'answer') === 'answer') return;
      await clock.sleep(answer.refusal.retryMs);
    }
    outcome.lateMs = clock.now() - firstAt;
  }

  // Each copy of the sample begins at a random point of the recording, and wraps around.
  const due = range(Math.ceil(tables / SAMPLE)).flatMap((copy) => {
    const shiftMs = random() * periodMs;
    const process = at(processes, copy % count);
    return recorded.map(({ at, call }) => ({ ms: (at + shiftMs) % periodMs, call, process }));
  });
  const replayMs = Math.min(REPLAY_MS, periodMs);
  for (const { ms, call, process } of due.sort((a, b) => b.ms - a.ms))
    if (ms < replayMs) clock.after(ms, () => void make(call, process));
  await clock.run(replayMs + DRAIN_MS);
  return { made, count, replayMs, ...totals };
}

/** What becomes of the calls on the bot's token when a fleet serves this many tables. */
export async function fleet(tables: number, minutes: number): Promise<void> {
  for (const pace of ['normal', 'fast'] as const) {
    console.log(`\n${tables} tables on the ${pace} clock`);
    const recorded = await record(pace, minutes * MINUTE_MS);
    const { made, count, replayMs, limited } = await replay(recorded, minutes * MINUTE_MS, tables);
    const threads = made.filter(({ call }) => makesThread(call));
    const refused = (calls: typeof made): number =>
      calls.filter(({ lateMs }) => lateMs === Number.POSITIVE_INFINITY).length;

    report(`Calls a second on the limit, from ${count} processes`, (made.length * 1000) / replayMs);
    report(`New threads refused, of ${threads.length}`, refused(threads), { most: 0 });
    report(`Calls never carried out, of ${made.length}`, refused(made), { most: 0 });
    // A hundredth of what gets an address banned.
    report(`429s in ${replayMs / MINUTE_MS} minutes`, limited, { most: 100 });
    for (const urgency of URGENCIES) {
      const times = made.flatMap(({ call, lateMs }) =>
        (call.urgency ?? 'answer') === urgency ? lateMs / SECOND_MS : [],
      );
      if (times.length === 0) continue;
      const [median, high, most] = [0.5, 0.99, 1].map((share) => quantile(times, share).toFixed(1));
      console.log(
        `Until one of ${times.length} ${urgency} calls is done, s: median ${median}, 99th percentile ${high}, most ${most}`,
      );
    }
  }
}
