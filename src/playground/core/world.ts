import type { Assumption } from './assumptions.ts';
import { Ids } from './ids.ts';
import { isForcedPrivate } from './installs.ts';
import { type Action, Interaction } from './interaction.ts';
import { Logins } from './logins.ts';
import { FLAGS } from './message-schema.ts';
import {
  type Account,
  BOT_ID,
  type Channel,
  type Command,
  type Contents,
  type Guild,
  type Member,
  type Message,
  type Origin,
  type Post,
  type Thread,
  type UserCommand,
} from './model.ts';
import { gatewayChannelPayload, memberPayload, messagePayload } from './payloads.ts';
import { botCan, EVERYONE } from './permissions.ts';
import { Signals } from './signals.ts';
import { Tokens } from './tokens.ts';

const NOTIFICATIONS_KEPT = 20;
const EPHEMERALS_ON_SCREEN = 20;

interface ThreadSpec {
  readonly id?: string;
  readonly name: string;
  readonly type: number;
  readonly autoArchiveMinutes?: number;
}

/** All that Discord remembers, and the changes to it. Whether one is allowed is the caller's job. */
export class World extends Signals {
  readonly ids: Ids;
  readonly bot: Account;
  readonly guilds = new Map<string, Guild>();
  readonly channels = new Map<string, Channel>();
  readonly members = new Map<string, Member>();
  readonly tokens = new Tokens();
  /** Recent channel posts by channel and nonce, oldest first. */
  readonly nonces = new Map<string, Post>();
  readonly broken = new Set<Assumption>();
  commands: readonly Command[] = [];
  userCommands: readonly UserCommand[] = [];
  /** User Install is enabled in the Developer Portal. */
  allowsUserInstalls = false;
  /** What else the host has set in the Developer Portal, as fields of the application. */
  portal: Readonly<Record<string, unknown>> = {};
  /** Sources differ on which shard hears of a server that lacks the bot: its own, or this one. */
  sendsBotlessToShardZero = false;
  /** The command of type 4 that Discord adds when Activities are enabled. */
  entryPoint: { readonly name: string; readonly type: 4 } | undefined;
  gatewayUrl = 'ws://127.0.0.1';
  /** The connection stays open, but nothing crosses it. */
  isGatewaySilent = false;
  recommendedShards = 1;
  readonly logins = new Logins(() => this.now());
  readonly #historyLimit: number;
  /** A channel's messages by reader, so that a post does not search those of all the others. */
  readonly #shownIds = new WeakMap<Channel, Map<string, string[]>>();

  constructor(now: () => number, botName: string, historyLimit: number) {
    super(now);
    this.ids = new Ids(now);
    this.bot = { id: BOT_ID, username: botName, name: botName, bot: true };
    this.#historyLimit = historyLimit;
  }

  dispatch(guild: Guild | undefined, t: string, d: object): void {
    if (guild?.hasBot) this.emit('dispatch', { t, d, guildId: guild.id });
  }

  interact(action: Action): Interaction {
    this.archiveIfIdle(action.channel);
    const interaction = new Interaction(this, this.ids.next(), action);
    this.tokens.add(interaction);
    return interaction;
  }

  addChannel(spec: Omit<Channel, 'deleted' | 'botPermissions' | 'posts'>): Channel {
    const channel: Channel = {
      ...spec,
      deleted: false,
      botPermissions: EVERYONE,
      posts: new Map(),
    };
    this.channels.set(channel.id, channel);
    channel.guild?.channels.add(channel);
    this.announce(channel, 'CREATE');
    return channel;
  }

  addThread(parent: Channel, spec: ThreadSpec): Channel {
    const { id = this.ids.next(), name, type, autoArchiveMinutes = 1440 } = spec;
    const thread: Thread = {
      parent,
      memberIds: new Set([BOT_ID]),
      archived: false,
      locked: false,
      autoArchiveMinutes,
      activeAt: this.now(),
    };
    return this.addChannel({ id, type, name, guild: parent.guild, thread });
  }

  updateThread(channel: Channel, change: Partial<Thread>): void {
    if (!channel.thread) throw new Error(`#${channel.name} is not a thread`);
    Object.assign(channel.thread, change);
    this.announce(channel, 'UPDATE');
  }

  /** With no timers to do it, a quiet thread archives itself when next looked at. */
  archiveIfIdle(channel: Channel): void {
    const { thread } = channel;
    if (!thread || thread.archived) return;
    if (this.now() - thread.activeAt < thread.autoArchiveMinutes * 60_000) return;
    this.updateThread(channel, { archived: true });
  }

  deleteChannel(channel: Channel): void {
    for (const child of channel.guild?.channels ?? []) {
      if (child.thread?.parent === channel) this.deleteChannel(child);
    }
    channel.deleted = true;
    for (const post of channel.posts.values()) post.deleted = true;
    channel.posts.clear();
    channel.guild?.channels.delete(channel);
    this.channels.delete(channel.id);
    this.announce(channel, 'DELETE');
  }

  announce(channel: Channel, what: 'CREATE' | 'UPDATE' | 'DELETE'): void {
    const t = `${channel.thread ? 'THREAD' : 'CHANNEL'}_${what}`;
    this.dispatch(channel.guild, t, gatewayChannelPayload(channel));
  }

  post(channel: Channel, author: Account, wanted: Contents, origin?: Origin): Post {
    const isForced = origin && isForcedPrivate(channel, origin);
    const contents = isForced ? { ...wanted, flags: wanted.flags | FLAGS.ephemeral } : wanted;
    const ephemeral = (contents.flags & FLAGS.ephemeral) !== 0;
    const silent = contents.flags & FLAGS.silent || this.broken.has('mentionsNotify');
    const pinged = silent ? [] : contents.mentions;
    const message: Message = {
      ...contents,
      id: this.ids.next(),
      channel,
      author,
      origin,
      ephemeral,
      loading: (contents.flags & FLAGS.loading) !== 0,
      notified: pinged.filter((who) =>
        ephemeral ? who === origin?.user.id : this.#canPing(channel, who),
      ),
      createdAt: this.now(),
    };
    const post = { message, deleted: false };
    channel.posts.set(message.id, post);
    this.#trim(message);
    this.#notify(message);
    if (!ephemeral) this.#publish(message);
    this.emit('message', message);
    return post;
  }

  edit(post: Post, contents: Contents): void {
    post.message = { ...post.message, ...contents, loading: false, editedAt: this.now() };
    // An edit clears a menu of options. One of people, roles or channels lasts as long as its id.
    const lasting = contents.selects.filter(({ type }) => type !== 3).map((one) => one.custom_id);
    post.picks = post.picks?.filter(({ customId }) => lasting.includes(customId));
    this.emit('message', post.message);
  }

  delete(post: Post): void {
    const { id, channel, ephemeral } = post.message;
    post.deleted = true;
    // Its token keeps the post for a quarter of an hour, which must not keep its pictures.
    post.message = { ...post.message, attachments: [] };
    channel.posts.delete(id);
    if (!ephemeral)
      this.#dispatchMessage(channel, 'MESSAGE_DELETE', { id, channel_id: channel.id });
  }

  #canPing(channel: Channel, who: string): boolean {
    if (channel.recipients) return channel.recipients.some(({ id }) => id === who);
    if (who !== 'everyone' && !who.startsWith('&')) return this.members.has(who);
    return botCan(channel, 'MentionEveryone');
  }

  #notify(message: Message): void {
    for (const id of message.notified.includes('everyone')
      ? this.members.keys()
      : message.notified) {
      const inbox = this.members.get(id)?.notifications;
      if (inbox && inbox.push(message) > NOTIFICATIONS_KEPT) inbox.shift();
    }
  }

  #publish(message: Message): void {
    const { channel, author } = message;
    if (channel.thread) {
      channel.thread.activeAt = this.now();
      for (const id of [author.id, ...message.mentions]) {
        if (this.members.has(id)) channel.thread.memberIds.add(id);
      }
      if (channel.thread.archived) this.updateThread(channel, { archived: false });
    }
    // Without the privileged intent, a bot learns that people chat but not what they say.
    const content = author.bot ? message.content : '';
    const d = { ...messagePayload(message), content, member: memberPayload(author) };
    this.#dispatchMessage(channel, 'MESSAGE_CREATE', d);
  }

  #dispatchMessage(channel: Channel, t: string, d: object): void {
    if (!botCan(channel, 'ViewChannel')) return;
    this.dispatch(channel.guild, t, { ...d, guild_id: channel.guild?.id });
  }

  /** Bounds memory: the oldest message of the new one's kind leaves the screen. */
  #trim({ id, channel, ephemeral, origin }: Message): void {
    const limit = ephemeral ? EPHEMERALS_ON_SCREEN : this.#historyLimit;
    const readers = this.#shownIds.get(channel) ?? new Map<string, string[]>();
    const reader = ephemeral ? (origin?.user.id ?? '') : 'everyone';
    const ids = [...(readers.get(reader) ?? []).filter((other) => channel.posts.has(other)), id];
    for (const oldest of ids.splice(0, ids.length - limit)) channel.posts.delete(oldest);
    this.#shownIds.set(channel, readers.set(reader, ids));
  }
}
