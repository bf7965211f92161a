import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../../../src/base/clock.ts';
import { range } from '../../../src/base/list.ts';
import { partitionOf } from '../../../src/base/scope.ts';
import { storedTournament } from '../../../src/features/tournament/store.ts';
import type { Change } from '../../../src/platform/store/database.ts';
import type { Message } from '../../../src/playground/index.ts';
import { Records } from '../../../src/records/records.ts';
import { storesOn } from '../../support/in-memory.ts';
import { Calls } from '../audit/calls.ts';
import { Commits } from '../audit/commits.ts';
import {
  checkAllExpires,
  checkNothingIsLeft,
  checkRecords,
  isExpiryJob,
} from '../audit/leftovers.ts';
import { watchSecrets } from '../audit/secrets.ts';
import { Fleet } from '../fleet.ts';
import { Mischief } from '../mischief.ts';
import { type Scene, sceneOf } from '../scene.ts';
import { Evening } from './evening.ts';
import { checkEnding, checkResults } from './outcome.ts';
import { type Step, TournamentWrites } from './writes.ts';

/** Longer than any evening here takes, with a forgotten pause and every clock running out. */
const LONGEST_MS = 6 * HOUR_MS;
const FAULTS_MS = 30 * MINUTE_MS;
/** The steps that a tournament takes once get more of the crashes. */
const CRASH_ODDS: Partial<Record<Step, number>> = {
  announced: 0.3,
  'entry changed': 0.025,
  moved: 0.3,
  'settings changed': 0.3,
  'check-in opened': 0.5,
  ended: 0.3,
};

/** Some tournaments side by side under faults, and then time until nothing more is owed. */
class Run {
  readonly #scene: Scene;
  readonly #commits: Commits;
  readonly #writes: TournamentWrites;
  readonly #fleet: Fleet;
  /** The channel of each message that has told how a tournament ended. */
  readonly #endings = new Map<string, string>();
  #evenings: Evening[] = [];
  #isCalm = false;

  constructor(scene: Scene) {
    this.#scene = scene;
    this.#commits = new Commits(scene);
    this.#writes = new TournamentWrites(scene, (step) => this.#crashAfter(step));
    watchSecrets(scene, this.#commits);
    scene.standIn.onMessage(({ id, content, channel }) => {
      if (/Champion: |No champion|was cancelled/.test(content)) this.#endings.set(id, channel.id);
    });
    const written = (changes: readonly Change[]) => {
      this.#commits.written(changes);
      this.#writes.written(changes);
    };
    this.#fleet = new Fleet(scene, { ...new Calls(scene), written }, scene.luck.between(1, 2));
  }

  #crashAfter(step: Step) {
    const { luck, count } = this.#scene;
    if (this.#isCalm || !luck.odds(CRASH_ODDS[step] ?? 0.1)) return;
    count(`crashes after: ${step}`);
    for (const process of this.#fleet.processes) process.crash();
  }

  async play(tournaments: number) {
    const { timeline, check } = this.#scene;
    const deadline = timeline.now() + LONGEST_MS;
    this.#evenings = range(tournaments).map(() => new Evening(this.#scene, this.#commits.intend));
    const mischief = new Mischief(this.#scene, this.#fleet, () => this.#targets());
    const calmAt = timeline.now() + FAULTS_MS;
    const calm = () => {
      mischief.stop();
      this.#isCalm = true;
    };
    mischief.start();
    timeline.after(FAULTS_MS, calm);
    while (this.#evenings.some(({ isOver }) => !isOver)) {
      check(timeline.now() < deadline, 'every tournament ends', () => '');
      this.#writes.checkProgress(calmAt);
      await timeline.run(5 * SECOND_MS);
      for (const evening of this.#evenings)
        evening.isOver ||= this.#writes.in(evening.channel.id).some(({ ended }) => ended);
    }
    calm();
    await timeline.run(10 * MINUTE_MS);
  }

  /** Mostly threads. Mishaps that strike a tournament's own channel would end too many. */
  #targets() {
    const { luck } = this.#scene;
    const live = this.#evenings.filter(({ isOver }) => !isOver);
    const announced = live.filter(({ channel }) => this.#writes.in(channel.id).length > 0);
    if (luck.odds(0.03)) return announced.map(({ channel }) => channel);
    return luck.odds(0.3) ? live.flatMap(({ threads }) => threads) : [];
  }

  checkChannels() {
    const { count, deleted } = this.#scene;
    for (const { channel, organiser } of this.#evenings) {
      const [tournament, next] = this.#writes.in(channel.id);
      const { cancelled } = tournament!.ended!;
      count('tournaments');
      count(cancelled ? `cancelled: ${cancelled}` : 'played to the end');
      if (channel.deleted || cancelled === 'channel-gone') continue;
      const isOwn = ({ ephemeral, buttons }: Message) =>
        !ephemeral && !buttons.some(({ custom_id }) => next && custom_id?.includes(next.id));
      if ([...deleted].some((id) => this.#endings.get(id) === channel.id))
        count('endings that a moderator deleted');
      else checkEnding(this.#scene, tournament!, organiser.sees(channel).filter(isOwn));
    }
  }

  /** Leaps from job to job, through the empty weeks of a tournament that repeats. */
  async windDown() {
    const { timeline, database, guilds, check } = this.#scene;
    const deadline = timeline.now() + 30 * DAY_MS;
    for (;;) {
      const jobs = await Promise.all(
        guilds.map(({ id }) => database.range(partitionOf(id), 'jobs', { limit: 100 })),
      );
      const [first] = jobs
        .flat()
        .filter(({ member }) => !isExpiryJob(member))
        .sort((a, b) => a.score - b.score);
      if (!first) return;
      check(timeline.now() < deadline, 'nothing is owed for ever', () => first.member);
      timeline.leapTo(first.score - SECOND_MS);
      await timeline.run(20 * SECOND_MS);
    }
  }

  async closeTheBooks() {
    const { database, timeline, check } = this.#scene;
    const records = new Records(database, timeline);
    const tables = [...this.#commits.stories.values()].map(({ table }) => table);
    for (const tournament of this.#writes.latest.values()) {
      const stored = await storedTournament.load(database, tournament);
      const isShelved = tournament.ended?.cancelled ? !stored : stored?.phase === 'archived';
      check(isShelved, 'only a finished tournament is kept', () => tournament.id);
      checkResults(this.#scene, tournament, tables);
    }
    const recorded = await Promise.all(tables.map(({ scopeId, id }) => records.match(scopeId, id)));
    const standing = tables.filter((_, index) => !recorded[index]?.voided);
    await checkRecords({ ...this.#scene, count() {} }, records, standing);
    await checkNothingIsLeft(this.#scene);
    await checkAllExpires(this.#scene);
    await timeline.run(0);
  }
}

/** Runs one seed and gives its counts. It throws at the first broken promise. */
export async function simulateTournaments(
  seed: number,
  tournaments: number,
  trace?: (line: string) => void,
) {
  const scene = sceneOf(seed, 0);
  const start = scene.timeline.now();
  scene.trace =
    trace && ((line) => trace(`${((scene.timeline.now() - start) / 1000).toFixed(3)} ${line}`));
  // Small hands, so that many matches fit in a run.
  for (const { id } of scene.guilds) {
    await storesOn(scene.database).settingsStore.change(id, (settings) => ({
      ...settings,
      preset: 'block',
      house: { hand: 3 },
    }));
  }
  try {
    const run = new Run(scene);
    await run.play(tournaments);
    run.checkChannels();
    await run.windDown();
    await run.closeTheBooks();
  } catch (cause) {
    const replay = `npm run simulate -- --tournaments 1 --seed ${seed} --batch ${tournaments} --trace`;
    throw new Error(`Seed ${seed}: ${(cause as Error).message}\nReplay it with: ${replay}`, {
      cause,
    });
  }
  return scene.tally;
}
