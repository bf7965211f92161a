import { MINUTE_MS } from '../../src/base/clock.ts';
import { range } from '../../src/base/list.ts';
import { withSummary } from '../../src/features/daily/model/board.ts';
import { NO_ZONE, numberAt } from '../../src/features/daily/model/calendar.ts';
import { dayOf } from '../../src/features/daily/model/days.ts';
import { puzzleOf } from '../../src/features/daily/model/puzzles.ts';
import { type DailyStore, dailyStore, summaryJob } from '../../src/features/daily/store.ts';
import { jobStore } from '../../src/platform/jobs/store.ts';
import {
  type Channel,
  ClientRefusal,
  type Message,
  type User,
} from '../../src/playground/index.ts';
import { parseId } from '../support/custom-id.ts';
import { buttonsFor, has } from './buttons.ts';
import type { Scene } from './scene.ts';

const PEOPLE = 4;
/** How far they follow `Earlier puzzle`. */
const DAYS_BACK = 1;
const GLANCES = 12;

/** The bot may have been removed from the server meanwhile. */
function unlessRefused(act: () => unknown) {
  try {
    act();
  } catch (error) {
    if (!(error instanceof ClientRefusal)) throw error;
  }
}

/** People who press anything on the daily puzzle, in a server that is owed yesterday's summary. */
export class Puzzlers {
  readonly #scene: Scene;
  readonly #store: DailyStore;
  readonly #channel: Channel;
  readonly #scopeId: string;
  readonly #users: User[];
  readonly #number: number;
  /** By user: whether each verdict that they were shown on their first try was a win. */
  readonly #told = new Map<string, Set<boolean>>();
  /** Each summary's invitation, by its message's id. */
  readonly #summaries = new Map<string, string | undefined>();

  static async arrive(scene: Scene) {
    const puzzlers = new Puzzlers(scene);
    await puzzlers.#prepare();
    return puzzlers;
  }

  private constructor(scene: Scene) {
    const { standIn, timeline, database } = scene;
    const guild = scene.guilds[0]!;
    this.#scene = scene;
    this.#store = dailyStore(database);
    this.#scopeId = guild.id;
    this.#channel = standIn.addChannel({ guild });
    this.#users = range(PEOPLE).map((index) => standIn.addUser({ name: `Puzzler${index}` }));
    this.#number = numberAt(NO_ZONE, timeline.now());
    standIn.onMessage((message) => message.channel.id === this.#channel.id && this.#read(message));
  }

  async #prepare() {
    const { timeline, luck, database, standIn } = this.#scene;
    const yesterday = this.#number - 1;
    // Making one takes turns of the real event loop, which no seed could repeat.
    for (const back of range(DAYS_BACK + 1)) await puzzleOf(this.#number - back);
    await this.#store.changeBoard(this.#scopeId, (board) => ({
      ...board,
      recent: [{ number: yesterday, won: true, tried: 1, solved: 1, named: [] }],
      summary: { channelId: this.#channel.id, locale: 'en-US', next: yesterday },
    }));
    const dueAt = timeline.now() + luck.between(0, MINUTE_MS);
    await jobStore(database).schedule(summaryJob(this.#scopeId, yesterday), dueAt);
    // A zone behind UTC, so today's puzzle stays open.
    const manager = standIn.addUser({ name: 'Timekeeper', permissions: ['ManageGuild'] });
    timeline.after(MINUTE_MS / 2, () =>
      unlessRefused(() => manager.command(this.#channel, '/domino-admin time-zone zone:Honolulu')),
    );
    for (const user of this.#users) {
      for (const _ of range(GLANCES))
        timeline.after(luck.between(0, MINUTE_MS), () => this.#glance(user));
    }
  }

  #glance(user: User) {
    const { luck, timeline } = this.#scene;
    if (numberAt(NO_ZONE, timeline.now()) !== this.#number) return;
    const screen = user.sees(this.#channel).findLast((message) => message.buttons.length > 1);
    const ids = buttonsFor(
      screen,
      'daily-move',
      'daily-answer',
      'daily-why',
      'daily-rules',
      'daily-proof',
      'daily-share',
    ).filter((id) => Number(parseId(id).args[0]) >= this.#number - DAYS_BACK);
    unlessRefused(() => {
      if (!screen || ids.length === 0 || luck.odds(0.1))
        user.command(this.#channel, '/domino daily');
      else for (const _ of range(luck.between(1, 2))) user.press(screen, luck.pick(ids));
    });
  }

  #read(message: Message) {
    const { content, ephemeral, origin, id } = message;
    if (!origin) this.#summaries.set(id, /Puzzle #\d+ is open/.exec(content)?.[0]);
    if (!ephemeral || !has(message, 'daily-share')) return;
    const told = this.#told.get(origin!.user.id) ?? new Set();
    this.#told.set(origin!.user.id, told.add(content.includes('Solved at the first try')));
  }

  /** Compares the store with what they were told, and turns the summary off. */
  async leave() {
    const { check, count } = this.#scene;
    const attempts = [];
    for (const { id, name } of this.#users) {
      const attempt = dayOf(await this.#store.progress(this.#scopeId, id), this.#number);
      for (const won of this.#told.get(id) ?? [])
        check(attempt?.won === won, 'a first try stands', () => name);
      if (attempt) attempts.push(attempt);
    }
    const { tried = 0, solved = 0 } =
      dayOf(await this.#store.board(this.#scopeId), this.#number) ?? {};
    check(
      tried === attempts.length && solved === attempts.filter(({ won }) => won).length,
      'a first try counts once',
      () => `${solved} of ${tried}`,
    );
    const titles = [...this.#summaries.values()].filter(Boolean);
    check(new Set(titles).size === titles.length, 'a day is summed up once', () => `${titles}`);
    count('first tries at the daily puzzle', tried);
    count('daily summaries', this.#summaries.size);
    await this.#store.changeBoard(this.#scopeId, (board) => withSummary(board, undefined));
  }
}
