import { BLANK, mentionsIn } from '../core/compose.ts';
import { isInstalled, isOffered, ownersIn, ownersOfCommand } from '../core/installs.ts';
import { type Action, INTERACTION, type Interaction } from '../core/interaction.ts';
import {
  CHANNEL,
  type Channel,
  type KeptPick,
  type Member,
  type Message,
  type Owners,
  type UserCommand,
} from '../core/model.ts';
import { bitsOf, can, EVERYONE, type Permission } from '../core/permissions.ts';
import { lengthOf } from '../core/schema.ts';
import type { World } from '../core/world.ts';
import {
  accountsIn,
  autocompleteData,
  commandData,
  resolvedPicks,
  type Typist,
} from './command-data.ts';
import { type CommandLine, runnablesFor, splitLine } from './command-line.ts';
import { buttonData, type Label, selectData } from './controls.ts';
import { ClientRefusal } from './refusal.ts';

export interface UserSpec {
  readonly name: string;
  readonly id?: string;
  readonly nick?: string;
  /** Another app's bot, which people can pick and mention. */
  readonly bot?: boolean;
  readonly locale?: string;
  /** On top of what every member may do. */
  readonly permissions?: readonly Permission[];
}

interface Sending {
  /** Keeps it from the bot until `deliver()`. Its three seconds run all the same. */
  readonly hold?: boolean;
  /** Delivers it to every gateway session of its shard, not just one. */
  readonly everySession?: boolean;
}

interface Clicking extends Sending {
  /** Clicks the snapshot given, as a lagging client does, whatever has become of the message. */
  readonly stale?: boolean;
}

/** A person at a Discord client. What the client would not allow throws a `ClientRefusal`. */
export class User implements Member {
  readonly id: string;
  readonly name: string;
  readonly username: string;
  readonly nick?: string;
  readonly bot: boolean;
  readonly notifications: Message[] = [];
  locale: string;
  permissions: bigint;
  hasApp = false;
  readonly #world: World;

  constructor(world: World, spec: UserSpec) {
    const { id, name, nick, bot = false, locale = 'en-US', permissions = [] } = spec;
    this.#world = world;
    this.id = id ?? world.ids.next();
    this.name = name;
    this.username = name.toLowerCase().replace(/[^a-z0-9_.]/g, '') || `user${this.id.slice(-6)}`;
    this.nick = nick;
    this.bot = bot;
    this.locale = locale;
    this.permissions = EVERYONE | bitsOf(permissions);
  }

  /** Adds the app to this person's account. */
  install(): void {
    if (!this.#world.allowsUserInstalls)
      throw new ClientRefusal('This app cannot be added to an account.');
    this.hasApp = true;
    this.#world.changed();
  }

  command(channel: Channel, text: string, sending?: Sending): Interaction {
    const line = this.#read(channel, text);
    const data = commandData(line, this.#typistIn(channel));
    const owners = ownersOfCommand(line.command, this, channel);
    const commandName = [line.command, ...line.branches].map(({ name }) => name).join(' ');
    return this.#send(
      { type: INTERACTION.command, user: this, channel, owners, data, commandName },
      sending,
    );
  }

  /** The entries of a person's Apps menu. */
  userCommandsIn(channel: Channel): UserCommand[] {
    return this.#world.userCommands.filter((command) => isOffered(command, this, channel));
  }

  userCommand(
    channel: Channel,
    name: string,
    target: { id: string },
    sending?: Sending,
  ): Interaction {
    this.#enter(channel);
    const command = this.userCommandsIn(channel).find((one) => one.name === name);
    if (!command) throw new ClientRefusal(`${this.name} has no command "${name}".`);
    if (channel.guild && !can(this.permissions, 'SendMessages'))
      throw new ClientRefusal(`${this.name} may not post in #${channel.name}.`);
    if (!accountsIn(this.#world, channel).some(({ id }) => id === target.id))
      throw new ClientRefusal('That person is not here.');
    const resolved = resolvedPicks('user', [target.id], this.#typistIn(channel));
    const data = { id: command.id, name, type: command.type, target_id: target.id, resolved };
    const owners = ownersOfCommand(command, this, channel);
    return this.#send(
      { type: INTERACTION.command, user: this, channel, owners, data, commandName: name },
      sending,
    );
  }

  /** Asks for suggestions for the line's last option. */
  autocomplete(channel: Channel, text: string, sending?: Sending): Interaction {
    const line = this.#read(channel, text);
    const focused = line.fields.at(-1);
    if (!focused?.option.autocomplete) throw new ClientRefusal('That option has no autocomplete.');
    const data = autocompleteData(line, focused, this.#typistIn(channel));
    const owners = ownersOfCommand(line.command, this, channel);
    const focusedType = focused.option.type;
    return this.#send(
      { type: INTERACTION.autocomplete, user: this, channel, owners, data, focusedType },
      sending,
    );
  }

  /** Presses a button, by label or custom id, on the message as it stands now. */
  press(message: Message, button: Label, clicking?: Clicking): Interaction {
    return this.#click(message, (shown) => buttonData(shown, button), clicking);
  }

  /**
   * Chooses options or people, by value or label, in the one select that has them or the one named.
   * They are added to those that the menu still shows, unless `only` unticks those first.
   */
  select(
    message: Message,
    options: Label | readonly Label[],
    choosing?: Clicking & { readonly menu?: Label; readonly only?: boolean },
  ): Interaction {
    const { menu, only, stale } = choosing ?? {};
    const typist = this.#typistIn(message.channel);
    const keptIn = (id: string) => (only || stale ? undefined : this.picksIn(message, id));
    return this.#click(
      message,
      (shown) => {
        const data = selectData(shown, typist, [options].flat(), menu, keptIn);
        this.#keep(message, { userId: this.id, customId: data.custom_id, values: data.values });
        return data;
      },
      choosing,
    );
  }

  /** What this person picked in a menu, if their client still shows it. */
  picksIn({ id, channel }: Message, menuId: string): readonly string[] | undefined {
    return channel.posts
      .get(id)
      ?.picks?.find(({ userId, customId }) => userId === this.id && customId === menuId)?.values;
  }

  say(channel: Channel, text: string): Message {
    this.#enter(channel);
    if (channel.thread?.locked && !can(this.permissions, 'ManageThreads')) {
      throw new ClientRefusal('This thread is locked.');
    }
    const content = text.trim();
    if (!content || lengthOf(content) > 2000) {
      throw new ClientRefusal('A message takes 1 to 2000 characters.');
    }
    const mentions = mentionsIn(content, { body: {}, parsesAll: true });
    const { message } = this.#world.post(channel, this, { ...BLANK, content, mentions });
    this.#world.changed();
    return message;
  }

  canOpen({ deleted, type, thread, recipients }: Channel): boolean {
    if (recipients && !recipients.includes(this)) return false;
    if (deleted || type !== CHANNEL.privateThread) return !deleted;
    return thread?.memberIds.has(this.id) || can(this.permissions, 'ManageThreads');
  }

  /** The messages on this person's screen, oldest first. */
  sees(channel: Channel): Message[] {
    if (!this.canOpen(channel)) return [];
    const all = Array.from(channel.posts.values(), ({ message }) => message);
    return all.filter((message) => this.#maySee(message));
  }

  /** Whether a follow-up is headed "Original message was deleted" on this person's screen. */
  seesDeletedHeader({ channel, origin }: Message): boolean {
    if (!origin?.originalId || this.#world.broken.has('deletedHeader')) return false;
    const original = channel.posts.get(origin.originalId);
    return !original || !this.#maySee(original.message);
  }

  /** Takes an ephemeral message off the screen. The bot is not told, and can still edit it. */
  dismiss({ id, channel, ephemeral, origin }: Message): void {
    if (!ephemeral || origin?.user !== this) {
      throw new ClientRefusal(`Only ${this.name}'s own private messages can be dismissed.`);
    }
    channel.posts.delete(id);
    this.#world.changed();
  }

  /** Restarts the client, which loses every ephemeral message and every pick. */
  reload(): void {
    for (const { posts } of this.#world.channels.values()) {
      for (const [id, post] of posts) {
        post.picks = post.picks?.filter(({ userId }) => userId !== this.id);
        if (post.message.ephemeral && this.#maySee(post.message)) posts.delete(id);
      }
    }
    this.#world.changed();
  }

  #keep({ id, channel }: Message, pick: KeptPick): void {
    const post = channel.posts.get(id);
    const isOther = (one: KeptPick) => one.userId !== this.id || one.customId !== pick.customId;
    if (post) post.picks = [...(post.picks ?? []).filter(isOther), pick];
    this.#world.changed();
  }

  #maySee({ ephemeral, origin }: Message): boolean {
    return !ephemeral || origin?.user === this;
  }

  #enter(channel: Channel): void {
    if (!this.canOpen(channel))
      throw new ClientRefusal(`${this.name} cannot open #${channel.name}.`);
    this.#world.archiveIfIdle(channel);
  }

  #read(channel: Channel, text: string): CommandLine {
    this.#enter(channel);
    this.#needsApp(ownersIn(channel, this.hasApp ? this.id : undefined), channel);
    if (channel.thread?.archived) throw new ClientRefusal('An archived thread takes no commands.');
    const line = splitLine(text, runnablesFor(this, channel, this.#world.commands), this.locale);
    if (line) return line;
    throw new ClientRefusal(`${this.name} has no command "${text.trim().slice(0, 80)}".`);
  }

  #click(snapshot: Message, dataOf: (shown: Message) => object, clicking?: Clicking): Interaction {
    const { channel } = snapshot;
    this.#enter(channel);
    const post = channel.posts.get(snapshot.id);
    const shown = clicking?.stale ? snapshot : post?.message;
    if (!shown || !this.#maySee(shown)) {
      throw new ClientRefusal(`That message is not on ${this.name}'s screen.`);
    }
    const source = post ?? { message: snapshot, deleted: true };
    const data = dataOf(shown);
    // Anyone may press what an installer has posted.
    const installerId = shown.origin?.owners[1] ?? (this.hasApp ? this.id : undefined);
    const owners = ownersIn(channel, installerId);
    this.#needsApp(owners, channel);
    return this.#send(
      { type: INTERACTION.component, user: this, channel, owners, data, source },
      clicking,
    );
  }

  #typistIn(channel: Channel): Typist {
    return { world: this.#world, member: this, channel };
  }

  #needsApp(owners: Owners, { guild }: Channel): void {
    if (isInstalled(owners)) return;
    const uninstalled = `${this.name} has not added the app to their account.`;
    throw new ClientRefusal(guild ? `The bot is not in this server. ${uninstalled}` : uninstalled);
  }

  #send(action: Action, sending?: Sending): Interaction {
    const interaction = this.#world.interact(action);
    return sending?.hold ? interaction : interaction.deliver(sending);
  }
}
