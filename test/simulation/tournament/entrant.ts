import { MINUTE_MS, SECOND_MS } from '../../../src/base/clock.ts';
import type { Message, User } from '../../../src/playground/index.ts';
import { parseId } from '../../support/custom-id.ts';
import { buttonsFor, has, isHand, tableIdOf } from '../buttons.ts';
import type { Player } from '../player.ts';
import type { Scene } from '../scene.ts';
import type { Evening } from './evening.ts';

const TEMPERS = ['plays', 'stays away', 'walks out', 'falls asleep', 'asks to end'] as const;
type Temper = (typeof TEMPERS)[number];

/** Someone at a tournament who knows only what is on their screen. */
export class Entrant {
  readonly user: User;
  readonly #scene: Scene;
  readonly #evening: Evening;
  readonly #intend: Player['intend'];
  /** How they behave at each table, by its id. */
  readonly #tempers = new Map<string, Temper>();
  #hasAskedIn = false;

  constructor(scene: Scene, evening: Evening, user: User, intend: Player['intend']) {
    this.user = user;
    this.#scene = scene;
    this.#evening = evening;
    this.#intend = intend;
    const arrivalMs = scene.luck.between(0, scene.luck.odds(0.1) ? 4 * MINUTE_MS : 15 * SECOND_MS);
    evening.every([1500, 4000], () => this.#glance(), arrivalMs);
  }

  #glance() {
    const { user } = this;
    for (const thread of this.#evening.threads) {
      const screen = user.sees(thread);
      const table = screen.findLast((one) => !one.ephemeral && has(one, 'sit', 'hand'));
      if (!table) continue;
      const hand = screen.findLast((one) => isHand(one) && tableIdOf(one) === tableIdOf(table));
      if (hand || this.#isNamedIn(table)) this.#atTable(table, hand);
    }
    this.#inChannel(user.sees(this.#evening.channel));
  }

  #isNamedIn({ content }: Message) {
    return content.includes(this.user.name) || content.includes(this.user.id);
  }

  #inChannel(screen: Message[]) {
    const { luck, count } = this.#scene;
    const { user } = this;
    const main = screen.findLast((one) => has(one, 'organise') && !one.ephemeral);
    const own = screen.findLast(({ ephemeral }) => ephemeral);
    const call = screen.findLast((one) => one.notified.includes(user.id) && has(one, 'enter'));
    if (!main) return;
    if (own && has(own, 'forget')) return user.press(own, 'Confirm');
    if (!this.#hasAskedIn && has(main, 'enter')) {
      const [menu] = main.selects;
      this.#hasAskedIn = luck.odds(0.6);
      if (menu && luck.odds(0.5)) return user.select(main, luck.pick(menu.options).value);
      return user.press(main, buttonsFor(main, 'enter')[0]!);
    }
    const request = screen.findLast(
      (one) => has(one, 'tournament-pair') && one.content.startsWith(`<@${user.id}>`),
    );
    if (request && luck.odds(0.1))
      return user.press(request, luck.odds(0.8) ? 'Accept' : 'Decline');
    if (own && has(own, 'sit') && luck.odds(0.1)) return user.press(own, 'Ready');
    if (call && luck.odds(0.1)) return user.press(call, buttonsFor(call, 'enter')[0]!);
    if (own && has(own, 'withdraw', 'enter') && luck.odds(0.003)) {
      const id = luck.pick(buttonsFor(own, 'withdraw', 'enter', 'seek-partner'));
      if (id.startsWith('withdraw')) count('people: withdrawals');
      return user.press(own, id);
    }
    if (luck.odds(0.0002)) {
      count('people: forget-me');
      return user.command(this.#evening.channel, '/domino forget-me');
    }
    const [id] = buttonsFor(main, luck.pick(['my-table', 'standings', 'tournament-rules']));
    return id && luck.odds(0.02) && user.press(main, id);
  }

  #temperAt(tableId: string) {
    const { luck } = this.#scene;
    if (!this.#tempers.has(tableId))
      this.#tempers.set(tableId, luck.odds(0.82) ? 'plays' : luck.pick(TEMPERS.slice(1)));
    return this.#tempers.get(tableId);
  }

  #atTable(table: Message, hand: Message | undefined) {
    const { luck } = this.#scene;
    const { user } = this;
    const { channel } = table;
    const temper = this.#temperAt(tableIdOf(table)!);
    if (temper === 'stays away') return;
    if (has(table, 'sit')) return table.content.includes(user.id) && user.press(table, 'Ready');
    if (temper === 'falls asleep') return;
    const question = user.sees(channel).at(-1)!;
    if (has(question, 'end-now')) return user.press(question, 'Confirm');
    if (temper !== 'plays' && luck.odds(0.3))
      return user.command(channel, temper === 'walks out' ? '/domino leave' : '/domino end');
    if (has(table, 'end') && luck.odds(0.4)) return user.press(table, /End/);
    const [move] = buttonsFor(hand, 'play', 'draw');
    if (move) return this.#move(hand!, move);
    const [next] = buttonsFor(table, 'next');
    if (next) return user.press(table, next);
    return table.content.includes(`**${user.name}**`) && user.press(table, 'My hand');
  }

  #move(hand: Message, id: string) {
    const { action, args } = parseId(id);
    const [tableId, step, move = action] = args;
    const { user } = this;
    user.press(hand, id);
    const position = `${tableId}:${step}`;
    this.#intend({ userId: user.id, channelId: hand.channel.id, move, position });
  }
}
