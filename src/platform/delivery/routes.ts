import { type APIMessage, Routes } from 'discord.js';
import { ok, type Result, refuse } from '../../base/result.ts';
import { isServer } from '../../base/scope.ts';
import type { Platform } from '../services.ts';
import { type Answer, type Call, type Failure, isTransient } from './api/api.ts';
import { editByToken, isPublic, type Payload, postOnce } from './payload.ts';
import { isLive, type MessageHandle, type MessageToken, type Slot } from './sent-messages.ts';
import { bar, dropToken, rewriteLater, type Update } from './updates.ts';

export type RoutesOptions = Pick<Platform, 'api' | 'applicationId' | 'clock'>;

interface Posted extends MessageHandle, Pick<Slot, 'parentId'> {
  /** The nonce fetched an earlier attempt, whose text differs. */
  readonly isEarlier?: boolean;
}

export type MessageRoutes = ReturnType<typeof messageRoutes>;

const OUT_OF_REACH: Failure = { kind: 'forbidden' };

/**
 * Makes one subject's calls: by token while there is one, else through the channel. It records dead
 * tokens and refusals, so that a call that cannot succeed is not made again.
 */
export function messageRoutes(
  { api, applicationId, clock }: RoutesOptions,
  { scopeId, channelId }: { readonly scopeId: string; readonly channelId: string },
  record: (update: Update) => void,
) {
  let reopening: Promise<Answer> | undefined;

  async function onMessage(
    { token, messageId }: MessageHandle,
    viaChannel: boolean,
    call: Omit<Call, 'route' | 'by'>,
  ): Promise<Answer<APIMessage>> {
    if (isLive(token, clock.now()) && token.target !== null) {
      const answer = await send(editByToken(applicationId, token, call), token);
      if (answer.ok || answer.refusal.kind !== 'forbidden') return answer;
    }
    if (!viaChannel || messageId === null) return refuse(OUT_OF_REACH);
    const route = Routes.channelMessage(channelId, messageId);
    const urgency = call.method === 'DELETE' ? 'background' : 'edit';
    return send({ ...call, route, by: 'bot', urgency });
  }

  async function send(request: Call, token?: MessageToken): Promise<Answer<APIMessage>> {
    const call = { ...request, scopeId };
    let answer = await api(call);
    if (!answer.ok && answer.refusal.kind === 'archived' && !isServer(call.scopeId))
      answer = refuse(OUT_OF_REACH);
    if (!answer.ok && answer.refusal.kind === 'archived') {
      const reopened = await reopen();
      if (reopened.ok) answer = await api(call);
      else answer = isTransient(reopened) ? reopened : refuse(OUT_OF_REACH);
    }
    if (answer.ok) return ok(answer.value as APIMessage);
    const { kind } = answer.refusal;
    if (kind === 'unsure') record(rewriteLater(clock.now()));
    if (kind !== 'forbidden' && kind !== 'dead-token') return answer;
    record(token ? dropToken(token) : bar);
    return refuse(OUT_OF_REACH);
  }

  /** Messages that meet an archived thread together share one call. */
  function reopen(): Promise<Answer> {
    const route = Routes.channel(channelId);
    const body = { archived: false };
    reopening ??= api({ method: 'PATCH', route, by: 'bot', urgency: 'post', scopeId, body }).then(
      (answer) => {
        reopening = undefined;
        if (!answer.ok && answer.refusal.kind === 'forbidden') record(bar);
        return answer;
      },
    );
    return reopening;
  }

  return {
    edit: (handle: MessageHandle, viaChannel: boolean, payload: Payload) =>
      onMessage(handle, viaChannel, { method: 'PATCH', ...payload }),

    delete: (handle: MessageHandle, viaChannel: boolean) =>
      onMessage(handle, viaChannel, { method: 'DELETE' }),

    /** Refuses with `made-private` where the token's user may not post in public themselves. */
    async followUp(
      token: MessageToken,
      payload: Payload,
    ): Promise<Result<Posted, Failure | { kind: 'made-private' }>> {
      const route = Routes.webhook(applicationId, token.value);
      const sent = await send({ method: 'POST', route, by: 'token', ...payload }, token);
      if (!sent.ok) return sent;
      const { id } = sent.value;
      const posted = { messageId: id, token: { ...token, target: id }, parentId: token.originalId };
      if (isPublic(sent.value) === isPublic(payload.body)) return ok(posted);
      await onMessage(posted, false, { method: 'DELETE' });
      return refuse({ kind: 'made-private' });
    },

    async post(payload: Payload, occasion: string): Promise<Answer<Posted>> {
      const sent = await send(postOnce(channelId, payload, occasion));
      if (!sent.ok) return sent;
      const isEarlier = sent.value.content.trim() !== (payload.body.content ?? '').trim();
      return ok({ messageId: sent.value.id, token: null, isEarlier });
    },
  };
}
