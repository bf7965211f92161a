import { SECOND_MS } from '../../src/base/clock.ts';
import { at, range } from '../../src/base/list.ts';
import { ClientRefusal } from '../../src/playground/index.ts';
import { pick } from '../../test/support/games.ts';
import { commandsAt, controlsAt, type Deed, explorer, GAMES } from '../deeds.ts';
import type { Group } from '../latency/group.ts';
import { sized } from '../smoke.ts';
import { matchId, RATED, randomName } from './history.ts';

const STEPS_PER_GAME = sized(200, 10);
const KEYSTROKES = sized(10, 1);
/** These confirmations empty the server's records, so they are pressed last. */
const DESTRUCTIVE = ['forget', 'forget-here', 'season'];

export interface Meter {
  /** Waits until the bot is idle, and gives the CPU time used so far. */
  settledMs(): Promise<number>;
  pass(ms: number): void;
}

/** The CPU times of each command, suggestion and button, by its name. */
export type Times = Map<string, number[]>;

/** What a person might type: part of a name, a date, a number, or something that nothing matches. */
function randomText(random: () => number): string {
  const digits = (bound: number): string => `${1 + Math.floor(random() * bound)}`.padStart(2, '0');
  const name = randomName(random);
  const nonsense = random().toString(36).slice(2, 8);
  return pick(
    [name.slice(0, 3), name, `${digits(12)}-${digits(28)}`, digits(99), nonsense],
    random,
  );
}

function* deedsOf(group: Group, matches: number, random: () => number): Generator<Deed> {
  const { host, people, channel } = group;
  const typing = (name: string, options: string): Deed => ({
    name,
    perform: () => host.command(channel, `${name} ${options}`),
  });
  const pressing = (name: string): Deed[] =>
    controlsAt(group, random)
      .filter((deed) => deed.name === name)
      .slice(0, 1);

  for (const game of GAMES) {
    const nextDeed = explorer(group, game, random, new Set(), DESTRUCTIVE);
    for (const _ of range(STEPS_PER_GAME)) yield nextDeed();
  }
  for (const _ of range(KEYSTROKES)) {
    yield* commandsAt(group, () => randomText(random)).filter(({ name }) => name.endsWith(':'));
    yield typing(
      '/domino-admin void',
      `match:${matchId(matches - 1 - Math.floor(random() * Math.min(matches, RATED)))}`,
    );
    yield* pressing('void');
    yield {
      ...typing('/domino stats', `player:${at(people, 1).id}`),
      name: '/domino stats player',
    };
    yield* pressing('versus');
    for (const name of ['unlist', 'relist'])
      yield typing(`/domino-admin ${name}`, `player:${at(people, 1).id}`);
  }
  yield typing('/domino forget-me', '');
  yield* pressing('forget');
  yield typing('/domino-admin new-season', '');
  yield* pressing('season');
}

/** Does everything on one server, one deed at a time. A deed's time includes the jobs that it owes. */
export async function timeDeeds(
  group: Group,
  matches: number,
  meter: Meter,
  random: () => number,
): Promise<Times> {
  const times: Times = new Map();
  for (const { name, perform } of deedsOf(group, matches, random)) {
    const before = await meter.settledMs();
    try {
      await perform().answered;
    } catch (error) {
      if (error instanceof ClientRefusal) continue;
      throw error;
    }
    times.set(name, [...(times.get(name) ?? []), (await meter.settledMs()) - before]);
    meter.pass(2 * SECOND_MS);
    await meter.settledMs();
  }
  return times;
}
