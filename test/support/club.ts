import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { expect, onTestFinished } from 'vitest';
import type { BotOptions } from '../../src/bot/bot.ts';
import { type Running, runBot } from '../../src/cli/run.ts';
import { hintFor } from '../../src/computer/review/hint.ts';
import { simpleMove } from '../../src/computer/simple.ts';
import { restApi } from '../../src/platform/delivery/api/rest.ts';
import type { Database } from '../../src/platform/store/database.ts';
import {
  type Interaction,
  type LoggedRequest,
  type Message,
  StandIn,
  serveStandIn,
  type User,
} from '../../src/playground/index.ts';
import { dice } from './games.ts';
import { isRematch, offers, settingsButton } from './lobby.ts';
import { ManualClock } from './manual-clock.ts';
import { openApiErrors, openApiPath } from './openapi.ts';
import { scribe } from './scribe.ts';

export const sceneOf = (message: Message, index = 0) =>
  JSON.parse(message.attachments[index]!.data.toString());

/** A message's text and the alt text of its pictures. */
export const readOut = ({ content, attachments }: Message) =>
  [content, ...attachments.map(({ description }) => description)].join('\n');

export const labels = (message: Message) => message.buttons.map((button) => button.label!);

export const TILE = /^\d+\|\d+(?: \+\d+)?$/;

export const tilesOn = (hand: Message) => labels(hand).filter((label) => TILE.test(label));

export const playableOn = (hand: Message) =>
  hand.buttons
    .filter((button) => !button.disabled && TILE.test(button.label!))
    .map((button) => button.label!);

const hasAction = (message: Message, ...actions: string[]) =>
  message.buttons.some((button) => actions.includes(button.custom_id?.split(':')[0] ?? ''));

export interface ClubOptions {
  redisUrl?: string;
  /** Enables user installs, and puts the app on Ana's account. `standIn.addDm` makes a DM. */
  userInstalls?: boolean;
  /** Discord's time, and the bot's unless `bot` has a clock of its own. */
  clock?: ManualClock;
  /** Decides the deals. */
  seed?: number;
  /** Undefined values restore the real thing. */
  bot?: Partial<BotOptions>;
}

/**
 * A server in the stand-in, with the bot logged in through discord.js and a clock that the test
 * moves. When the test ends, every interaction must have been answered, every payload must have fitted
 * Discord's OpenAPI description, and the bot must have reported no error that the test did not take.
 */
export async function openClub(options: ClubOptions = {}) {
  const clock = options.clock ?? new ManualClock();
  const standIn = new StandIn({
    now: clock.now,
    rateLimits: false,
    userInstalls: options.userInstalls,
  });
  const server = await serveStandIn(standIn);
  const dataDir = await mkdtemp(join(tmpdir(), 'domino-club-'));
  const channel = standIn.addChannel({ name: 'games' });
  const hall = standIn.addChannel({ name: 'hall', guild: standIn.addGuild() });
  const porter = standIn.addUser({ name: 'Porter' });
  const [ana, ben, cleo, dev] = ['Ana', 'Ben', 'Cleo', 'Dev'].map((name) =>
    standIn.addUser({ name }),
  ) as [User, User, User, User];
  const mo = standIn.addUser({ name: 'Mo', permissions: ['ManageGuild', 'ManageMessages'] });
  if (options.userInstalls) ana.install();
  const errors: unknown[] = [];
  const requests: LoggedRequest[] = [];
  standIn.onRequest((request) => requests.push(request));

  const random = dice(options.seed ?? 1);
  const below = (bound: number) => Math.floor(random() * bound);
  const overrides = {
    clock,
    painter: scribe,
    thinker: {
      choose: async (view) => simpleMove(view),
      hint: async (view) => hintFor(view, 1000),
      review: async () => null,
      close: async () => {},
    },
    chance: {
      below,
      hex: (bytes) => Buffer.from(Array.from({ length: bytes }, () => below(256))).toString('hex'),
    },
    report: (error) => errors.push(error),
    ...options.bot,
  } satisfies Partial<BotOptions>;
  const config = {
    token: standIn.token,
    apiUrl: server.apiUrl,
    redisUrl: options.redisUrl,
    dataDir,
    shardCount: 1,
    shardIds: [0],
  };
  const start = async (own: Partial<BotOptions> = {}) => {
    // The global limit is counted in real time, in which a test's minutes pass at once.
    const api = restApi({ ...config, globalLimit: Infinity });
    const given = Object.entries({ api, ...overrides, ...own }).filter(
      ([, value]) => value !== undefined,
    );
    const started = await runBot(config, pino({ level: 'silent' }), Object.fromEntries(given));
    await started.bot.idle();
    return started;
  };
  let running: Running = await start();

  onTestFinished(async () => {
    await running.stop();
    await server.close();
    await rm(dataDir, { recursive: true });
    expect(errors).toEqual([]);
    expect(standIn.unanswered().map(({ action }) => action.data)).toEqual([]);
    expect(
      requests
        .filter(({ code, injected }) => code === 50035 && !injected)
        .map(({ response }) => response),
    ).toEqual([]);
    if (openApiPath) expect(requests.flatMap(openApiErrors)).toEqual([]);
  });

  const club = {
    clock,
    standIn,
    server,
    dataDir,
    channel,
    errors,
    requests,
    ana,
    ben,
    cleo,
    dev,
    mo,

    /** Waits until the bot has heard all that happened, and has done all that follows. */
    async settle() {
      // The gateway keeps events in order, so this one is answered after all earlier ones were heard.
      await porter.autocomplete(hall, '/domino start hand:7').answered;
      await running.bot.idle();
    },

    /** Lets time pass in one leap. */
    async wait(ms: number) {
      clock.advance(ms);
      await running.bot.idle();
    },

    /** Sees an interaction through, in a tenth of a second. */
    async done(interaction: Interaction) {
      await interaction.answered;
      await running.bot.idle();
      await club.wait(100);
      return interaction;
    },

    /** Each of these gives the last new message that it was answered with. */
    type: async (user: User, line: string, where = channel) =>
      (await club.done(user.command(where, line))).replies.at(-1)!,
    userCommand: async (user: User, name: string, target: { id: string }, where = channel) =>
      (await club.done(user.userCommand(where, name, target))).replies.at(-1)!,
    press: async (user: User, message: Message, label: string | RegExp) =>
      (await club.done(user.press(message, label))).replies.at(-1)!,
    pressStale: async (user: User, message: Message, label: string | RegExp) =>
      (await club.done(user.press(message, label, { stale: true }))).replies.at(-1)!,
    /** Presses a message's `More`, and then these in turn. Gives the message as it is by then. */
    async more(user: User, message: Message, ...path: string[]) {
      let shown = message;
      for (const label of ['More', ...path])
        shown = standIn.current((await club.press(user, shown, label)) ?? shown)!;
      return shown;
    },
    /** Types a command that asks first, and confirms it. Gives the rewritten question. */
    async confirm(user: User, line: string, where = channel) {
      const question = await club.type(user, line, where);
      await club.press(user, question, question.buttons[0]!.custom_id!);
      return standIn.current(question)!;
    },
    /** Whatever the answer, it must leave no pick showing. */
    async choose(user: User, message: Message, option: string | RegExp | string[]) {
      const { replies } = await club.done(user.select(message, option));
      expect(message.channel.posts.get(message.id)?.picks ?? []).toEqual([]);
      return replies.at(-1)!;
    },
    /** Opens the `Settings` of a channel's lobby. */
    settings: (user: User, where = channel) =>
      club.press(user, club.table(where), settingsButton(club.table(where))),
    /** Picks this in the lobby's `Settings`, by way of `All games` if need be. Gives any new message. */
    async set(user: User, option: string | RegExp | string[], where = channel) {
      const settings = await club.settings(user, where);
      if (!offers(settings, option)) await club.choose(user, settings, 'all');
      return club.choose(user, settings, option);
    },

    publicIn: (where = channel) =>
      ((where.recipients?.[0] as User) ?? porter)
        .sees(where)
        .filter((message) => message.author.bot && !message.ephemeral),
    /** Every lobby, rematch, table and result in a channel. */
    tablesIn: (where = channel) =>
      club
        .publicIn(where)
        .filter((message) => hasAction(message, 'deal', 'hand', 'rematch') || isRematch(message)),
    table: (where = channel) => club.tablesIn(where).at(-1)!,
    handsOf: (user: User, where = channel) =>
      user
        .sees(where)
        .filter((message) => message.ephemeral && hasAction(message, 'refresh', 'result-more')),
    hand: (user: User, where = channel) => club.handsOf(user, where).at(-1)!,
    isOver: (where = channel) => hasAction(club.table(where), 'rematch'),

    /** The first player opens a table, the others join it, and the host deals. */
    async deal(choices = '', players = [ana, ben], where = channel) {
      const [host, ...guests] = players as [User, ...User[]];
      await club.type(host, `/domino start ${choices}`, where);
      for (const guest of guests) await club.press(guest, club.table(where), 'Join');
      await club.press(host, club.table(where), 'Deal');
    },

    /** The player whose hand offers a move. */
    mover: (players = [ana, ben], where = channel) =>
      players.find((user) => {
        const hand = club.hand(user, where);
        return hand?.buttons.some(
          (button) => !button.disabled && /^(play|lay|draw):/.test(button.custom_id!),
        );
      }),

    /** One move by the buttons of a hand: the first tile that fits, else a draw. */
    async move(user: User, where = channel) {
      const first = () =>
        club
          .hand(user, where)
          .buttons.find(
            (button) => !button.disabled && /^(play|lay|draw):/.test(button.custom_id!),
          )!;
      await club.press(user, club.hand(user, where), first().custom_id!);
      const asking = club
        .hand(user, where)
        ?.buttons.some((button) => button.custom_id!.endsWith(':back'));
      if (asking) await club.press(user, club.hand(user, where), first().custom_id!);
    },

    /** Does whatever the table waits for: a move, the next round, or a computer. */
    async step(
      players = [ana, ben],
      where = channel,
      move = (user: User) => club.move(user, where),
    ) {
      const mover = club.mover(players, where);
      if (mover) return move(mover);
      const next = club
        .table(where)
        .buttons.find((button) => button.custom_id!.startsWith('next:'));
      if (!next) return club.wait(1500);
      for (const user of players) {
        if (hasAction(club.table(where), 'next'))
          await club.press(user, club.table(where), next.custom_id!);
      }
    },

    async playOut(players = [ana, ben], where = channel) {
      for (let steps = 0; !club.isOver(where); steps++) {
        if (steps > 3000) throw new Error(`The table is stuck at: ${club.table(where).content}`);
        await club.step(players, where);
      }
      return club.table(where);
    },

    /** Starts a second process on this database. */
    async second(database: Database) {
      const other = await start({ database });
      onTestFinished(() => other.stop());
      return other;
    },

    /** Stops the bot, lets time pass, and starts another on the same store or on this one. */
    async restart(downMs = 0, bot?: Parameters<typeof start>[0]) {
      await running.stop();
      clock.advance(downMs);
      running = await start(bot);
      await club.settle();
    },
  };
  return club;
}

export type Club = Awaited<ReturnType<typeof openClub>>;

/** A club in which Ana and Ben have just been dealt. */
export async function dealt(choices: string) {
  const club = await openClub();
  await club.deal(choices);
  const mover = club.mover()!;
  const waiter = mover === club.ana ? club.ben : club.ana;
  return { club, mover, waiter, laid: () => sceneOf(club.table()).board.length };
}
