import {
  type APIApplicationCommandOptionChoice,
  type APIInteraction,
  type APIMessage,
  InteractionResponseType as Callback,
  InteractionType,
  MessageFlags,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  Routes,
} from 'discord.js';
import PQueue from 'p-queue';
import type { Clock } from '../../base/clock.ts';
import { ok, refuse } from '../../base/result.ts';
import type { Words } from '../../words/en/index.ts';
import type { Answer, Api, Call } from '../delivery/api/api.ts';
import type { Message } from '../delivery/message.ts';
import {
  editByToken,
  hasFiles,
  isPublic,
  type Payload,
  privately,
  textOf,
  withFiles,
} from '../delivery/payload.ts';
import type { ReplyFiles } from '../delivery/reply-files.ts';
import type { ResponseKind, Sent } from '../delivery/response.ts';
import { type MessageToken, ORIGINAL, TOKEN_LIFE_MS } from '../delivery/sent-messages.ts';
import type { Destination } from '../delivery/upload-bans.ts';
import { clearing, isPick, withEmptyMenus } from './picks.ts';
import { small } from './text.ts';

/** Discord allows 3 s from the click, part of which is gone before the bot hears of it. */
const DEFER_AFTER_MS = 1500;
const ATTEMPTS = 3;
const LONGEST_WAIT_MS = 2000;

export interface ReplyOptions {
  readonly api: Api;
  readonly files: ReplyFiles;
  readonly clock: Clock;
  readonly onFirstAnswer: (ms: number) => void;
}

/**
 * The calls that answer one interaction with text. Whatever the handler is doing, Discord gets a first response in
 * time. That response never carries a file, since its upload would count against the deadline.
 */
export abstract class TextReply {
  isUnsure = false;
  followUps = 0;
  /** Hears that the handler has begun to wait in a queue of its own. */
  onWaiting: (() => void) | undefined;

  protected readonly interaction: APIInteraction;
  protected readonly destination: Destination;
  protected readonly words: Words;
  protected readonly options: ReplyOptions;
  readonly #receivedAt: number;
  readonly #cancelDeferral: () => void;
  readonly #calls = new PQueue({ concurrency: 1 });
  /** `deferred`: a private placeholder waits to be filled. `dead`: too late, or answered elsewhere. */
  #state: 'open' | 'deferred' | 'answered' | 'dead' = 'open';
  #originalId: string | undefined;
  /** A message for the whole channel that Discord has made private. */
  #madePrivate: Sent | undefined;

  constructor(
    interaction: APIInteraction,
    destination: Destination,
    words: Words,
    options: ReplyOptions,
  ) {
    this.interaction = interaction;
    this.destination = destination;
    this.words = words;
    this.options = options;
    this.#originalId = interaction.message?.id;
    this.#receivedAt = options.clock.now();
    this.#cancelDeferral = options.clock.after(DEFER_AFTER_MS, () => void this.acknowledge());
  }

  abstract ephemeral(text: string): Promise<unknown>;

  token(target: string | null): MessageToken {
    const expiresAt = this.#receivedAt + TOKEN_LIFE_MS;
    return { value: this.interaction.token, target, expiresAt, originalId: this.#originalId };
  }

  get isOpen(): boolean {
    return this.#state === 'open' && this.#calls.pending === 0;
  }

  get isAnswered(): boolean {
    return this.#state === 'answered';
  }

  get wasMadePrivate(): boolean {
    return this.#madePrivate !== undefined;
  }

  /** Rewrites the public message that Discord has made private. */
  async replaceMadePrivate(message: Message): Promise<void> {
    const target = this.#madePrivate?.token.target;
    if (target) await this.#onMessage(target, withFiles(textOf(message), []));
  }

  acknowledge(): Promise<boolean> {
    const { type } = this.interaction;
    if (type === InteractionType.ApplicationCommandAutocomplete) return this.suggest([]);
    if (type !== InteractionType.MessageComponent) return this.defer();
    if (isPick(this.interaction))
      void this.#first(Callback.UpdateMessage, clearing(this.interaction));
    // After a pick, this is sent only if the message could not be updated.
    return this.#first(Callback.DeferredMessageUpdate);
  }

  /** Shows the user that an answer is on its way. */
  defer(): Promise<boolean> {
    if (isPick(this.interaction)) return this.acknowledge();
    const flags = MessageFlags.Ephemeral;
    return this.#first(Callback.DeferredChannelMessageWithSource, { flags });
  }

  /** Says in the private placeholder why the answer will be late. The answer still replaces it. */
  async sayWaiting(content: string): Promise<void> {
    await this.defer();
    await this.#calls.add(async () => {
      if (this.#state === 'deferred') await this.#onMessage(ORIGINAL, textOf({ content }));
    });
    this.onWaiting?.();
  }

  suggest(choices: readonly APIApplicationCommandOptionChoice[]): Promise<boolean> {
    return this.#first(Callback.ApplicationCommandAutocompleteResult, { choices });
  }

  /** The cheapest private first response, for a request that is not handled at all. */
  turnDown(content: string): Promise<boolean> {
    if (this.interaction.type === InteractionType.ApplicationCommandAutocomplete)
      return this.suggest([]);
    if (isPick(this.interaction))
      return this.sendText('ephemeral', { content }).then((sent) => sent.ok);
    return this.#first(Callback.ChannelMessageWithSource, privately(textOf({ content })).body);
  }

  sendText(
    kind: ResponseKind,
    message: Message,
    { keepsFiles = hasFiles(message), clearsPick = true } = {},
  ): Promise<Answer<Sent>> {
    const pressed = this.interaction.message;
    if (kind === 'update' && pressed) this.options.files.supersede(pressed.id);
    const followsPick = isPick(this.interaction);
    if (followsPick && clearsPick && kind !== 'update') void this.acknowledge();
    const text = textOf(followsPick ? withEmptyMenus(message, this.interaction) : message);
    const payload = keepsFiles ? text : withFiles(text, []);
    return this.#calls.add(async () => {
      if (kind === 'update' && this.#state === 'open')
        return this.#respond(Callback.UpdateMessage, payload);
      if (kind === 'update' || (kind === 'ephemeral' && this.#state === 'deferred'))
        return this.#editOriginal(payload);
      if (this.#state === 'deferred') {
        // A follow-up would fill the private placeholder, so that is filled first.
        const filled = await this.#editOriginal(textOf({ content: small(this.words.notes.below) }));
        if (!filled.ok) return filled;
      }
      const sent = await this.#post(kind === 'ephemeral' ? privately(payload) : payload);
      if (kind === 'public' && sent.ok && !sent.value.isPublic) this.#madePrivate = sent.value;
      return sent;
    });
  }

  /** For when the handler is done: nobody is left without an answer, or with a placeholder. */
  async finish(): Promise<void> {
    await this.#calls.onIdle();
    const isCommand = this.interaction.type === InteractionType.ApplicationCommand;
    if (this.#state === 'deferred' || (this.#state === 'open' && isCommand))
      await this.ephemeral(this.words.refusals.fault);
    else await this.acknowledge();
    this.#cancelDeferral();
  }

  #first(type: Callback, data?: object): Promise<boolean> {
    return this.#calls.add(async () => {
      if (this.#state === 'open') await this.#callBack(type, data, false);
      return this.#state === 'answered' || this.#state === 'deferred';
    });
  }

  /** Gives the first response. The message is missing unless asked for, or if its answer was lost. */
  async #callBack(
    type: Callback,
    data: object | undefined,
    withResponse: boolean,
  ): Promise<Answer<APIMessage | undefined>> {
    const { id, token } = this.interaction;
    const answer = await this.call({
      method: 'POST',
      route: Routes.interactionCallback(id, token),
      query: { with_response: `${withResponse}` },
      body: { type, data },
    });
    if (!answer.ok) return answer;
    this.#state = type === Callback.DeferredChannelMessageWithSource ? 'deferred' : 'answered';
    this.#cancelDeferral();
    this.options.onFirstAnswer(this.options.clock.now() - this.#receivedAt);
    const result = answer.value as RESTPostAPIInteractionCallbackWithResponseResult | undefined;
    return ok(result?.resource?.message);
  }

  async #respond(type: Callback, payload: Payload): Promise<Answer<Sent>> {
    const answer = await this.#callBack(type, payload.body, true);
    if (!answer.ok) return answer;
    if (answer.value) return ok(this.#sent(answer.value, ORIGINAL));
    // Some first response went through, but perhaps a deferral, or that of another process. Then
    // the original can be the public message that was pressed, which no hand may be written into.
    const found = await this.#onMessage(ORIGINAL, { method: 'GET' });
    if (!found.ok) return found;
    const original = found.value as APIMessage;
    const isNew = original.id !== this.interaction.message?.id;
    if (type === Callback.ChannelMessageWithSource && !isNew) return this.#post(payload);
    const inPublic = isPublic(
      type === Callback.UpdateMessage ? this.interaction.message : payload.body,
    );
    if (isPublic(original) !== inPublic) return refuse({ kind: 'already-answered' });
    return this.#editOriginal(payload);
  }

  async #post(payload: Payload): Promise<Answer<Sent>> {
    if (this.#state === 'open') return this.#respond(Callback.ChannelMessageWithSource, payload);
    const { application_id, token } = this.interaction;
    const route = Routes.webhook(application_id, token);
    this.followUps++;
    const answer = await this.call({ method: 'POST', route, ...payload });
    if (!answer.ok) return answer;
    const message = answer.value as APIMessage;
    return ok(this.#sent(message, message.id));
  }

  async #editOriginal(payload: Payload): Promise<Answer<Sent>> {
    const answer = await this.#onMessage(ORIGINAL, payload);
    if (!answer.ok) return answer;
    this.#state = 'answered';
    return ok(this.#sent(answer.value as APIMessage, ORIGINAL));
  }

  #onMessage(target: string, request: Payload | Pick<Call, 'method'>): Promise<Answer> {
    return this.call(editByToken(this.interaction.application_id, this.token(target), request));
  }

  #sent(message: APIMessage, target: string): Sent {
    if (target === ORIGINAL) this.#originalId = message.id;
    return {
      messageId: message.id,
      token: this.token(target),
      isPublic: isPublic(message),
      hasFiles: message.attachments.length > 0,
    };
  }

  /** Retries transient errors at once, since a user is waiting. */
  protected async call(call: Omit<Call, 'by'>): Promise<Answer> {
    const { api, clock } = this.options;
    if (this.#state === 'dead') return refuse({ kind: 'dead-token' });
    for (let attempt = 1; ; attempt++) {
      const answer = await api({ ...call, by: 'token', scopeId: this.destination.scopeId });
      if (answer.ok) return answer;
      const failure = answer.refusal;
      // An attempt that seemed to fail went through after all.
      if (failure.kind === 'already-answered' && this.isUnsure) return ok(undefined);
      this.isUnsure ||= failure.kind === 'unsure';
      if (failure.kind === 'already-answered' || failure.kind === 'dead-token')
        this.#state = 'dead';
      const soon = failure.kind === 'limited' && failure.retryMs <= LONGEST_WAIT_MS;
      if (attempt === ATTEMPTS || !(soon || failure.kind === 'unsure')) return answer;
      if (soon) await new Promise((resume) => clock.after(failure.retryMs, resume));
    }
  }
}
