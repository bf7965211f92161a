import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND_MS } from '../../src/base/clock.ts';
import { at, range } from '../../src/base/list.ts';
import type { Channel, StandIn, User } from '../../src/playground/index.ts';
import { report } from '../report.ts';
import { type RigOptions, startRig } from '../rig.ts';
import { sized } from '../smoke.ts';
import { mean, worst } from '../statistics.ts';
import { Group, movesOn, offered } from './group.ts';
import { dealt, playRound, type Tap, timesOf } from './tap.ts';

const ENTRANTS = sized(64, 4);
const WITHIN_MS = sized(30 * SECOND_MS, 3 * SECOND_MS);
const OTHER_SERVERS = sized(8, 1);
/** From being mentioned to pressing `Ready`. */
const REACTION_MS = SECOND_MS;
/** For what follows the sign-up to be sent. */
const SETTLE_MS = sized(8 * SECOND_MS, SECOND_MS);
/** How often each entrant looks for a move to make. */
const MOVE_MS = 6 * SECOND_MS;
/** The allowance is about 30 ms a tap. */
const NO_SLOWER = 1.1;

/**
 * Plays at new tables on other servers for as long as a sitting may take to open. It gives the mean
 * tap against the mean delay injected into those taps, which takes out Discord's random share.
 */
async function tapsElsewhere(standIn: StandIn, when: string, meanwhile = (): void => {}) {
  const groups = await Promise.all(
    range(OTHER_SERVERS).map(() => dealt(standIn, 2, 'rules:draw set:9 clock:slow thread:False')),
  );
  const endsAt = Date.now() + WITHIN_MS;
  const [taps, delays]: [Tap[], number[]] = [[], []];
  const stop = standIn.onRequest(({ route, params, delayMs }) => {
    const place =
      route === 'callback' && standIn.world.tokens.find(params[1] ?? '')?.action.channel;
    if (groups.some(({ channel }) => channel === place)) delays.push(delayMs);
  });
  meanwhile();
  await Promise.all(
    groups.map((group) => playRound(group, taps, () => Date.now() > endsAt, 'buttons')),
  );
  stop();
  const times = timesOf(taps, 'buttonsMs');
  report(`A tap on another server ${when}, mean of ${times.length}, ms`, mean(times));
  report('The same at worst, ms', worst(times));
  report('The mean, in plain calls', mean(times) / mean(delays));
  return mean(times) / mean(delays);
}

/** Makes the first move that someone's hand offers, if it offers one. */
function move(user: User, thread: Channel): void {
  const hand = user.sees(thread).findLast((message) => movesOn(message).length > 0);
  if (hand) user.press(hand, at(movesOn(hand), 0));
}

/** Has everyone press `Ready` when called and then play, and notes when each was called and dealt. */
function followCalls(standIn: StandIn, channel: Channel, people: readonly User[]) {
  const [called, dealtAt] = [new Map<User, number>(), new Map<User, number>()];
  const playing: NodeJS.Timeout[] = [];
  const unwatch = standIn.onMessage((message) => {
    if (!standIn.threadsOf(channel).includes(message.channel)) return;
    const reader = message.ephemeral && offered(message, 'refresh')[0] && message.origin?.user;
    if (reader && message.attachments.length > 0 && !dealtAt.has(reader)) {
      dealtAt.set(reader, Date.now());
      playing.push(setInterval(() => move(reader, message.channel), MOVE_MS));
    }
    const [ready] = offered(message, 'sit');
    for (const user of people) {
      if (!ready || called.has(user) || !message.notified.includes(user.id)) continue;
      called.set(user, Date.now());
      setTimeout(() => user.press(message, ready, { stale: true }), REACTION_MS);
    }
  });
  const stop = (): void => {
    unwatch();
    playing.forEach(clearInterval);
  };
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
  const before = await tapsElsewhere(standIn, 'before');

  host.command(channel, '/domino tournament format:singles');
  await club.until(() => club.find(host, 'begin'));
  for (const user of people) press(user, 'enter');
  await sleep(SETTLE_MS);
  const { called, dealtAt, stop } = followCalls(standIn, channel, people);
  let [begunAt, limited] = [0, 0];
  const during = await tapsElsewhere(standIn, 'meanwhile', () => {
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
  report('Taps on other servers, meanwhile against before', during / before, { most: NO_SLOWER });
  for (const line of await close()) console.log(line);
}
