import { SECOND_MS } from '../../../src/base/clock.ts';
import { range } from '../../../src/base/list.ts';
import { FORMATS } from '../../../src/features/tournament/model/tournament.ts';
import {
  type Channel,
  ClientRefusal,
  type Message,
  type User,
} from '../../../src/playground/index.ts';
import { buttonsFor, has, tableIdOf } from '../buttons.ts';
import type { Luck } from '../luck.ts';
import type { Player } from '../player.ts';
import type { Scene } from '../scene.ts';
import { Entrant } from './entrant.ts';

function commandLine(luck: Luck) {
  const format = luck.pick(['singles', ...FORMATS]);
  return [
    `/domino tournament format:${format} sittings:${luck.pick([1, 2, 2, 3])}`,
    luck.odds(0.1) ? 'target:1000 minutes:1' : 'target:1',
    `starts-in:${luck.pick([1, 1, 3, 11])}m`,
    format !== 'rotating' && luck.odds(0.4) ? `knockout:${luck.pick([2, 4])}` : '',
    luck.odds(0.1) ? 'weekly:true' : '',
  ].join(' ');
}

/** The command again, which offers to change the tournament. Some of these cannot be played. */
function changeLine(luck: Luck) {
  const setting = luck.pick([
    `format:${luck.pick(FORMATS)}`,
    `format:${luck.pick(FORMATS)}`,
    `sittings:${luck.pick([1, 2, 3])}`,
    `knockout:${luck.pick([2, 4])}`,
  ]);
  const start = `starts-in:${luck.pick([2, 4, 12, 61])}m`;
  return `/domino tournament ${luck.pick([setting, start, `${setting} ${start}`])}`;
}

/** A channel, an organiser who now and then steps in, and the people who come. */
export class Evening {
  readonly channel: Channel;
  readonly organiser: User;
  /** Once set, nobody does anything more. */
  isOver = false;
  readonly #scene: Scene;
  readonly #line: string;
  readonly #isPresent: boolean;
  #hasSeenSignUp = false;
  #changesLeft = 2;

  constructor(scene: Scene, intend: Player['intend']) {
    const { luck, standIn } = scene;
    this.#scene = scene;
    this.#line = commandLine(luck);
    this.#isPresent = luck.odds(0.5);
    this.channel = standIn.addChannel({ guild: luck.pick(scene.guilds) });
    this.organiser = standIn.addUser({ name: 'Mo', permissions: ['ManageGuild'] });
    const sides = luck.odds(0.15) ? luck.between(1, 3) : luck.between(4, 7);
    const people = this.#line.includes('singles') ? sides : sides + luck.between(0, sides);
    const guests: User[] = [];
    for (const number of range(people)) {
      const user = standIn.addUser({ name: `Guest${String.fromCharCode(65 + number)}` });
      guests.push(user);
      scene.users.push(new Entrant(scene, this, user, intend).user);
    }
    this.every([5000, 20_000], () => this.#organise(), 0);
    const moderator = standIn.addUser({ name: 'Max', permissions: ['ManageGuild'] });
    if (luck.odds(0.3))
      this.every(
        [60_000, 300_000],
        () => this.#block(moderator, luck.pick(guests)),
        luck.between(20, 400) * SECOND_MS,
      );
  }

  get threads() {
    return this.#scene.standIn.threadsOf(this.channel).filter(({ deleted }) => !deleted);
  }

  /** Repeats something at random intervals until the evening is over. */
  every(between: readonly [number, number], act: () => unknown, firstMs: number) {
    const { timeline, luck } = this.#scene;
    timeline.after(firstMs, () => {
      if (this.isOver || this.channel.deleted) return;
      try {
        act();
      } catch (error) {
        if (!(error instanceof ClientRefusal)) throw error;
      }
      this.every(between, act, luck.between(...between));
    });
  }

  #organise() {
    const { luck, timeline } = this.#scene;
    const { organiser, channel } = this;
    const screen = organiser.sees(channel);
    const main = screen.findLast((one) => has(one, 'organise'));
    const panel = screen.findLast(({ ephemeral }) => ephemeral);
    this.#hasSeenSignUp ||= main !== undefined;
    if (!this.#hasSeenSignUp) return organiser.command(channel, this.#line);
    if (!main) return;
    if (panel && has(panel, 'plan-now')) return this.#finishDraft(panel);
    if (has(main, 'withdraw') && this.#changesLeft > 0 && luck.odds(0.1)) {
      this.#changesLeft--;
      return organiser.command(channel, changeLine(luck));
    }
    if (!this.#isPresent) return;
    const [confirm] = buttonsFor(panel, 'call-off-now', 'void', 'begin', 'remove-now');
    if (confirm) return organiser.press(panel!, confirm);
    if (panel && has(panel, 'resume')) return luck.odds(0.2) && organiser.press(panel, 'Resume');
    if (has(main, 'begin') && luck.odds(0.15)) return organiser.press(main, 'Begin');
    if (luck.odds(0.02)) return this.#void();
    if (!panel || !has(panel, 'pause')) return luck.odds(0.1) && organiser.press(main, 'Organise');
    const [menu] = panel.selects;
    if (menu && luck.odds(0.02)) return organiser.select(panel, luck.pick(menu.options).value);
    if (luck.odds(0.01)) return organiser.press(panel, 'Cancel tournament');
    if (!luck.odds(0.02)) return;
    organiser.press(panel, 'Pause');
    // Now and then the pause is left to run out.
    if (luck.odds(0.1)) timeline.after(SECOND_MS, () => organiser.dismiss(panel));
  }

  /** It is dismissed afterwards, since a refusal would leave it to be confirmed for ever. */
  #finishDraft(panel: Message) {
    const { luck, timeline } = this.#scene;
    const { organiser } = this;
    if (luck.odds(0.2)) return organiser.select(panel, '5 minutes later');
    organiser.press(panel, 'Confirm');
    timeline.after(SECOND_MS, () => organiser.dismiss(panel));
  }

  #block(moderator: User, { id }: User) {
    const { luck, timeline, count } = this.#scene;
    const command = luck.pick(['block', 'block', 'unblock']);
    moderator.command(this.channel, `/domino-admin ${command} player:<@${id}>`);
    timeline.after(2 * SECOND_MS, () => {
      const question = moderator.sees(this.channel).findLast((one) => has(one, 'block'));
      if (!question || this.channel.deleted) return;
      count('people: blocked');
      moderator.press(question, 'Confirm');
    });
  }

  #void() {
    const { organiser } = this;
    const results = this.threads
      .flatMap((thread) => organiser.sees(thread))
      .filter((message) => buttonsFor(message, 'replay').length > 0);
    const result = this.#scene.luck.pick(results);
    if (result) organiser.command(this.channel, `/domino-admin void match:${tableIdOf(result)}`);
  }
}
