import type { Channel, Message, StandIn, User } from '../../src/playground/index.ts';

export interface Offer {
  user: User;
  message: Message;
  /** The custom ids of the buttons that can be pressed. */
  ids: [string, ...string[]];
}

/**
 * Two people at one table, who go by their screens alone. So they can play against a bot in
 * another process, or against several.
 */
export class Party {
  readonly standIn: StandIn;
  readonly channel: Channel;
  readonly host: User;
  readonly guest: User;
  readonly #pressed = new Set<string>();

  constructor(standIn: StandIn, channel: Channel, users?: readonly [User, User]) {
    this.standIn = standIn;
    this.channel = channel;
    [this.host, this.guest] = users ?? [
      standIn.addUser({ name: 'Ana' }),
      standIn.addUser({ name: 'Ben' }),
    ];
  }

  /** The buttons for some actions, on the newest message of a player's that has any. */
  offerTo(user: User, ...actions: string[]): Offer | undefined {
    for (const message of user.sees(this.channel).reverse()) {
      const [first, ...others] = message.buttons
        .filter(({ disabled }) => !disabled)
        .map(({ custom_id = '' }) => custom_id)
        .filter((id) => actions.some((action) => id.startsWith(`${action}:`)));
      if (first) return { user, message, ids: [first, ...others] };
    }
    return undefined;
  }

  offer(...actions: string[]): Offer | undefined {
    return this.offerTo(this.host, ...actions) ?? this.offerTo(this.guest, ...actions);
  }

  /** The final result, unless a new table has been opened since. */
  get result(): Message | undefined {
    const latest = this.offerTo(this.host, 'rematch', 'join', 'accept', 'hand');
    return latest?.ids[0].startsWith('rematch:') ? latest.message : undefined;
  }

  /** Whether there is a lobby with the guest in it. */
  get isSeated(): boolean {
    const { content = '' } = this.offerTo(this.host, 'join')?.message ?? {};
    return content.includes(this.guest.name) || content.includes(this.guest.id);
  }

  async deal(choices = ''): Promise<void> {
    const lobby = await this.host.command(this.channel, `/domino start ${choices}`).reply;
    this.guest.press(lobby, 'Join');
    await this.standIn.until(() => this.isSeated);
    this.host.press(lobby, 'Deal');
    await this.standIn.until(() => this.offer('play', 'draw'));
  }

  /** One press on a hand, as soon as there is one to make. False once the match is over. */
  async step(): Promise<boolean> {
    const nameOf = ({ user, ids }: Offer) => `${user.id} ${ids[0]}`;
    const fresh = () =>
      [this.host, this.guest]
        .map((user) => this.offerTo(user, 'play', 'draw', 'ready'))
        .find((offer) => offer && !this.#pressed.has(nameOf(offer)));
    const offer = await this.standIn.until(() => this.result ?? fresh());
    if (!('ids' in offer)) return false;
    this.#pressed.add(nameOf(offer));
    await offer.user.press(offer.message, offer.ids[0]).answered;
    return true;
  }

  async playOut(): Promise<Message> {
    while (await this.step());
    return this.standIn.until(() => this.result);
  }
}
