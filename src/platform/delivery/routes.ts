import { type APIMessage, Routes } from 'discord.js';
import type { Clock } from '../../base/clock.ts';
import { ok, type Result, refuse } from '../../base/result.ts';
import { isServer } from '../../base/scope.ts';
import type { Answer, Api, Call, Failure } from './api/api.ts';
import { editByToken } from './by-token.ts';
import { isPublic, type Payload } from './payload.ts';
import { isLive, type MessageHandle, type MessageToken, type Slot } from './sent-messages.ts';
import { bar, dropToken, rewriteLater, type Update } from './updates.ts';

export interface RoutesOptions {
  readonly api: Api;
  readonly applicationId: string;
  readonly clock: Clock;
}

export type Posted = MessageHandle & Pick<Slot, 'parentId'>;

type ChannelRef = { readonly scopeId: string; readonly channelId: string };

const OUT_OF_REACH: Failure = { kind: 'forbidden' };

/**
 * Makes one subject's calls: by token while there is one, else through the channel. It records dead
 * tokens and refusals, so that a call that cannot succeed is not made again.
 */
export class MessageRoutes {
  readonly #options: RoutesOptions;
  readonly #channel: ChannelRef;
  readonly #record: (update: Update) => void;
  #reopening: Promise<Answer> | undefined;

  constructor(options: RoutesOptions, channel: ChannelRef, record: (update: Update) => void) {
    this.#options = options;
    this.#channel = channel;
    this.#record = record;
  }

  edit(handle: MessageHandle, viaChannel: boolean, payload: Payload): Promise<Answer<APIMessage>> {
    return this.#onMessage(handle, viaChannel, { method: 'PATCH', ...payload });
  }

  delete(handle: MessageHandle, viaChannel: boolean): Promise<Answer> {
    return this.#onMessage(handle, viaChannel, { method: 'DELETE' });
  }

  /** Refuses with `made-private` where the token's user may not post in public themselves. */
  async followUp(
    token: MessageToken,
    payload: Payload,
  ): Promise<Result<Posted, Failure | { kind: 'made-private' }>> {
    const route = Routes.webhook(this.#options.applicationId, token.value);
    const sent = await this.#call({ method: 'POST', route, by: 'token', ...payload }, token);
    if (!sent.ok) return sent;
    const { id } = sent.value;
    const posted = { messageId: id, token: { ...token, target: id }, parentId: token.originalId };
    if (isPublic(sent.value) === isPublic(payload.body)) return ok(posted);
    await this.delete(posted, false);
    return refuse({ kind: 'made-private' });
  }

  /** Discord drops a second post with the same nonce, so a retry makes no copy. */
  async post({ body, files }: Payload, nonce: string): Promise<Answer<Posted>> {
    const sent = await this.#call({
      method: 'POST',
      route: Routes.channelMessages(this.#channel.channelId),
      by: 'bot',
      body: { ...body, nonce, enforce_nonce: true },
      files,
    });
    return sent.ok ? ok({ messageId: sent.value.id, token: null }) : sent;
  }

  async #onMessage(
    { token, messageId }: MessageHandle,
    viaChannel: boolean,
    call: Omit<Call, 'route' | 'by'>,
  ): Promise<Answer<APIMessage>> {
    const { applicationId, clock } = this.#options;
    if (isLive(token, clock.now()) && token.target !== null) {
      const answer = await this.#call(editByToken(applicationId, token, call), token);
      if (answer.ok || answer.refusal.kind !== 'forbidden') return answer;
    }
    if (!viaChannel || messageId === null) return refuse(OUT_OF_REACH);
    const route = Routes.channelMessage(this.#channel.channelId, messageId);
    return this.#call({ ...call, route, by: 'bot' });
  }

  async #call(request: Call, token?: MessageToken): Promise<Answer<APIMessage>> {
    const { api, clock } = this.#options;
    const call = { ...request, scopeId: this.#channel.scopeId };
    let answer = await api(call);
    if (!answer.ok && answer.refusal.kind === 'archived' && !isServer(call.scopeId))
      answer = refuse(OUT_OF_REACH);
    if (!answer.ok && answer.refusal.kind === 'archived') {
      const reopened = await this.#reopen();
      const isPassing = !reopened.ok && ['limited', 'unsure'].includes(reopened.refusal.kind);
      if (reopened.ok) answer = await api(call);
      else answer = isPassing ? reopened : refuse(OUT_OF_REACH);
    }
    if (answer.ok) return ok(answer.value as APIMessage);
    const { kind } = answer.refusal;
    if (kind === 'unsure') this.#record(rewriteLater(clock.now()));
    if (kind !== 'forbidden' && kind !== 'dead-token') return answer;
    this.#record(token ? dropToken(token) : bar);
    return refuse(OUT_OF_REACH);
  }

  /** Messages that meet an archived thread together share one call. */
  #reopen(): Promise<Answer> {
    const route = Routes.channel(this.#channel.channelId);
    this.#reopening ??= this.#options
      .api({ method: 'PATCH', route, by: 'bot', body: { archived: false } })
      .then((answer) => {
        this.#reopening = undefined;
        if (!answer.ok && answer.refusal.kind === 'forbidden') this.#record(bar);
        return answer;
      });
    return this.#reopening;
  }
}
