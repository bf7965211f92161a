import type { Channel, Interaction, Message, StandIn, User } from '../../src/playground/index.ts';
import { dice } from '../support/games.ts';
import type { ManualClock } from '../support/manual-clock.ts';

const MOVE = /^(\d+\|\d+|Draw)\b/;

const labelsOn = (message: Message) =>
  message.buttons.filter(({ disabled }) => !disabled).map(({ label }) => label ?? '');

/** The bot's source of deals and ids, made repeatable. */
export function seededChance(seed: number) {
  const random = dice(seed);
  const below = (bound: number) => Math.floor(random() * bound);
  const hex = (length: number) =>
    Buffer.from(Array.from({ length }, () => below(256))).toString('hex');
  return { below, hex };
}

/** A message's text and the descriptions of its pictures. */
export const textOf = ({ content, attachments }: Message) =>
  [content, ...attachments.map(({ description }) => description)].join('\n');

/**
 * People who know only commands and the English labels of buttons, and no custom id. So the same
 * code can play against any release. `idle` resolves when the bot has nothing left to do.
 */
export function playersAt(standIn: StandIn, clock: ManualClock, idle: () => Promise<unknown>) {
  async function wait(ms: number) {
    for (let left = ms; left > 0; left -= 2000) {
      clock.advance(Math.min(left, 2000));
      await idle();
    }
  }

  async function done(interaction: Interaction) {
    await interaction.answered;
    await idle();
    await wait(200);
    return interaction.replies.at(-1) as Message;
  }

  /** The newest message on someone's screen that has this button. */
  const offering = (user: User, where: Channel, label: string) =>
    user.sees(where).findLast((message) => labelsOn(message).includes(label));

  function screen(user: User, where: Channel, label: string) {
    const message = offering(user, where, label);
    if (message) return message;
    const seen = user.sees(where).map((one) => `${one.content} [${labelsOn(one)}]`);
    throw new Error(`${user.name} has no "${label}" in #${where.name}:\n${seen.join('\n')}`);
  }

  const type = (user: User, where: Channel, line: string) => done(user.command(where, line));
  const pressOn = (user: User, message: Message, label: string | RegExp) =>
    done(user.press(message, label));
  const press = (user: User, where: Channel, label: string) =>
    pressOn(user, screen(user, where, label), label);

  /** Lays the first tile that fits, or draws. False if the hand offers neither. */
  async function move(user: User, where: Channel) {
    const hand = offering(user, where, 'Refresh');
    const label = hand && labelsOn(hand).find((one) => MOVE.test(one));
    if (!label) return false;
    await pressOn(user, hand, label);
    const after = standIn.current(hand);
    if (after && labelsOn(after).includes('Back')) await pressOn(user, after, labelsOn(after)[0]!);
    return true;
  }

  /** Does what the table waits for: a move, the next round, or time for a computer. */
  async function step(users: User[], where: Channel) {
    for (const user of users) if (await move(user, where)) return;
    for (const user of users)
      if (offering(user, where, 'Next round')) await press(user, where, 'Next round');
    await wait(1500);
  }

  /** Plays until the first player sees a new result, and gives that. */
  async function playOut(users: User[], where: Channel) {
    const results = () => users[0]!.sees(where).filter((one) => labelsOn(one).includes('Replay'));
    const earlier = new Set(results().map(({ id }) => id));
    for (let steps = 0; steps < 1000; steps++) {
      const result = results().find(({ id }) => !earlier.has(id));
      if (result) return result;
      await step(users, where);
    }
    throw new Error(`The table is stuck at: ${users[0]!.sees(where).at(-1)?.content}`);
  }

  async function deal([host, ...guests]: User[], where: Channel, choices: string) {
    await type(host!, where, `/domino start ${choices}`);
    for (const guest of guests) await press(guest, where, 'Join');
    await press(host!, where, 'Deal');
  }

  /** Those of `users` whom a table's or lobby's text names. */
  const namedOn = ({ content }: Message, users: User[]) =>
    users.filter(({ id, name }) => content.includes(name) || content.includes(id));

  /** The tournament tables in a channel's threads that have this button, with their players. */
  const tablesWith = (label: string, channel: Channel, entrants: User[]) =>
    standIn.threadsOf(channel).flatMap((thread) => {
      const table = offering(entrants[0]!, thread, label);
      return table ? [{ thread, users: namedOn(table, entrants) }] : [];
    });

  async function playSitting(channel: Channel, entrants: User[]) {
    for (const { thread, users } of tablesWith('Ready', channel, entrants)) {
      for (const user of users)
        if (offering(user, thread, 'Ready')) await press(user, thread, 'Ready');
      await playOut(users, thread);
    }
  }

  /** Plays a puzzle's tile, and then the end if it is asked for. */
  async function solve(user: User, where: Channel, answer: { tile: string; end: string }) {
    const puzzle = await type(user, where, '/domino daily');
    await pressOn(user, puzzle, answer.tile);
    if (labelsOn(standIn.current(puzzle)!).includes('Back'))
      await pressOn(user, puzzle, new RegExp(`^${answer.end}`));
    return standIn.current(puzzle)!;
  }

  /** The text of every page of the leaderboard. */
  async function leaderboard(user: User, where: Channel) {
    let page = await type(user, where, '/domino leaderboard');
    const texts = [textOf(page)];
    while (labelsOn(page).includes('Next')) {
      page = standIn.current((await pressOn(user, page, 'Next')) ?? page)!;
      texts.push(textOf(page));
    }
    return texts.join('\n');
  }

  return {
    wait,
    done,
    offering,
    screen,
    type,
    press,
    pressOn,
    step,
    playOut,
    deal,
    tablesWith,
    playSitting,
    solve,
    leaderboard,
  };
}
