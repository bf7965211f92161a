import { setTimeout as sleep } from 'node:timers/promises';
import type { Channel, Interaction, Message, StandIn, User } from '../../src/playground/index.ts';
import { buttonsFor, has, isAsking, isHand, isTable, tableIdOf } from '../simulation/buttons.ts';
import { parseId } from '../support/custom-id.ts';

const GLANCE_MS = 50;
/** How long a player looks at a screen that offers nothing before asking for their hand. */
const PATIENCE_MS = 4000;

/** A move that its player saw made. */
interface Acknowledged {
  readonly tableId: string;
  readonly step: number;
  /** A tile, or `draw`. */
  readonly move: string;
  /** When the button was drawn, and when it was pressed. */
  readonly drawnAt: number;
  readonly pressedAt: number;
}

/** Two new people who play one rated match in a new channel, by its buttons alone. */
export class Duel {
  readonly channel: Channel;
  readonly players: readonly [User, User];
  readonly acknowledged: Acknowledged[] = [];
  presses = 0;
  readonly #presses = new Map<string, Acknowledged>();
  readonly #unsubscribe: () => void;
  readonly #line: string;
  #actedAt = 0;
  #lastPressed = '';

  constructor(standIn: StandIn, hand: number) {
    this.#line = `/domino start rules:classic hand:${hand}`;
    this.channel = standIn.addChannel();
    this.players = [standIn.addUser({ name: 'Ana' }), standIn.addUser({ name: 'Ben' })];
    this.#unsubscribe = standIn.onRequest(({ route, params, status }) => {
      const token = params[1] ?? '';
      const [press, interaction] = [this.#presses.get(token), standIn.world.tokens.find(token)];
      const rewritten =
        route === 'editReply' || (route === 'callback' && interaction?.answer?.type === 7);
      const hand = interaction?.original?.message;
      if (!press || !hand || !rewritten || status !== 200) return;
      this.#presses.delete(token);
      const made = isHand(hand)
        ? !hand.content.startsWith('⚠️') && !isAsking(hand)
        : hand.content.startsWith('#');
      if (!made) return;
      this.acknowledged.push(press);
      // A press repeated out of impatience can be answered with the same outcome. It is no second move.
      for (const [other, { step }] of this.#presses)
        if (step === press.step) this.#presses.delete(other);
    });
  }

  get table() {
    return this.players[0].sees(this.channel).findLast(isTable);
  }

  get isOver() {
    return this.table !== undefined && has(this.table, 'rematch');
  }

  async play(control: { paused: boolean; stopped: boolean; thinkMs: number }) {
    while (!this.isOver && !control.stopped) {
      const interaction = control.paused ? undefined : this.#act();
      if (interaction) this.#actedAt = Date.now();
      do await sleep(GLANCE_MS);
      while (interaction?.state === 'waiting');
      const thoughtFrom = Date.now();
      while (interaction && Date.now() < thoughtFrom + control.thinkMs) await sleep(GLANCE_MS);
    }
    this.#unsubscribe();
  }

  #act(): Interaction | undefined {
    const { table, players, channel } = this;
    const [ana, ben] = players;
    const impatient = Date.now() - this.#actedAt > PATIENCE_MS;
    if (!table) return impatient ? ana.command(channel, this.#line) : undefined;
    if (has(table, 'deal')) {
      if (!impatient && (table.editedAt ?? table.createdAt) < this.#actedAt) return undefined;
      return table.content.includes('Ben') ? ana.press(table, 'Deal') : ben.press(table, 'Join');
    }
    for (const player of players) {
      const hand = player.sees(channel).findLast(isHand);
      const [id] = buttonsFor(hand, 'play', 'draw');
      const drawnAt = hand?.editedAt ?? hand?.createdAt ?? 0;
      if (id && (impatient || (id !== this.#lastPressed && !this.#wasPlayed(id))))
        return this.#press(player, hand!, id, drawnAt);
    }
    const waitedFor = players.find(({ name }) => table.content.includes(`**${name}**`));
    return impatient ? waitedFor?.press(table, 'My hand') : undefined;
  }

  /** A late upload can bring old buttons back for a moment. */
  #wasPlayed(id: string) {
    return this.acknowledged.some(({ step }) => step === Number(parseId(id).args[1]));
  }

  #press(player: User, hand: Message, id: string, drawnAt: number) {
    const { action, args } = parseId(id);
    const interaction = player.press(hand, id);
    const press = { tableId: tableIdOf(hand)!, step: Number(args[1]), move: args[2] ?? action };
    this.#presses.set(interaction.token, { ...press, drawnAt, pressedAt: Date.now() });
    this.#lastPressed = id;
    this.presses++;
    return interaction;
  }
}
