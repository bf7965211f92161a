import { type APIMessage, MessageFlags, Routes } from 'discord.js';
import { isServer } from '../../base/scope.ts';
import type { Call, Message } from '../../platform/delivery/index.ts';
import { editByToken, textOf, withFiles } from '../../platform/delivery/index.ts';
import type { Request } from '../../platform/discord/index.ts';
import { type CheckServices, CLEAN_UP_AFTER_MS, changeTestMessages } from './clean-up.ts';
import { type Finding, OUTCOMES } from './findings.ts';

export type CheckContext = Request & CheckServices;

const ATTEMPTS = 4;

/** In milliseconds. */
export const WAITS = {
  /** For the moderator to dismiss a message, or to notice a mention. */
  toAct: 6000,
  /** For them to see a message that should not have come back. */
  toSee: 1200,
  /** The attempts together outlast a channel's rate limit. */
  toRetry: 1800,
};

export interface Draft extends Pick<Message, 'content' | 'rows' | 'notifies'> {
  /** Attaches a test card that shows this double. */
  readonly double?: number;
  /** Leaves the message's pictures as they are. */
  readonly keepsPictures?: boolean;
  readonly nonce?: string;
  /** For a public message that its step leaves up: when it is deleted at the latest. */
  readonly staysMs?: number;
}

/** One attempt at a call: how it went, and what Discord answered if it went well. */
export interface Attempt<T = APIMessage> extends Finding {
  readonly value?: T;
}

export const fileNameOf = (double: number): string => `double-${double}.png`;

async function payloadOf(draft: Draft, flags?: number): Promise<Pick<Call, 'body' | 'files'>> {
  const { double, keepsPictures, nonce } = draft;
  // Loaded late, since `domino doctor` reads the commands even where node-canvas cannot load.
  const { testCard } = await import('./test-card.ts');
  const description = `${double}|${double}`;
  const files = double ? [{ name: fileNameOf(double), description, data: testCard(double) }] : [];
  const { body } = keepsPictures ? textOf(draft) : withFiles(textOf(draft), files);
  return { body: { ...body, flags, ...(nonce && { nonce, enforce_nonce: true }) }, files };
}

export type Calls = ReturnType<typeof callsOf>;

/**
 * The calls of one press, each timed and made once. They bypass `Reply` and delivery, whose retries
 * and fallbacks would hide what the check is there to see.
 */
export function callsOf(context: CheckContext) {
  const { api, applicationId, token, scopeId, clock } = context;
  const wait = (ms: number) => new Promise((resume) => clock.after(ms, resume));

  const byBot = <T>(method: Call['method'], route: Call['route'], payload?: Partial<Call>) =>
    attempt<T>({ method, route, by: 'bot', ...payload });

  const deletePost = (channelId: string, messageId: string): Promise<Finding> =>
    retrying({ method: 'DELETE', route: Routes.channelMessage(channelId, messageId), by: 'bot' });

  async function scheduleCleanUp({ value }: Attempt, afterMs = CLEAN_UP_AFTER_MS): Promise<void> {
    if (!value) return;
    const where = { channelId: value.channel_id, messageId: value.id };
    const listed = { ...where, ...(!isServer(scopeId) && { token }), dueAt: clock.now() + afterMs };
    await changeTestMessages(context, (all) => [...all, listed]);
  }

  function byToken(target: string, request: Partial<Call>): Call {
    return editByToken(applicationId, { value: token, target }, request);
  }

  async function attempt<T>(call: Call): Promise<Attempt<T>> {
    const sentAt = clock.now();
    const answer = await api({ ...call, scopeId });
    const ms = clock.now() - sentAt;
    if (answer.ok) return { outcome: 'ok', ms, value: answer.value as T };
    return { outcome: OUTCOMES.find((known) => known === answer.refusal.kind) ?? 'rejected', ms };
  }

  /** For cleaning up and for the check's own message, where a transient error is worth a retry. */
  async function retrying(call: Call): Promise<Finding> {
    for (let count = 1; ; count++) {
      const tried = await attempt(call);
      const isTransient = tried.outcome === 'limited' || tried.outcome === 'unsure';
      if (!isTransient || count === ATTEMPTS) return tried;
      await wait(WAITS.toRetry);
    }
  }

  return {
    wait,
    byBot,
    deletePost,

    /** Deletes a message of this press's token. */
    deleteReply: (messageId: string) => retrying(byToken(messageId, { method: 'DELETE' })),

    async edit(messageId: string, draft: Draft): Promise<Attempt> {
      return attempt(byToken(messageId, await payloadOf(draft)));
    },

    async followUp(draft: Draft, audience: 'private' | 'public'): Promise<Attempt> {
      const payload = await payloadOf(draft, audience === 'private' ? MessageFlags.Ephemeral : 0);
      const route = Routes.webhook(applicationId, token);
      const sent: Attempt = await attempt({ method: 'POST', route, by: 'token', ...payload });
      if (audience === 'public') await scheduleCleanUp(sent, draft.staysMs);
      return sent;
    },

    async post(channelId: string, draft: Draft & { readonly nonce: string }): Promise<Attempt> {
      const [route, payload] = [Routes.channelMessages(channelId), await payloadOf(draft)];
      const sent: Attempt = await byBot('POST', route, payload);
      await scheduleCleanUp(sent);
      if (sent.outcome === 'unsure') {
        // It may be in the channel all the same. Repeating its nonce gives its id.
        const again: Attempt = await byBot('POST', route, payload);
        await scheduleCleanUp(again);
        if (again.value) await deletePost(channelId, again.value.id);
      }
      return sent;
    },

    /** Rewrites the check's own message, which is no part of any test. */
    async show(messageId: string, draft: Draft): Promise<void> {
      await retrying(byToken(messageId, await payloadOf(draft)));
    },
  };
}
