import { setTimeout } from 'node:timers/promises';
import { User, type UserSpec } from './client/user.ts';
import type { Assumption } from './core/assumptions.ts';
import type { Interaction } from './core/interaction.ts';
import { BOT_ID, CHANNEL, type Channel, type Guild, type Message } from './core/model.ts';
import { guildPayload } from './core/payloads.ts';
import { bitsOf, type Permission } from './core/permissions.ts';
import type { ApiRequest, ApiResponse, Dispatch } from './core/requests.ts';
import { World } from './core/world.ts';
import type { Invitation } from './page/protocol.ts';
import { Api, type LoggedRequest } from './routes/api.ts';
import type { Delay, Failure, Fault, Match } from './routes/faults.ts';
import { instant, type Latency } from './routes/latency.ts';

export interface StandInOptions {
  readonly now: () => number;
  /** Waits on the clock that `now` reads. A real timer by default. */
  readonly sleep?: (ms: number) => Promise<unknown>;
  /** `instant` by default; `discordLatency(seed)` gives Discord's speed. */
  readonly latency?: Latency;
  readonly token?: string;
  readonly botName?: string;
  /** What the page offers in an empty channel, in its viewer's language. */
  readonly invitationIn?: (locale: string) => Invitation;
  /** Whether User Install is enabled in the Developer Portal. Off by default. */
  readonly userInstalls?: boolean;
  /** On by default. A window reopens only when `now` moves on. */
  readonly rateLimits?: boolean;
  /** How many of the latest requests `requests` keeps. */
  readonly logLimit?: number;
  /** How many public messages a channel keeps. */
  readonly historyLimit?: number;
}

interface GuildSpec {
  readonly id?: string;
  readonly name?: string;
  /** Makes it a Community server, since no other can choose a language. */
  readonly locale?: string;
  /** What the server has installed of the app. The bot by default. */
  readonly installed?: 'bot' | 'commands' | 'nothing';
  /** Picks an id that lands on this shard of so many. */
  readonly shard?: readonly [id: number, count: number];
}

type Unsubscribe = () => void;

/** Discord as one bot meets it, without sockets. See docs/develop/playground.md. */
export class StandIn {
  readonly applicationId = BOT_ID;
  readonly token: string;
  readonly invitationIn: StandInOptions['invitationIn'];
  readonly world: World;
  readonly users: User[] = [];
  readonly #api: Api;

  constructor(options: StandInOptions) {
    const { now, token = 'stand-in-token', botName = 'Bot', rateLimits = true } = options;
    const { logLimit = 1000, latency = instant, sleep = setTimeout } = options;
    this.token = token;
    this.invitationIn = options.invitationIn;
    this.world = new World(now, botName, options.historyLimit ?? 200);
    this.world.allowsUserInstalls = options.userInstalls ?? false;
    this.#api = new Api(this.world, { token, rateLimits, logLimit, latency, sleep });
  }

  // The bot's side

  /** Answers at once. A caller that has waited on a clock of its own passes `delayMs` for the log. */
  handle(request: ApiRequest, delayMs = 0): ApiResponse {
    return this.#api.handle(request, delayMs);
  }

  /** Like `handle`, but subject to the latency, `hold` and `slow`. */
  send(request: ApiRequest): Promise<ApiResponse> {
    return this.#api.send(request);
  }

  get latency(): Latency {
    return this.#api.latency;
  }

  set latency(latency: Latency) {
    this.#api.latency = this.#changed(latency);
  }

  onDispatch(listener: (dispatch: Dispatch) => void): Unsubscribe {
    this.world.on('dispatch', listener);
    return () => this.world.off('dispatch', listener);
  }

  // Setting the scene

  addGuild(spec: GuildSpec = {}): Guild {
    const { id, name = 'Server', locale, installed = 'bot', shard } = spec;
    const { ids, guilds } = this.world;
    const guildId = id ?? (shard ? ids.nextOnShard(...shard) : ids.next());
    const guild: Guild = { id: guildId, name, locale, hasBot: false, channels: new Set() };
    guilds.set(guildId, guild);
    guild.hasCommands = installed === 'commands';
    if (installed === 'bot') this.#announceBot(guild);
    return guild;
  }

  /** Without a `guild` it goes in the first one, which is made if need be. */
  addChannel(
    spec: { name?: string; id?: string; guild?: Guild; type?: 'text' | 'forum' } = {},
  ): Channel {
    const guild = spec.guild ?? this.world.guilds.values().next().value ?? this.addGuild();
    const { id = this.world.ids.next(), name = 'general', type = 'text' } = spec;
    return this.#changed(this.world.addChannel({ id, name, guild, type: CHANNEL[type] }));
  }

  /** Two people have a DM and more a group DM. One alone has a DM with the bot. */
  addDm(recipients: readonly User[], id = this.world.ids.next()): Channel {
    const type = recipients.length > 2 ? CHANNEL.groupDm : CHANNEL.dm;
    const name = recipients.map((user) => user.name).join(', ');
    return this.#changed(this.world.addChannel({ id, name, recipients, type }));
  }

  addThread(parent: Channel, name = 'thread'): Channel {
    return this.#changed(this.world.addThread(parent, { name, type: CHANNEL.publicThread }));
  }

  addUser(spec: UserSpec): User {
    const user = new User(this.world, spec);
    this.world.members.set(user.id, user);
    this.users.push(user);
    return this.#changed(user);
  }

  // Watching

  get requests(): readonly LoggedRequest[] {
    return this.#api.log;
  }

  onRequest(listener: (request: LoggedRequest) => void): Unsubscribe {
    this.#api.on('request', listener);
    return () => this.#api.off('request', listener);
  }

  /** Hears every version of every message. */
  onMessage(listener: (message: Message) => void): Unsubscribe {
    this.world.on('message', listener);
    return () => this.world.off('message', listener);
  }

  /** A message as it stands now, unless it has left the screen. */
  current({ channel, id }: Message): Message | undefined {
    return channel.posts.get(id)?.message;
  }

  threadsOf(parent: Channel): Channel[] {
    return [...(parent.guild?.channels ?? [])].filter(({ thread }) => thread?.parent === parent);
  }

  /** Delivered interactions with no first response, or still "thinking…". */
  unanswered(): Interaction[] {
    return this.world.tokens.unanswered();
  }

  readonly until: World['until'] = (condition, signal) => this.world.until(condition, signal);

  // Making trouble

  fail(match: Match, failure: Failure): Fault {
    return this.#api.failures.add(match, failure);
  }

  /** Keeps matching requests waiting until the fault is lifted. */
  hold(match: Match, delay: Delay = {}): Fault {
    return this.#api.delays.add(match, delay);
  }

  /** Makes every matching request take `ms`, until the fault is lifted. */
  slow(match: Match, ms: number): Fault {
    return this.hold(match, { ms, times: Number.POSITIVE_INFINITY });
  }

  breakAssumption(assumption: Assumption): void {
    this.#changed(this.world.broken.add(assumption));
  }

  deleteMessage({ channel, id }: Message): void {
    const post = channel.posts.get(id);
    if (post) this.#changed(this.world.delete(post));
  }

  deleteChannel(channel: Channel): void {
    this.#changed(this.world.deleteChannel(channel));
  }

  archiveThread(thread: Channel, archived = true): void {
    this.#changed(this.world.updateThread(thread, { archived, activeAt: this.world.now() }));
  }

  lockThread(thread: Channel, locked = true): void {
    this.#changed(this.world.updateThread(thread, { locked }));
  }

  /** A thread has its parent's permissions, so changing one changes both. */
  allowBot(channel: Channel, ...permissions: Permission[]): void {
    this.#setBotPermissions(channel, (bits) => bits | bitsOf(permissions));
  }

  denyBot(channel: Channel, ...permissions: Permission[]): void {
    this.#setBotPermissions(channel, (bits) => bits & ~bitsOf(permissions));
  }

  denyUser(user: User, ...permissions: Permission[]): void {
    user.permissions = this.#changed(user.permissions & ~bitsOf(permissions));
  }

  addBot(guild: Guild): void {
    guild.joinedAt = this.world.now();
    this.#announceBot(guild);
  }

  removeBot(guild: Guild): void {
    this.world.dispatch(guild, 'GUILD_DELETE', { id: guild.id });
    guild.hasBot = false;
    this.world.changed();
  }

  dropGateway({ resumable = true } = {}): void {
    this.world.emit('dropGateway', resumable);
  }

  killTokens(which: (interaction: Interaction) => boolean = () => true): void {
    for (const interaction of this.world.tokens.all().filter(which)) interaction.killToken();
  }

  #announceBot(guild: Guild): void {
    guild.hasBot = true;
    this.#changed(this.world.dispatch(guild, 'GUILD_CREATE', guildPayload(guild, this.world.bot)));
  }

  #setBotPermissions(channel: Channel, change: (bits: bigint) => bigint): void {
    const owner = channel.thread?.parent ?? channel;
    owner.botPermissions = change(owner.botPermissions);
    this.#changed(this.world.announce(owner, 'UPDATE'));
  }

  #changed<T>(result: T): T {
    this.world.changed();
    return result;
  }
}
