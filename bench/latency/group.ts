import { setTimeout as sleep } from 'node:timers/promises';
import { at, range } from '../../src/base/list.ts';
import type { Channel, Message, StandIn, User } from '../../src/playground/index.ts';
import { sized } from '../smoke.ts';

/** Whatever has not been seen by then counts as never. */
const PATIENCE_MS = 15_000;
/** Before pressing again for something that has not come. */
const RETRY_MS = 5000;

/** The custom ids of a message's enabled buttons for some actions. */
export const offered = (message: Message | undefined, ...actions: string[]): string[] =>
  (message?.buttons ?? [])
    .filter(({ disabled }) => !disabled)
    .map(({ custom_id = '' }) => custom_id)
    .filter((id) => actions.some((action) => id.startsWith(`${action}:`)));

export const movesOn = (hand: Message | undefined): string[] => offered(hand, 'play', 'draw');

export const endsRound = (message: Message): boolean =>
  offered(message, 'next', 'ready', 'rematch').length > 0;

/** People at a table in a server of its own, who go by their screens alone. */
export class Group {
  readonly standIn: StandIn;
  readonly channel: Channel;
  readonly people: readonly User[];

  constructor(standIn: StandIn, size: number) {
    this.standIn = standIn;
    this.channel = standIn.addChannel({ guild: standIn.addGuild() });
    this.people = range(size).map((seat) => standIn.addUser({ name: `Player ${seat + 1}` }));
  }

  get host(): User {
    return at(this.people, 0);
  }

  /** The newest message on someone's screen that has a button for one of these actions. */
  find(user: User, ...actions: string[]): Message | undefined {
    return user.sees(this.channel).findLast((message) => offered(message, ...actions).length > 0);
  }

  handOf(user: User): Message | undefined {
    return this.find(user, 'refresh');
  }

  get mover(): User | undefined {
    return this.people.find((user) => movesOn(this.handOf(user)).length > 0);
  }

  get isRoundOver(): boolean {
    return this.host.sees(this.channel).some(endsRound);
  }

  /** Gives the condition's first truthy value, or undefined if the wait runs out. */
  async until<T>(condition: () => T, ms = PATIENCE_MS): Promise<T | undefined> {
    return condition() || (await this.next(condition, ms));
  }

  /** Like `until`, for a test of each new version of a message in this channel. */
  next<T>(test: (message: Message) => T, ms = PATIENCE_MS): Promise<T | undefined> {
    return new Promise((resolve) => {
      const finish = (value?: T): void => {
        clearTimeout(timeout);
        stop();
        resolve(value);
      };
      const timeout = setTimeout(finish, ms);
      const stop = this.standIn.onMessage((message) => {
        const value = message.channel === this.channel && test(message);
        if (value) finish(value);
      });
    });
  }

  /** Opens a table, seats everyone and deals. As people do, they press again if nothing happens. */
  async deal(options: string): Promise<void> {
    const { host, channel } = this;
    const lobby = (): Message | undefined => this.find(host, 'join');
    await this.#insist(
      () => host.command(channel, `/domino start ${options}`),
      () => lobby() ?? this.find(host, 'hand'),
    );
    for (const guest of this.people.slice(1)) {
      const isSeated = () => [guest.name, guest.id].some((it) => lobby()?.content.includes(it));
      await this.#insist(() => this.#press(guest, 'join'), isSeated);
    }
    await this.#insist(
      () => this.#press(host, 'deal'),
      () => !lobby(),
    );
    await sleep(sized(RETRY_MS, 500));
    for (const user of this.people.filter((one) => !this.handOf(one))) {
      await this.#insist(
        () => this.#press(user, 'hand'),
        () => this.handOf(user) ?? this.isRoundOver,
      );
    }
  }

  /** Everyone turns on `Text only` in their hand's `More`, and goes back to their tiles. */
  async useTextOnly(): Promise<void> {
    const turnOn = async (user: User): Promise<void> => {
      const switchId = () => offered(this.handOf(user), 'personal')[0];
      await this.#insist(() => this.#press(user, 'more'), switchId);
      await this.#insist(
        () => this.#press(user, switchId() ? 'personal' : 'more'),
        () => switchId()?.endsWith(':off'),
      );
      await this.#insist(
        () => this.#press(user, 'refresh'),
        () => !switchId(),
      );
    };
    await Promise.all(this.people.map(turnOn));
  }

  #press(user: User, action: string): void {
    const message = this.find(user, action);
    if (message) user.press(message, at(offered(message, action), 0));
  }

  async #insist(act: () => unknown, isDone: () => unknown): Promise<void> {
    for (const _ of range(4)) {
      act();
      if (await this.until(isDone, RETRY_MS)) return;
    }
    throw new Error(`A table never got under way: ${this.host.sees(this.channel).at(-1)?.content}`);
  }
}
