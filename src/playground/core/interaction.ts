import type { Choice } from './command-schema.ts';
import { MAX_FILE_BYTES } from './compose.ts';
import { contextOf } from './installs.ts';
import {
  BOT_ID,
  type Channel,
  type Member,
  type Message,
  type Origin,
  type Owners,
  type Post,
} from './model.ts';
import {
  channelPayload,
  memberPayload,
  messagePayload,
  partialGuildPayload,
  userPayload,
} from './payloads.ts';
import { botPermissionsIn, WITHOUT_BOT } from './permissions.ts';
import { roleIdsOf } from './roles.ts';
import type { Signals } from './signals.ts';

type Surroundings = Signals & { readonly sendsBotlessToShardZero: boolean };

export const INTERACTION = { command: 2, component: 3, autocomplete: 4 } as const;
export const CALLBACK = { reply: 4, deferReply: 5, deferUpdate: 6, update: 7, choices: 8 } as const;
export const ANSWER_WITHIN_MS = 3_000;
const TOKEN_LIFE_MS = 15 * 60_000;

/** What a person did. */
export interface Action {
  readonly type: number;
  readonly user: Member;
  readonly channel: Channel;
  readonly owners: Owners;
  readonly data: object;
  /** Such as `poll start`. */
  readonly commandName?: string;
  /** The type of the option being autocompleted. */
  readonly focusedType?: number;
  /** The message that holds the component. */
  readonly source?: Post;
}

export interface Answer {
  /** The callback type, 4 to 8. */
  readonly type: number;
  readonly afterMs: number;
  readonly choices?: readonly Choice[];
}

/** One command, click or autocomplete request, and what the bot has made of it. */
export class Interaction {
  readonly #signals: Surroundings;
  readonly action: Action;
  readonly origin: Origin;
  readonly id: string;
  readonly token: string;
  readonly createdAt: number;
  /** The messages that this token has created. */
  readonly posts: Post[] = [];
  /** What `@original` names. */
  original?: Post;
  answer?: Answer;
  followUps = 0;
  #payload?: object;
  #delivered = false;
  #killed = false;

  constructor(signals: Surroundings, id: string, action: Action) {
    this.#signals = signals;
    this.action = action;
    this.id = id;
    this.token = Buffer.from(`interaction:${this.id}:stand-in`).toString('base64url');
    this.createdAt = signals.now();
    const { type, user, owners, commandName } = action;
    this.origin = { id: this.id, type, user, owners, commandName };
    this.#payload = interactionPayload(this);
  }

  /** What the gateway carries. Once answered it is built afresh, as keeping it would dominate memory. */
  get payload(): object {
    return this.#payload ?? interactionPayload(this);
  }

  get state(): 'held' | 'waiting' | 'failed' | 'thinking' | 'answered' {
    if (this.answer) return this.replies.some(({ loading }) => loading) ? 'thinking' : 'answered';
    if (!this.#delivered) return 'held';
    return this.tooLate ? 'failed' : 'waiting';
  }

  get tooLate(): boolean {
    return this.#killed || this.#signals.now() - this.createdAt > ANSWER_WITHIN_MS;
  }

  get tokenDead(): boolean {
    return this.#killed || this.#signals.now() - this.createdAt >= TOKEN_LIFE_MS;
  }

  /** Resolves on the first response, and never if none is accepted. */
  get answered(): Promise<Answer> {
    return this.#signals.until(() => this.answer);
  }

  /** The reply and follow-ups as they stand now, without the deleted ones. */
  get replies(): Message[] {
    return this.posts.filter((post) => !post.deleted).map((post) => post.message);
  }

  /** Resolves with the first reply or follow-up that has more to say than "thinking…". */
  get reply(): Promise<Message> {
    return this.#signals.until(() => this.replies.find(({ loading }) => !loading));
  }

  /** A token reaches only `@original` and what it has posted. */
  reaches(messageId: string): Post | undefined {
    if (messageId === '@original') return this.original;
    return [this.original, ...this.posts].find((post) => post?.message.id === messageId);
  }

  /** Sends it to the bot: late if it was held, else once more. */
  deliver({ everySession = false } = {}): this {
    this.#delivered = true;
    const { guild } = this.action.channel;
    const guildId = guild?.hasBot || !this.#signals.sendsBotlessToShardZero ? guild?.id : undefined;
    this.#signals.emit('dispatch', {
      t: 'INTERACTION_CREATE',
      d: this.payload,
      guildId,
      everySession,
    });
    this.#signals.changed();
    return this;
  }

  acknowledge(type: number, choices?: readonly Choice[]): void {
    this.answer = { type, afterMs: this.#signals.now() - this.createdAt, choices };
    this.#payload = undefined;
  }

  killToken(): void {
    this.#killed = true;
  }
}

function placePayload({ user, channel }: Action): object {
  const { guild } = channel;
  if (!guild) return { channel: channelPayload(channel), user: userPayload(user) };
  const permissions = String(user.permissions);
  const partial = partialGuildPayload(guild);
  return {
    guild_id: guild.id,
    guild: partial,
    guild_locale: partial.locale,
    channel: { ...channelPayload(channel), permissions },
    member: {
      ...memberPayload(user),
      roles: roleIdsOf(guild, user.id),
      user: userPayload(user),
      permissions,
    },
  };
}

function interactionPayload({ id, token, action }: Interaction): object {
  const { type, user, channel, owners, data, source } = action;
  return {
    id,
    token,
    type,
    data,
    version: 1,
    application_id: BOT_ID,
    channel_id: channel.id,
    ...placePayload(action),
    message: source && messagePayload(source.message),
    locale: user.locale,
    app_permissions: String(channel.guild?.hasBot ? botPermissionsIn(channel) : WITHOUT_BOT),
    attachment_size_limit: MAX_FILE_BYTES,
    context: contextOf(channel),
    entitlements: [],
    authorizing_integration_owners: owners,
  };
}
