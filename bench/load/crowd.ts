import type { Clock } from '../../src/base/clock.ts';
import { at, range } from '../../src/base/list.ts';
import type { Interaction, StandIn, User } from '../../src/playground/index.ts';
import { type Offer, Party } from '../../test/hosting/party.ts';
import { dice } from '../../test/support/games.ts';

export interface Habit {
  /** Options of `/domino start`. */
  readonly game: string;
  /** `Next round` on the hand is `ready`, and on the table `next`. */
  readonly nextRound: 'ready' | 'next';
  /** A line of chat follows every move. */
  readonly chats?: boolean;
}

export const SINGLE_ROUNDS: Habit = { game: '', nextRound: 'ready' };
export const TO_100_BY_HAND: Habit = { game: 'target:100', nextRound: 'ready' };
export const TO_100_BY_TABLE: Habit = { game: 'target:100', nextRound: 'next' };
export const CHATTY: Habit = { ...SINGLE_ROUNDS, chats: true };
export const MIXED_HABITS = [SINGLE_ROUNDS, TO_100_BY_HAND];

/** Turns of 30 to 60 s, and of 8 to 25 s on the fast clock. Every one is long enough for a reminder. */
export const PACES = {
  normal: { moveMs: 45_000, spread: 1 / 3 },
  fast: { moveMs: 16_500, spread: 0.5 },
};

export const habitsOn = (pace: keyof typeof PACES): Habit[] =>
  [...MIXED_HABITS, CHATTY].map((habit) => ({
    ...habit,
    game: `${habit.game} clock:${pace}`.trim(),
  }));

interface CrowdOptions {
  readonly standIn: StandIn;
  readonly clock: Clock;
  readonly tables: number;
  /** Given to the tables in turn. */
  readonly habits: readonly Habit[];
  /** The mean time between moves at a table. */
  readonly moveMs: number;
  /** A turn is up to this share shorter or longer than the mean. Two thirds unless given. */
  readonly spread?: number;
  /** The tables open one by one over this time. */
  readonly arrivalMs: number;
}

export class Tally {
  moves = 0;
  calls = 0;
  /** Messages that notified someone, which are nearly all reminders. */
  mentions = 0;
  /** The calls that count against the global limit. */
  global = 0;
  limited = 0;
  readonly interactions: Interaction[] = [];
}

/** Pairs of people, each in a server of its own, who play match after match at a human pace. */
export class Crowd {
  /** Put a new one here to count afresh. */
  tally = new Tally();
  readonly parties: readonly Party[];
  readonly #options: CrowdOptions;
  readonly #random = dice(1);
  readonly #positions = new Map<Party, string>();
  #playing = false;

  constructor(options: CrowdOptions) {
    const { standIn, tables } = options;
    this.#options = options;
    this.parties = range(tables).map(
      () => new Party(standIn, standIn.addChannel({ guild: standIn.addGuild() })),
    );
    standIn.onRequest((request) => {
      const { tally } = this;
      if (request.status === 429) tally.limited++;
      tally.calls++;
      if (request.global) tally.global++;
    });
    standIn.onMessage(({ notified, editedAt }) => {
      if (notified.length > 0 && !editedAt) this.tally.mentions++;
    });
  }

  start(): void {
    const { habits, tables, arrivalMs } = this.#options;
    this.#playing = true;
    for (const [index, party] of this.parties.entries()) {
      const habit = at(habits, index % habits.length);
      void this.#pause((index * arrivalMs) / tables).then(() => this.#play(party, habit));
    }
  }

  stop(): void {
    this.#playing = false;
  }

  /** A visitor to one of the tables' channels opens a lobby in a new thread. */
  openThread(visit: number): Interaction {
    const { channel } = at(this.parties, visit % this.parties.length);
    const visitor = this.#options.standIn.addUser({ name: 'Cleo' });
    return visitor.command(channel, '/domino start thread:true');
  }

  /** Never resolves once the crowd has stopped, which is how each table's loop ends. */
  #pause(ms: number): Promise<void> {
    return new Promise((resume) => this.#options.clock.after(ms, () => this.#playing && resume()));
  }

  /** The second or two that it takes to see a button and press it. */
  #glance(): Promise<void> {
    return this.#pause((this.#options.moveMs / 30) * (1 + this.#random()));
  }

  async #play(party: Party, habit: Habit): Promise<never> {
    const { clock, moveMs, spread = 2 / 3 } = this.#options;
    // Moves keep their own beat, so that the other presses between them do not thin the load.
    for (let due = clock.now(); ; ) {
      while (!party.offer('play', 'draw')) await this.#prepare(party, habit);
      due += moveMs * (1 + spread * (2 * this.#random() - 1));
      await this.#pause(Math.max(0, due - clock.now()));
      await this.#move(party);
      if (habit.chats) party.host.say(party.channel, 'Your go');
    }
  }

  /** Does whatever stands before the next move. */
  async #prepare(party: Party, { game, nextRound }: Habit): Promise<void> {
    const { host, guest, channel, result } = party;
    const press = async (user: User, action: string): Promise<void> => {
      const offer = party.offerTo(user, action);
      await (offer ? this.#awaitAnswer(this.#press(offer)) : this.#glance());
    };
    if (result) return this.#awaitAnswer(host.press(result, 'Rematch'));
    if (party.offer('accept')) return press(guest, 'accept');
    if (party.offer(nextRound)) return press(host, nextRound).then(() => press(guest, nextRound));
    if (party.offer('hand')) return this.#glance();
    if (!party.offer('join', 'deal'))
      return this.#awaitAnswer(host.command(channel, `/domino start ${game}`));
    if (!party.isSeated) return press(guest, 'join');
    await press(host, 'deal');
  }

  /** Any tile that fits, and a draw only when none does. */
  async #move(party: Party): Promise<void> {
    const offer = party.offer('play') ?? party.offer('draw');
    if (!offer) return;
    // A hand that lags is pressed again, and that is no new move.
    const position = offer.ids[0].split(':').slice(1, 3).join();
    if (this.#positions.get(party) !== position) this.tally.moves++;
    this.#positions.set(party, position);
    await this.#awaitAnswer(this.#press(offer));
    const asking = party.offerTo(offer.user, 'refresh')?.ids.some((id) => id.endsWith(':back'));
    const ends = asking && party.offerTo(offer.user, 'play');
    if (ends) await this.#awaitAnswer(this.#press(ends));
  }

  #press({ user, message, ids }: Offer): Interaction {
    return user.press(message, at(ids, Math.floor(this.#random() * ids.length)));
  }

  async #awaitAnswer(interaction: Interaction): Promise<void> {
    this.tally.interactions.push(interaction);
    do await this.#glance();
    while (interaction.state === 'waiting');
  }
}
