import { MINUTE_MS, SECOND_MS } from '../../src/base/clock.ts';
import { range } from '../../src/base/list.ts';
import { ClientRefusal, type Message, type User } from '../../src/playground/index.ts';
import { parseId } from '../support/custom-id.ts';
import { isRematch } from '../support/lobby.ts';
import { buttonsFor, has, isAsking, isHand, isTable, tableIdOf } from './buttons.ts';
import { mindCalls } from './calls.ts';
import { answerChallenge, answerLobby, inviteMissing, settingsOf } from './invitations.ts';
import type { Party } from './party.ts';
import { mindTheLine } from './queues.ts';
import type { Scene } from './scene.ts';

/** A move that someone asked for. A button names its table and position; a typed command neither. */
export interface Intent {
  readonly userId: string;
  readonly channelId: string;
  readonly move: string;
  readonly position?: string;
}

/** A person who knows only what is on their screen. */
export class Player {
  readonly intend: (intent: Intent) => void;
  readonly #scene: Scene;
  readonly #party: Party;
  readonly #user: User;
  /** A hand as it once looked, to be pressed again much later. */
  #oldHand: Message | undefined;
  #lastTable: Message | undefined;
  /** Glances since the table last changed. */
  #waited = 0;

  constructor(scene: Scene, party: Party, user: User, intend: Player['intend']) {
    this.#scene = scene;
    this.#party = party;
    this.#user = user;
    this.intend = intend;
    this.#glanceIn(scene.luck.between(0, 2000));
  }

  #glanceIn(ms: number) {
    const { timeline, luck } = this.#scene;
    timeline.after(ms, () => {
      if (this.#party.isOver) return;
      if (!this.#party.asleep) this.#attempt(() => this.#glance());
      const wandersOff = luck.odds(0.008);
      this.#glanceIn(luck.between(700, wandersOff ? 2 * MINUTE_MS : 3 * SECOND_MS));
    });
  }

  #attempt(act: () => unknown) {
    try {
      act();
    } catch (error) {
      if (!(error instanceof ClientRefusal)) throw error;
      // Saying something reopens an archived thread.
      const { thread, deleted } = this.#party.channel;
      if (thread?.locked === false && !deleted) this.#chat(1);
    }
  }

  #glance() {
    const { luck, standIn } = this.#scene;
    const party = this.#party;
    const thread = !party.channel.thread && standIn.threadsOf(party.channel).at(-1);
    if (thread) party.channel = thread;
    const screen = this.#user.sees(party.channel);
    const [table, hand] = [screen.findLast(isTable), screen.findLast(isHand)];
    this.#waited = table === this.#lastTable ? this.#waited + 1 : 0;
    this.#lastTable = table;
    if (answerChallenge(this.#scene, this.#user, screen)) return;
    if (mindCalls(this.#scene, this.#user, screen)) return;
    if (answerLobby(this.#scene, this.#user, screen)) return;
    if (mindTheLine(this.#scene, this.#user, screen, party.everyone)) return;
    const question = screen.at(-1);
    if (question && has(question, 'end-now'))
      this.#user.press(question, luck.odds(0.8) ? 'Confirm' : 'Cancel');
    else if (question && has(question, 'play-on') && luck.odds(0.2))
      this.#user.press(question, 'Play on');
    else if (table && luck.odds(0.015)) this.#fidget(screen, table, hand);
    else if (!table || has(table, 'rematch')) this.#betweenMatches(table);
    else if (this.#waited % 20 === 19) this.#type(luck.pick(['hand', 'hand', 'board', 'start']));
    else if (isRematch(table)) this.#atRematch(table, screen);
    else if (has(table, 'deal')) this.#inLobby(table, screen);
    else this.#atTable(table, hand && tableIdOf(hand) === tableIdOf(table) ? hand : undefined);
  }

  #betweenMatches(result: Message | undefined) {
    const { luck } = this.#scene;
    const party = this.#party;
    if (result) party.results.add(tableIdOf(result)!);
    // Now and then two people start at once.
    const mine = party.players[0] === this ? this.#waited % 3 === 1 : luck.odds(0.03);
    if (party.isOver || !mine) return;
    if (result && luck.odds(0.7)) this.#user.press(result, 'Rematch');
    else this.#user.command(party.channel, party.line);
  }

  #answerInvitation(screen: Message[]) {
    const { luck } = this.#scene;
    const invitation = screen.findLast((message) => has(message, 'accept'));
    const result = screen.findLast((message) => has(message, 'rematch'));
    if (result && luck.odds(0.3)) return this.#user.press(result, 'Rematch');
    if (!invitation) return this.#type('join');
    return this.#user.press(invitation, luck.odds(0.1) ? 'Decline' : 'Accept');
  }

  #atRematch(question: Message, screen: Message[]) {
    if (question.content.includes(this.#user.id)) this.#answerInvitation(screen);
  }

  #inLobby(lobby: Message, screen: Message[]) {
    const { luck } = this.#scene;
    const { name } = this.#user;
    const { content } = lobby;
    const do_ = (label: string) =>
      luck.odds(0.15) ? this.#type(label.toLowerCase()) : this.#user.press(lobby, label);
    if (content.includes(`${name} (invited)`) || content.includes(`⏳${name}`))
      return this.#answerInvitation(screen);
    const isOnlooker = !this.#party.players.includes(this);
    if (!content.includes(name)) return !isOnlooker && this.#waited % 3 === 0 && do_('Join');
    if (!content.includes(`${name} (host)`)) return;
    const friends = this.#party.players.map((player) => player.#user);
    if (inviteMissing(this.#scene, this.#user, lobby, friends)) return;
    if (/\(invited\)|⏳/.test(content)) return;
    const allHere = this.#party.players.every((player) => content.includes(player.#user.name));
    if (!allHere && this.#waited < 6) return;
    if (!content.includes(`**${name}**`)) return this.#user.press(lobby, 'Add computer');
    if (content.includes('Every seat is taken') && luck.odds(0.9)) return;
    return do_('Deal');
  }

  #atTable(table: Message, hand: Message | undefined) {
    const { luck } = this.#scene;
    const moves = buttonsFor(hand, 'play', 'lay', 'draw');
    const [next] = buttonsFor(table, 'next');
    const myTurn = table.content.includes(`**${this.#user.name}**`);
    const [rejoin] = buttonsFor(hand, 'rejoin');
    if (hand && rejoin) return luck.odds(0.1) && this.#user.press(hand, rejoin);
    if (luck.odds(0.02)) return this.#type(`auto on:${luck.odds(0.8)}`);
    if (has(table, 'end') && luck.odds(0.4)) return this.#user.press(table, /End/);
    if (hand && moves.length > 0)
      return this.#move(hand, luck.odds(0.9) ? moves[0]! : luck.pick(moves));
    if (hand && has(hand, 'resign') && luck.odds(0.03)) return this.#user.press(hand, 'Resign');
    if (hand && buttonsFor(hand, 'personal').length > 0 && luck.odds(0.5))
      return this.#user.press(hand, luck.pick(buttonsFor(hand, 'personal', 'moves', 'scores')));
    if (hand?.buttons.some(({ label }) => label === 'Back')) return this.#user.press(hand, 'Back');
    if (next) return luck.odds(0.5) && this.#user.press(table, next);
    if (myTurn && this.#waited % 3 === 1) return this.#user.press(table, 'My hand');
    return undefined;
  }

  #move(hand: Message, id: string) {
    const { luck } = this.#scene;
    const { action, args } = parseId(id);
    const [tableId, step, move = action] = args;
    const intent = { userId: this.#user.id, channelId: hand.channel.id, move };
    if (luck.odds(0.2)) this.#oldHand = hand;
    if (!isAsking(hand) && luck.odds(action === 'draw' ? 0.3 : 0.1)) {
      this.#type(action === 'draw' ? action : `play tile:${move}`);
      return this.intend(intent);
    }
    for (const _ of range(luck.odds(0.04) ? luck.between(2, 4) : 1)) {
      this.#user.press(hand, id, { stale: true });
      this.intend({ ...intent, position: `${tableId}:${step}` });
    }
  }

  #fidget(screen: Message[], table: Message, hand: Message | undefined) {
    const { luck, moderator } = this.#scene;
    const user = this.#user;
    const { channel } = this.#party;
    const pressOld = () => {
      const [id] = buttonsFor(this.#oldHand, 'play', 'draw');
      if (id) this.#move(this.#oldHand!, id);
    };
    const pressAny = () => {
      const message = luck.pick(screen);
      const ids = buttonsFor(
        message,
        'hand',
        'fetch',
        'refresh',
        'ready',
        'auto',
        'more',
        'result-more',
        'moves',
        'play-on',
        'play-again',
        'next-game',
        'thread-rematch',
        'scores',
        'thread',
        'join',
        'leave',
        'team',
        'computer',
        'replay',
      );
      if (ids.length > 0) user.press(message, luck.pick(ids));
    };
    const useMenu = () => {
      const settings = has(table, 'deal') ? settingsOf(user, table) : undefined;
      const menu = settings?.selects.at(-1);
      if (menu) user.select(settings, luck.pick(menu.options).value, { menu: menu.custom_id });
    };
    const moderate = () => {
      const asked = moderator.command(channel, '/domino end');
      // Late enough, now and then, for the table to have changed or gone.
      this.#scene.timeline.after(luck.between(1000, 8000), () => {
        const [question] = asked.replies;
        if (question && has(question, 'end-now'))
          this.#attempt(() => moderator.press(question, 'Confirm'));
      });
    };
    const quit = () => (luck.odds(0.1) ? moderate() : this.#type(luck.pick(['leave', 'end'])));
    const stall = () => {
      if (this.#party.players.length === 1) return;
      this.#type('leave');
      this.#scene.timeline.after(luck.between(200, 1400), () =>
        this.#attempt(() => this.#type('join')),
      );
    };
    luck.pick([
      pressOld,
      pressOld,
      pressAny,
      pressAny,
      useMenu,
      quit,
      () => hand && user.press(hand, 'More'),
      stall,
      () => this.#chat(luck.between(1, 12)),
      () => this.#type(luck.pick(['board', 'hand', 'games', 'leaderboard', 'start'])),
      () => user.autocomplete(channel, '/domino play tile:1'),
      () => hand && user.dismiss(hand),
    ])();
  }

  #type(words: string) {
    this.#user.command(
      this.#party.channel,
      words === 'start' ? this.#party.line : `/domino ${words}`,
    );
  }

  #chat(messages: number) {
    for (const _ of range(messages)) this.#user.say(this.#party.channel, 'Hello');
  }
}
