import { simpleMove } from '../../../src/computer/simple.ts';
import type { House } from '../../../src/engine/house-rules.ts';
import { sameMove } from '../../../src/engine/move.ts';
import { waysToPlay } from '../../../src/engine/play/choices.ts';
import type { PresetName } from '../../../src/engine/presets/index.ts';
import { seatView } from '../../../src/engine/view.ts';
import { MAIN } from '../../../src/platform/delivery/screen.ts';
import { hasAutoPlay } from '../../../src/table/model/forced-moves.ts';
import { deal, setUp } from '../../../src/table/model/lobby.ts';
import { newLobby } from '../../../src/table/model/new-lobby.ts';
import { drawTile, playTile, viewFor } from '../../../src/table/model/play.ts';
import { finishedAt } from '../../../src/table/model/record.ts';
import type { Transition } from '../../../src/table/model/refusal.ts';
import { type Origin, type Pace, seatOf, type Table } from '../../../src/table/model/table.ts';
import { tick } from '../../../src/table/model/tick.ts';
import { wakeAt } from '../../../src/table/model/timers.ts';
import { upkeep } from '../../../src/table/model/upkeep.ts';
import { tableView } from '../../../src/table/model/view.ts';
import type { HandMode } from '../../../src/table/screens/hand.ts';
import { tableScreens } from '../../../src/table/screens/screens.ts';
import { addedTo } from '../../support/added-to.ts';
import { scene } from '../../support/games.ts';

/** In these scenes a player's id is their name. */
export const person = (name: string) => ({ id: name, name, username: name.toLowerCase() });

export interface Plan extends Origin {
  /** The first is the host. Null is a computer. */
  players?: (string | null)[];
  preset?: PresetName;
  house?: House;
  pace?: Pace;
  seed?: number;
}

/** A table and a clock, with no store and no Discord. */
export class Sitting {
  table: Table;
  now = 1_000_000;

  /** A lobby in which only the host has shown up. */
  constructor({ players = ['Ana', 'Ben'], preset = 'block', seed = 1, ...plan }: Plan = {}) {
    const { house = {}, pace = 'normal', rematch, booking } = plan;
    const preferences = { preset, house, pace, level: 'normal' } as const;
    const guests = players.map((name) => ({ person: name === null ? null : person(name) }));
    const host = person(players[0]!);
    const place = { scopeId: '1', id: 't', channelId: '2', locale: 'en-US' };
    const setup = setUp(preferences, guests.length);
    if (!setup.ok) throw new Error(setup.refusal.reason);
    const secret = `${seed}`.padStart(64, '0');
    const lobby = newLobby(
      { ...place, host, preferences, guests, rematch, booking },
      setup.value,
      secret,
    );
    if (!lobby.ok) throw new Error(lobby.refusal.reason);
    this.table = upkeep(lobby.value, lobby.value, this.now);
  }

  /** Gives the reason if it is refused. */
  try(transition: Transition) {
    const changed = transition(this.table, this.now);
    if (!changed.ok) return changed.refusal.reason;
    if (changed.value !== this.table) this.table = upkeep(this.table, changed.value, this.now);
    return undefined;
  }

  do(...transitions: Transition[]) {
    for (const transition of transitions) {
      const reason = this.try(transition);
      if (reason) throw new Error(`Refused: ${reason}`);
    }
  }

  /** Runs the next deadline. */
  tick() {
    this.now = Math.max(this.now, wakeAt(this.table));
    const { edition, step, match } = this.table;
    const thought =
      match && !match.round.result ? { step, move: simpleMove(this.view) } : undefined;
    this.do(tick({ edition, outages: [], thought }));
  }

  wait(ms: number) {
    const until = this.now + ms;
    while (!this.table.ended && wakeAt(this.table) <= until) this.tick();
    this.now = until;
  }

  get round() {
    return this.table.match!.round;
  }

  /** Of the seat on turn. */
  get view() {
    return seatView(this.table.match!.rules, this.round, this.round.turn);
  }

  get mover() {
    return this.table.seats[this.round.turn]!.person?.id ?? '';
  }

  /** The first other player. */
  get waiter() {
    return this.table.seats.find((seat) => seat.person && seat.person.id !== this.mover)!.person!
      .id;
  }

  seat(name: string) {
    return seatOf(this.table, name)!;
  }

  /** The player on turn makes a move of their own. */
  move() {
    const move = simpleMove(this.view);
    const mover = { userId: this.mover };
    if (move.kind !== 'play') return this.do(drawTile(mover));
    const way = waysToPlay(this.view, move.tile).find((one) => sameMove(one.move, move));
    this.do(playTile(mover, move.tile, way?.end?.label));
  }

  /** The others keep playing while these let their time run out. */
  playUntil(isDone: () => unknown, absent: string[] = []) {
    for (let steps = 0; !isDone(); steps++) {
      if (steps > 2000 || this.table.ended) throw new Error('That never happened');
      const isAsked = ['turn', 'lone-turn'].includes(this.table.timer!.wait);
      if (isAsked && !absent.includes(this.mover)) this.move();
      else this.tick();
    }
  }

  goIdle(name: string) {
    this.playUntil(() => this.seat(name).presence === 'idle', [name]);
  }

  /** By name, once the table has ended. */
  get results() {
    const { players } = finishedAt(this.table)!;
    return Object.fromEntries(players.map((one) => [one.person?.id, one.standing?.result ?? null]));
  }

  get screens() {
    const { table } = this;
    return tableScreens({
      addedTo,
      table: tableView(table),
      viewFor: (userId) => viewFor(table, userId),
      hasAutoPlay: (userId) => hasAutoPlay(table, userId),
      unrated: null,
      record: null,
    });
  }

  /** A player's hand, or with no name the table. */
  shown(slot: string = MAIN, mode?: HandMode) {
    const { message } = this.screens.screen(slot, { lacks: [], mode })!;
    const controls = (message.rows ?? []).flatMap((row) => row.components);
    return { ...message, labels: controls.flatMap((one) => ('label' in one ? one.label! : [])) };
  }

  /** The public messages besides the table. */
  get notices() {
    return this.screens.publicSlots.filter((slot) => slot !== MAIN).map((slot) => this.shown(slot));
  }
}

/** A lobby that everyone has joined unasked. */
export function lobby(plan: Plan = {}) {
  const sitting = new Sitting(plan);
  const seats = sitting.table.seats.map((seat) =>
    seat.person ? { ...seat, showedUp: true } : seat,
  );
  const joined = { ...sitting.table, seats };
  sitting.table = upkeep(joined, joined, sitting.now);
  return sitting;
}

export function dealt(plan: Plan = {}) {
  const sitting = lobby(plan);
  sitting.do(deal(sitting.table.hostId));
  return sitting;
}

/** A table whose round is written out by hand. */
export function staged(plan: Plan, setting: Parameters<typeof scene>[1]) {
  const sitting = dealt(plan);
  const match = sitting.table.match!;
  sitting.table = { ...sitting.table, match: { ...match, round: scene(match.rules, setting) } };
  return sitting;
}

/** Nobody passes for a long while, so turns alternate. */
export const LONG: Plan = { house: { set: 9, hand: 'all' } };
export const THREE: Plan = {
  ...LONG,
  players: ['Ana', 'Ben', 'Cleo'],
  house: { set: 12, hand: 18 },
};
