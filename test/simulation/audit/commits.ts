import { MINUTE_MS } from '../../../src/base/clock.ts';
import { tilesInPlay } from '../../../src/engine/deal/hand-size.ts';
import type { Match } from '../../../src/engine/match.ts';
import type { SentMessages } from '../../../src/platform/delivery/sent-messages.ts';
import type { Change } from '../../../src/platform/store/database.ts';
import { isHuman, type Table } from '../../../src/table/model/table.ts';
import { TURN_MS } from '../../../src/table/model/timers.ts';
import type { Intent } from '../player.ts';
import { Lines } from '../queues.ts';
import type { Scene } from '../scene.ts';
import { checkFairness, checkFirstLeaver, checkResignations, isAutoPlayed } from './fairness.ts';

/** All that the store has ever held for one table. */
export interface Story {
  table: Table;
  removed: boolean;
  firstLeaver?: number;
  /** By round: the tiles laid, in order, and those that each seat has held, and whose seat it was. */
  readonly rounds: {
    board: string[];
    held: Set<string>[];
    owners: (string | undefined)[];
    over: boolean;
  }[];
  readonly requests: Set<string>;
  /** When the present turn began, and how long the bot had been down by then. */
  turn: { at: number; downMs: number };
}

const movesOf = (match: Match | null) => match?.log.flatMap((round) => round.moves) ?? [];

/** Checks each write to a table against the one before it. */
export class Commits {
  readonly stories = new Map<string, Story>();
  /** Delivery's latest record of each table, and the tables that it still owes something. */
  readonly sent = new Map<string, SentMessages>();
  readonly owed = new Set<string>();
  /** How long the bot has certainly been out of reach, in all. */
  downMs = 0;
  readonly #scene: Scene;
  readonly #lines: Lines;
  readonly #intents = new Set<Intent>();

  constructor(scene: Scene) {
    this.#scene = scene;
    this.#lines = new Lines(scene);
  }

  get live() {
    return [...this.stories.values()].filter((story) => !story.removed).map(({ table }) => table);
  }

  intend = (intent: Intent) => {
    this.#intents.add(intent);
    // A press names its position, so it still counts when a gateway replays it minutes later.
    const minutes = intent.position ? 15 : 2;
    this.#scene.timeline.after(minutes * MINUTE_MS, () => this.#intents.delete(intent));
  };

  written = (changes: readonly Change[]) => {
    for (const change of changes) {
      if (!('key' in change)) continue;
      const [, kind = '', id = ''] = change.key.split(':');
      const value =
        change.kind === 'put' && ['table', 'messages'].includes(kind) && JSON.parse(change.value);
      if (kind === 'table' && value) this.#saved(value);
      else if (kind === 'table') this.#removed(this.stories.get(id));
      else if (kind === 'owed') this.owed[change.kind === 'put' ? 'add' : 'delete'](id);
      else if (kind === 'messages' && value) {
        this.#scene.trace?.(
          `Messages of ${id} saved: ${change.value.replace(/"value":"[\w-]{40,}"/g, '"value":"…"')}`,
        );
        this.sent.set(id, value);
      }
    }
  };

  #removed(story: Story | undefined) {
    if (!story) return;
    this.#scene.trace?.(`Table ${story.table.id} is removed`);
    this.#scene.check(
      story.table.ended,
      'only a table that ended is removed',
      () => story.table.id,
    );
    story.removed = true;
  }

  #saved(table: Table) {
    const { check, timeline, trace } = this.#scene;
    const { id, channelId, step, edition, ended, timer } = table;
    trace?.(`Table ${id} saved: ${JSON.stringify({ channelId, step, edition, ended, timer })}`);
    const turn = { at: timeline.now(), downMs: this.downMs };
    const story: Story = this.stories.get(id) ?? {
      table,
      removed: false,
      rounds: [],
      requests: new Set(),
      turn,
    };
    const before = story.table;
    this.stories.set(id, story);
    story.table = table;
    this.#lines.saved(table);
    check(!story.removed && (ended || !before.ended), 'a table ends once', () => id);
    check(step >= before.step && edition >= before.edition, 'acknowledged moves stand', () => id);
    // A rematch against computers is dealt as it opens.
    if (table === before && table.match) {
      this.#scene.count(table.solo ? 'solo games' : 'matches');
      this.#conserved(story, table.match);
    }
    if (edition === before.edition) return;

    const request = table.handled.at(-1);
    if (request && table.handled.join() !== before.handled.join()) {
      check(!story.requests.has(request), 'nothing is applied twice', () => `${request} at ${id}`);
      story.requests.add(request);
    }
    if (!table.match) return;
    if (!before.match) this.#scene.count('matches');
    this.#conserved(story, table.match);
    checkFairness(this.#scene, before, table);
    checkFirstLeaver(this.#scene, story, before);
    checkResignations(this.#scene, before, table);
    this.#moved(story, before);
    if (step !== before.step) story.turn = turn;
  }

  #conserved({ table, rounds }: Story, { rules, round }: Match) {
    const board = round.board.map(({ tile }) => tile);
    const tiles = [...board, ...round.hands.flat(), ...round.boneyard];
    const all = tilesInPlay(rules, round.number);
    const there = new Set(tiles);
    const whole = there.size === tiles.length && all.every((tile) => there.has(tile));
    this.#scene.check(whole, 'tiles are conserved', () => `${table.id} has ${tiles}`);
    const held = round.hands.map(
      (hand, seat) => new Set([...(rounds[round.number - 1]?.held[seat] ?? []), ...hand]),
    );
    // A block takes a seat away while its owner's hand may be on its way.
    const owners = table.seats.map(
      ({ person }, seat) => person?.id ?? rounds[round.number - 1]?.owners[seat],
    );
    rounds[round.number - 1] = { board, held, owners, over: round.result !== null };
  }

  /** A move for someone who is at the table is one that they asked for, or that their clock made. */
  #moved({ table, turn }: Story, before: Table) {
    const { check, timeline, count } = this.#scene;
    const [old, moves] = [movesOf(before.match), movesOf(table.match)];
    const stand = old.every((move, index) => moves[index] === move);
    check(stand, 'acknowledged moves stand', () => `${table.id} had ${old} and has ${moves}`);
    const move = moves[old.length]?.split('@')[0];
    if (!move || !before.match || before.match.round.result) return;
    count('moves');
    const seat = before.seats[before.match.round.turn]!;
    if (!isHuman(seat) || seat.presence !== 'here' || isAutoPlayed(before, table)) return;
    if (table.timedOut !== null) {
      const givenMs = timeline.now() - turn.at - (this.downMs - turn.downMs);
      // The commit that started the clock may have been slow to land.
      const fair = givenMs >= TURN_MS[table.setup.pace] - 3000;
      return check(fair, 'a player gets their whole time', () => `${givenMs} ms at ${table.id}`);
    }
    const fitting = [...this.#intents].filter(
      (intent) =>
        intent.userId === seat.person.id &&
        intent.move === move &&
        (intent.position
          ? intent.position === `${table.id}:${before.step}`
          : intent.channelId === table.channelId),
    );
    const asked = fitting.find((intent) => intent.position) ?? fitting[0];
    check(asked, 'a move is made once, and only if asked for', () => `${move} at ${table.id}`);
    this.#intents.delete(asked!);
  }
}
