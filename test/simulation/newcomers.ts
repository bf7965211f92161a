import { SECOND_MS } from '../../src/base/clock.ts';
import {
  type Channel,
  ClientRefusal,
  type Message,
  type User,
} from '../../src/playground/index.ts';
import { has } from './buttons.ts';
import type { Scene } from './scene.ts';

const offers = (message: Message, label: string) =>
  message.buttons.some((button) => button.label === label);

/**
 * A server that adds the bot during the run. Oz asks to be called, and Nia calls him to her lobby.
 * Pia turns challenges off. The other two go on challenging, past every limit.
 */
export class Newcomers {
  asleep = false;
  #hasGone = false;
  readonly #scene: Scene;
  readonly #general: Channel;
  readonly #games: Channel;
  readonly #nia: User;
  readonly #oz: User;
  readonly #pia: User;
  /** What has happened so far. Each is counted once. */
  readonly #seen = new Set<string>();

  constructor(scene: Scene) {
    const { standIn, timeline, luck } = scene;
    const guild = standIn.addGuild({ installed: 'nothing' });
    scene.guilds.push(guild);
    this.#scene = scene;
    this.#general = standIn.addChannel({ guild });
    this.#games = standIn.addChannel({ guild });
    guild.systemChannel = this.#general;
    this.#nia = standIn.addUser({ name: 'Nia' });
    this.#oz = standIn.addUser({ name: 'Oz' });
    this.#pia = standIn.addUser({ name: 'Pia' });
    standIn.onMessage((message) => message.channel.guild === guild && this.#read(message));
    timeline.after(luck.between(1, 15) * SECOND_MS, () => {
      standIn.addBot(guild);
      for (const act of [this.#getCalled, this.#askOz, this.#sayNo]) this.#repeat(act);
    });
  }

  /** They leave a slow challenge unanswered, which the bot must clear away by itself. */
  leave() {
    this.#hasGone = true;
    this.#pia.command(this.#general, '/domino challenge player:Nia clock:slow');
  }

  #read(message: Message) {
    const { content } = message;
    const note = (what: string, holds: boolean) => {
      if (!holds || this.#seen.has(what)) return;
      this.#seen.add(what);
      this.#scene.count(what);
    };
    note('people listed for calls', content.includes('I will mention you when'));
    note('calls answered with a seat', has(message, 'deal') && content.includes('Oz'));
    note('challenges turned off', offers(message, 'Turn challenges on'));
    note('challenges refused for a limit', /You can challenge \w+ again/.test(content));
    note('challenges refused by the switch', content.includes('has turned challenges off'));
  }

  #repeat(act: () => unknown) {
    const { timeline, luck } = this.#scene;
    const isDone = this.#seen.size === 5;
    timeline.after(luck.between(2, isDone ? 120 : 6) * SECOND_MS, () => {
      if (this.#hasGone) return;
      try {
        if (!this.asleep) act();
      } catch (error) {
        if (!(error instanceof ClientRefusal)) throw error;
      }
      this.#repeat(act);
    });
  }

  #getCalled = () => {
    const oz = this.#oz;
    if (!this.#seen.has('people listed for calls')) return this.#enlist(oz);
    const call = oz.notifications.findLast((one) => has(one, 'call-join'));
    if (call && !this.#seen.has('calls answered with a seat')) return oz.press(call, 'Join');
    const asked = oz.sees(this.#general).filter((one) => has(one, 'challenge-decline'));
    const own = asked.find(({ content }) => content.includes(oz.id));
    if (own) return oz.press(own, 'Decline');
    return this.#seen.has('challenges turned off') && this.#challenge(oz, this.#pia);
  };

  #askOz = () => {
    const nia = this.#nia;
    if (this.#seen.has('calls answered with a seat')) return this.#challenge(nia, this.#oz);
    const lobby = nia.sees(this.#games).findLast((one) => has(one, 'call-players'));
    if (!lobby) return nia.command(this.#games, '/domino start');
    return this.#seen.has('people listed for calls') && nia.press(lobby, 'Call players');
  };

  #sayNo = () => {
    const pia = this.#pia;
    if (this.#seen.has('challenges turned off')) return;
    const asked = pia.sees(this.#general).findLast((one) => offers(one, 'Turn challenges off'));
    if (asked?.content.includes(pia.id) || asked?.ephemeral)
      pia.press(asked, 'Turn challenges off');
    // If Nia's challenge is lost, Pia finds the switch by challenging herself.
    else this.#challenge(this.#scene.luck.odds(0.8) ? this.#nia : pia, pia);
  };

  #enlist(user: User) {
    const screen = user.sees(this.#general);
    const home = screen.findLast((one) => offers(one, 'Call me for games'));
    if (home) return user.press(home, 'Call me for games');
    // A welcome is posted at most once, so a fault can lose it.
    const welcome = screen.find((one) => has(one, 'home'));
    return welcome ? user.press(welcome, 'home') : user.command(this.#general, '/domino help');
  }

  #challenge(user: User, { name }: User) {
    const clock = this.#scene.luck.pick(['normal', 'slow']);
    user.command(this.#general, `/domino challenge player:${name} clock:${clock}`);
  }
}
