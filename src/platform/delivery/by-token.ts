import { Routes } from 'discord.js';
import type { Call } from './api/api.ts';
import { type MessageToken, ORIGINAL } from './sent-messages.ts';

/** Without a target, it names the interaction's first response. */
type Token = Pick<MessageToken, 'value'> & Partial<Pick<MessageToken, 'target'>>;

/** The call that edits an interaction's message by its token or, given a method, reads or deletes it. */
export const editByToken = (
  applicationId: string,
  { value, target }: Token,
  request: Partial<Omit<Call, 'route' | 'by'>>,
): Call => ({
  method: 'PATCH',
  ...request,
  route: Routes.webhookMessage(applicationId, value, target ?? ORIGINAL),
  by: 'token',
});
