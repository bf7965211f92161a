import { MINUTE_MS, SECOND_MS } from '../../src/base/clock.ts';
import { RIVALS } from '../../src/computer/rivals/characters.ts';
import {
  type Channel,
  ClientRefusal,
  type Message,
  type User,
} from '../../src/playground/index.ts';
import { parseId } from '../support/custom-id.ts';
import { buttonsFor, has, isHand } from './buttons.ts';
import type { Player } from './player.ts';
import type { Scene } from './scene.ts';

/** Someone who plays solo games, one after another, and knows only what is on their screen. */
export class Soloist {
  asleep = false;
  hasGone = false;
  readonly #scene: Scene;
  readonly #user: User;
  readonly #channel: Channel;
  readonly #intend: Player['intend'];
  #last: Message | undefined;
  /** Glances since the screen last changed. */
  #waited = 0;

  constructor(scene: Scene, name: string, intend: Player['intend']) {
    const { standIn, luck, established } = scene;
    this.#scene = scene;
    this.#user = standIn.addUser({ name });
    this.#channel = standIn.addChannel({ guild: luck.pick(established) });
    this.#intend = intend;
    // A solo game needs no permission at all.
    standIn.denyBot(this.#channel, 'ViewChannel', 'SendMessages');
    this.#glanceLater();
  }

  #glanceLater() {
    const { timeline, luck } = this.#scene;
    timeline.after(luck.between(700, luck.odds(0.004) ? 20 * MINUTE_MS : 4 * SECOND_MS), () => {
      if (this.hasGone) return;
      try {
        if (!this.asleep) this.#glance();
      } catch (error) {
        if (!(error instanceof ClientRefusal)) throw error;
      }
      this.#glanceLater();
    });
  }

  #glance() {
    const { luck } = this.#scene;
    const question = this.#user.sees(this.#channel).at(-1);
    if (question && has(question, 'end-now'))
      return this.#user.press(question, luck.odds(0.8) ? 'Confirm' : 'Cancel');
    const screen = this.#user
      .sees(this.#channel)
      .findLast((message) => isHand(message) || has(message, 'solo'));
    this.#waited = screen === this.#last ? this.#waited + 1 : 0;
    this.#last = screen;
    if (!screen || this.#waited % 6 === 5) return this.#type('solo');
    if (luck.odds(0.03)) return this.#fidget();
    const [hint] = buttonsFor(screen, 'hint');
    if (hint && luck.odds(0.05)) return this.#user.press(screen, hint);
    const [id] = buttonsFor(screen, 'play', 'draw', 'ready', 'solo');
    if (!id) return;
    // Now and then the tap is a double one.
    for (const _ of luck.odds(0.1) ? [1, 2] : [1]) this.#press(screen, id);
  }

  #press(screen: Message, id: string) {
    const { action, args } = parseId(id);
    const [tableId, step, move = action] = args;
    this.#user.press(screen, id, { stale: true });
    const position = `${tableId}:${step}`;
    this.#intend({ userId: this.#user.id, channelId: this.#channel.id, move, position });
  }

  #fidget() {
    const { luck } = this.#scene;
    const other = `solo rules:${luck.pick(['classic', 'partnership'])} rival:${luck.pick(RIVALS)}`;
    this.#type(luck.pick(['hand', 'solo', 'end', other]));
  }

  #type(words: string) {
    this.#user.command(this.#channel, `/domino ${words}`);
  }
}
