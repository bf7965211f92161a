import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND_MS } from '../../src/base/clock.ts';
import { range } from '../../src/base/list.ts';
import type { Channel, StandIn, User } from '../../src/playground/index.ts';
import { report } from '../report.ts';
import { type RigOptions, startRig } from '../rig.ts';
import { quantile, worst } from '../statistics.ts';
import { Group, offered } from './group.ts';
import { dealt, playRound, type Tap, timesOf } from './tap.ts';

const ENTRANTS = 64;
const WITHIN_MS = 30 * SECOND_MS;
const OTHER_SERVERS = 8;
/** From being mentioned to pressing `Ready`. */
const REACTION_MS = SECOND_MS;
/** For what follows the sign-up to be sent. */
const SETTLE_MS = 8 * SECOND_MS;
/** Discord's own delay is drawn at random, so two quiet spells differ by up to this. */
const NOISE = 1.1;

/** Times the taps at new tables on other servers, for as long as a sitting may take to open. */
async function tapsElsewhere(standIn: StandIn, meanwhile = (): void => {}): Promise<number[]> {
  const groups = await Promise.all(
    range(OTHER_SERVERS).map(() => dealt(standIn, 2, 'rules:draw set:9 clock:slow thread:False')),
  );
  const endsAt = Date.now() + WITHIN_MS;
  const taps: Tap[] = [];
  meanwhile();
  await Promise.all(
    groups.map((group) => playRound(group, taps, () => Date.now() > endsAt, 'buttons')),
  );
  return timesOf(taps, 'buttonsMs');
}

/** Has everyone press `Ready` when they are called, and notes when each was called and dealt. */
function followCalls(standIn: StandIn, channel: Channel, people: readonly User[]) {
  const [called, dealtAt] = [new Map<User, number>(), new Map<User, number>()];
  const stop = standIn.onMessage((message) => {
    if (!standIn.threadsOf(channel).includes(message.channel)) return;
    const reader = message.ephemeral && offered(message, 'refresh')[0] && message.origin?.user;
    if (reader && message.attachments.length > 0 && !dealtAt.has(reader))
      dealtAt.set(reader, Date.now());
    const [ready] = offered(message, 'sit');
    for (const user of people) {
      if (!ready || called.has(user) || !message.notified.includes(user.id)) continue;
      called.set(user, Date.now());
      setTimeout(() => user.press(message, ready, { stale: true }), REACTION_MS);
    }
  });
  return { called, dealtAt, stop };
}

/** A full tournament of singles, begun before any thread has been made, which is the slowest case. */
export async function tournament(options: RigOptions): Promise<void> {
  console.log(`\nThe first sitting of ${ENTRANTS} entrants`);
  const { standIn, close } = await startRig(options);
  const club = new Group(standIn, ENTRANTS);
  const { host, channel, people } = club;
  const press = (user: User, action: string): void => {
    const message = club.find(user, 'begin');
    if (message) user.press(message, offered(message, action)[0] ?? action);
  };
  const before = await tapsElsewhere(standIn);

  host.command(channel, '/domino tournament format:singles');
  await club.until(() => club.find(host, 'begin'));
  for (const user of people) press(user, 'enter');
  await sleep(SETTLE_MS);
  const { called, dealtAt, stop } = followCalls(standIn, channel, people);
  let [begunAt, limited] = [0, 0];
  const during = await tapsElsewhere(standIn, () => {
    standIn.onRequest(({ status }) => {
      if (status === 429) limited++;
    });
    begunAt = Date.now();
    press(host, 'begin');
  });
  stop();
  report('Calls that met a rate limit', limited);
  const lastOf = (times: Map<User, number>): number =>
    worst(people.map((user) => (times.get(user) ?? Infinity) - begunAt));
  report('The last entrant is called to their table, ms', lastOf(called), { most: WITHIN_MS });
  report('The last holds their tiles, ms', lastOf(dealtAt), { most: WITHIN_MS });

  const all = standIn.world.tokens.all();
  const missed = all.filter(({ state }) => state === 'failed').length;
  report(`First responses missed, of ${all.length}`, missed, { most: 0 });
  for (const [name, share] of Object.entries({ median: 0.5, '95th percentile': 0.95 })) {
    const [quiet, busy] = [quantile(before, share), quantile(during, share)];
    report(`A tap elsewhere, ${name} of ${before.length} before, ms`, quiet);
    report(`The same of ${during.length} meanwhile, ms`, busy);
    report('Meanwhile against before', busy / quiet, { most: NOISE });
  }
  for (const line of await close()) console.log(line);
}
