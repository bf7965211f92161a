import { HOUR_MS, MINUTE_MS } from '../../src/base/clock.ts';
import { range } from '../../src/base/list.ts';
import { fewestSeats } from '../../src/engine/deal/hand-size.ts';
import { awardOf } from '../../src/engine/parts/award.ts';
import { PRESET_NAMES, PRESETS } from '../../src/engine/presets/index.ts';
import { houseRulesOf } from '../../src/engine/resolve.ts';
import type { Channel, User } from '../../src/playground/index.ts';
import { chatFor } from './chats.ts';
import type { Luck } from './luck.ts';
import { Player } from './player.ts';
import { onlookersFor } from './queues.ts';
import type { Scene } from './scene.ts';

/** A command for any preset. Most matches are one round with small hands, so that many fit in a run. */
function startLine(luck: Luck, people: number, isFullLength: boolean) {
  const preset = luck.pick(PRESET_NAMES);
  const { rules } = PRESETS[preset];
  const takes = houseRulesOf(preset);
  const seats = rules.teams
    ? 4
    : Math.min(Math.max(fewestSeats(rules), people + Number(luck.odds(0.1))), rules.seats ? 4 : 8);
  const clock = luck.odds(0.1) ? 'slow' : luck.pick(['fast', 'fast', 'normal']);
  const start = `/domino start rules:${preset} computers:${seats - people} clock:${clock}`;
  if (isFullLength) return start;
  const long = luck.odds(0.03);
  const target = long
    ? awardOf(rules).countsWins
      ? 2
      : 20
    : Number(rules.endScore !== 'none') * 5;
  const small = takes.includes('hand') ? `set:6 hand:${luck.pick([1, 1, 2, 2, 3])}` : '';
  const fewDraws = takes.includes('draws') && rules.draws !== 0 && luck.odds(0.7);
  return [
    start,
    awardOf(rules).charges ? `rounds:${long ? 2 : 1}` : `target:${target}`,
    luck.odds(0.015) ? '' : small,
    fewDraws ? 'draws:1' : '',
    takes.includes('chain') && luck.odds(0.5) ? 'house:chain' : '',
    luck.odds(0.15) ? 'thread:true' : '',
    luck.odds(0.1) ? 'private:true' : '',
  ].join(' ');
}

/** A few people who meet in a channel, play a match or three, and go. */
export class Party {
  channel: Channel;
  /** They play one match, to the game's own target and with its own hands. */
  readonly isFullLength: boolean;
  readonly line: string;
  readonly players: Player[];
  /** The players, and those who come to watch and call next. */
  readonly everyone: User[];
  /** The results that they have seen, by table. */
  readonly results = new Set<string>();
  matchesWanted: number;
  asleep = false;
  readonly #scene: Scene;
  #leavesAt: number;

  constructor(scene: Scene, intend: Player['intend']) {
    const { luck, standIn, timeline } = scene;
    const others = [...scene.users];
    const users = range(luck.pick([1, 1, 2, 2, 2, 2, 2, 2, 3, 4])).flatMap(() =>
      others.splice(luck.below(others.length), 1),
    );
    const onlookers = onlookersFor(scene, others);
    this.everyone = [...users, ...onlookers];
    this.#scene = scene;
    this.isFullLength = luck.odds(scene.fullLengthShare);
    this.#leavesAt = timeline.now() + this.#stayMs;
    this.channel =
      chatFor(scene, this.everyone) ?? standIn.addChannel({ guild: luck.pick(scene.established) });
    if (luck.odds(0.05)) standIn.denyBot(this.channel, 'ViewChannel', 'SendMessages');
    this.line = startLine(luck, users.length, this.isFullLength);
    const challenges = users.length === 2 && luck.odds(0.15);
    if (challenges)
      this.line = `/domino challenge player:${users[1]!.name} rules:classic clock:${luck.pick(['fast', 'normal', 'slow'])}`;
    this.matchesWanted = this.isFullLength || challenges ? 1 : luck.between(1, 4);
    this.players = users.map((user) => new Player(scene, this, user, intend));
    for (const user of onlookers) new Player(scene, this, user, intend);
  }

  get isOver() {
    const tired = this.#scene.timeline.now() > this.#leavesAt && !this.asleep;
    return tired || this.channel.deleted || this.results.size >= this.matchesWanted;
  }

  wake() {
    this.asleep = false;
    this.#leavesAt = this.#scene.timeline.now() + this.#stayMs / 2;
  }

  get #stayMs() {
    return this.isFullLength ? 3 * HOUR_MS : 10 * MINUTE_MS;
  }
}
