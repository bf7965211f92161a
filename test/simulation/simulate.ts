import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../../src/base/clock.ts';
import { lapseMs } from '../../src/features/challenge/model/challenges.ts';
import type { Change } from '../../src/platform/store/database.ts';
import { Records } from '../../src/records/records.ts';
import { wakeAt } from '../../src/table/model/timers.ts';
import { Calls } from './audit/calls.ts';
import { Commits } from './audit/commits.ts';
import { watchAnnouncements } from './audit/fairness.ts';
import { checkLadders, checkSoloGames } from './audit/ladders.ts';
import { checkAllExpires, checkNothingIsLeft, checkRecords } from './audit/leftovers.ts';
import { watchMentions } from './audit/mentions.ts';
import { Messages } from './audit/messages.ts';
import { watchSecrets } from './audit/secrets.ts';
import { watchWelcomes } from './audit/welcomes.ts';
import { watchChats } from './chats.ts';
import { Fleet } from './fleet.ts';
import { Mischief } from './mischief.ts';
import { Newcomers } from './newcomers.ts';
import { Party } from './party.ts';
import { Puzzlers } from './puzzlers.ts';
import { type Scene, sceneOf } from './scene.ts';
import { Soloist } from './soloist.ts';

const PARTIES_AT_ONCE = 12;
/** The shortest outage that the bot is sure to notice. */
const NOTICED_MS = 6 * SECOND_MS;

/** One run: play under faults, then in calm, and then with everybody gone until no table is left. */
class Run {
  readonly #scene: Scene;
  readonly #records: Records;
  readonly #commits: Commits;
  readonly #messages: Messages;
  readonly #fleet: Fleet;
  readonly #soloists: Soloist[];
  readonly #newcomers: Newcomers;
  #parties: Party[] = [];
  #servedAt: number;

  constructor(scene: Scene) {
    this.#scene = scene;
    this.#records = new Records(scene.database, scene.timeline);
    this.#commits = new Commits(scene);
    this.#messages = new Messages(scene, this.#records);
    watchSecrets(scene, this.#commits);
    watchAnnouncements(scene);
    watchChats(scene);
    watchWelcomes(scene);
    this.#newcomers = new Newcomers(scene);
    const readers = [this.#commits.written, watchMentions(scene)];
    const written = (changes: readonly Change[]) => {
      for (const read of readers) read(changes);
    };
    const watcher = { ...new Calls(scene), written };
    this.#fleet = new Fleet(scene, watcher, scene.luck.between(1, 2));
    this.#soloists = ['Sol', 'Uma'].map((name) => new Soloist(scene, name, this.#commits.intend));
    this.#servedAt = scene.timeline.now();
  }

  async playUnderFaults(matches: number) {
    const { luck, tally, timeline } = this.#scene;
    const mischief = new Mischief(this.#scene, this.#fleet, () =>
      this.#parties.map(({ channel }) => channel),
    );
    const deadline = timeline.now() + DAY_MS;
    mischief.start();
    while ((tally.matches ?? 0) < matches) {
      this.#scene.check(timeline.now() < deadline, 'matches get dealt', () => '');
      this.#parties = this.#parties.filter((party) => !party.isOver);
      if (this.#parties.length < PARTIES_AT_ONCE)
        this.#parties.push(new Party(this.#scene, this.#commits.intend));
      await this.#second();
      await this.#compare();
      if (luck.odds(0.001)) await this.#night(luck.between(16 * MINUTE_MS, 2 * HOUR_MS));
    }
    mischief.stop();
  }

  async playInCalm() {
    const { timeline } = this.#scene;
    const calmFrom = timeline.now();
    for (const party of this.#parties) party.matchesWanted = party.results.size + 1;
    const plays = (party: Party) =>
      !party.isOver && (party.isFullLength || timeline.now() < calmFrom + 3 * MINUTE_MS);
    while (this.#parties.some(plays)) {
      await this.#second();
      if (timeline.now() > calmFrom + 30 * SECOND_MS) await this.#compare();
    }
  }

  async windDown() {
    const { timeline, check } = this.#scene;
    const deadline = timeline.now() + 30 * DAY_MS;
    for (const party of this.#parties) party.matchesWanted = 0;
    for (const soloist of this.#soloists) soloist.hasGone = true;
    this.#newcomers.leave();
    await timeline.run(MINUTE_MS);
    for (let live = this.#commits.live; live.length > 0; live = this.#commits.live) {
      // An ended table is kept while its result is owed.
      const late = live.find(
        (table) =>
          timeline.now() > Math.min(deadline, wakeAt(table) + (table.ended ? DAY_MS : MINUTE_MS)),
      );
      check(!late, 'every table ends or moves on', () => `${late?.id}`);
      await this.#compare();
      this.#skipIdleTime(deadline);
      await this.#second();
    }
    await timeline.run(30 * SECOND_MS);
    // An unanswered slow challenge outlasts every table.
    timeline.leapTo(timeline.now() + lapseMs('slow'));
    await timeline.run(30 * SECOND_MS);
  }

  async closeTheBooks() {
    const tables = [...this.#commits.stories.values()].map(({ table }) => table);
    await checkNothingIsLeft(this.#scene);
    await checkRecords(this.#scene, this.#records, tables);
    await checkLadders(this.#scene, tables);
    for (const table of tables.filter(({ solo }) => !solo))
      await this.#messages.checkEnded(table, this.#commits.sent.get(table.id)!);
    await checkAllExpires(this.#scene);
    await this.#scene.timeline.run(0);
  }

  async #second() {
    const { timeline, weather } = this.#scene;
    const before = timeline.now();
    let served = false;
    for (let part = 0; part < 4; part++) {
      await timeline.run(SECOND_MS / 4);
      served ||= this.#fleet.isServing && weather.store === 'up';
    }
    if (served) this.#servedAt = timeline.now();
    else if (before - this.#servedAt > NOTICED_MS) this.#commits.downMs += SECOND_MS;
  }

  /** Everybody is away for longer than a token lives. */
  async #night(ms: number) {
    const { timeline } = this.#scene;
    const morning = timeline.now() + ms;
    for (const one of [...this.#parties, ...this.#soloists, this.#newcomers]) one.asleep = true;
    await timeline.run(30 * SECOND_MS);
    while (timeline.now() < morning) {
      this.#skipIdleTime(morning);
      await this.#second();
    }
    for (const party of this.#parties) party.wake();
    for (const one of [...this.#soloists, this.#newcomers]) one.asleep = false;
  }

  #skipIdleTime(until: number) {
    const { timeline, inFlight } = this.#scene;
    const next = Math.min(
      until,
      ...this.#commits.live
        .map(wakeAt)
        .map((at) =>
          Math.max(at, timeline.now() + (at < timeline.now() - MINUTE_MS ? MINUTE_MS : 0)),
        ),
    );
    if (inFlight === 0 && next > timeline.now() + 5 * SECOND_MS) timeline.leapTo(next - SECOND_MS);
  }

  async #compare() {
    checkSoloGames(this.#scene, this.#commits.live);
    if (this.#scene.inFlight > 0) return;
    for (const table of this.#commits.live) {
      const { owed, sent } = this.#commits;
      if (!table.ended && !owed.has(table.id))
        await this.#messages.checkLive(table, sent.get(table.id)!);
    }
  }
}

interface Options {
  /** Faults stop when this many matches have been dealt. */
  readonly matches?: number;
  /** The share of parties that play a match of real length. */
  readonly fullLength?: number;
  readonly trace?: (line: string) => void;
}

/** Runs one seed and gives its counts. The same seed always runs the same way. */
export async function simulate(
  seed: number,
  { matches = 50, fullLength = 0.01, trace }: Options = {},
) {
  const scene = sceneOf(seed, fullLength);
  const start = scene.timeline.now();
  scene.trace =
    trace && ((line) => trace(`${((scene.timeline.now() - start) / 1000).toFixed(3)} ${line}`));
  try {
    const puzzlers = await Puzzlers.arrive(scene);
    const run = new Run(scene);
    await run.playUnderFaults(matches);
    scene.trace?.('Faults stop');
    await run.playInCalm();
    await run.windDown();
    await puzzlers.leave();
    await run.closeTheBooks();
  } catch (cause) {
    const replay = `npm run simulate -- --seed ${seed} --batch ${matches}${fullLength === 1 ? ' --full' : ''} --trace`;
    throw new Error(`Seed ${seed}: ${(cause as Error).message}\nReplay it with: ${replay}`, {
      cause,
    });
  }
  scene.count('steps', scene.timeline.steps);
  return scene.tally;
}
