import type { ApiRequest } from '../core/requests.ts';
import { application, currentUser, gateway, getCommands, putCommands } from './application.ts';
import { callback } from './callback.ts';
import {
  addThreadMember,
  deleteChannel,
  editChannel,
  getChannel,
  startThread,
} from './channels.ts';
import { getChannels, getRoles } from './guilds.ts';
import { deleteMessage, editMessage, getMessage, postMessage } from './messages.ts';
import { addMemberRole, getGuild, getMember, removeMemberRole } from './roles.ts';
import type { Handler, Input } from './route.ts';
import { deleteReply, editReply, followUp, getReply } from './webhooks.ts';

const WEBHOOK = '/webhooks/{webhook_id}/{webhook_token}';
const CHANNEL = '/channels/{channel_id}';
const MEMBER = '/guilds/{guild_id}/members/{user_id}';

/** Paths are spelt as in Discord's OpenAPI description. */
const ROUTES = [
  ['callback', 'POST', '/interactions/{interaction_id}/{interaction_token}/callback', callback],
  ['followUp', 'POST', WEBHOOK, followUp],
  ['getReply', 'GET', `${WEBHOOK}/messages/{message_id}`, getReply],
  ['editReply', 'PATCH', `${WEBHOOK}/messages/{message_id}`, editReply],
  ['deleteReply', 'DELETE', `${WEBHOOK}/messages/{message_id}`, deleteReply],
  ['postMessage', 'POST', `${CHANNEL}/messages`, postMessage],
  ['getMessage', 'GET', `${CHANNEL}/messages/{message_id}`, getMessage],
  ['editMessage', 'PATCH', `${CHANNEL}/messages/{message_id}`, editMessage],
  ['deleteMessage', 'DELETE', `${CHANNEL}/messages/{message_id}`, deleteMessage],
  ['getChannel', 'GET', CHANNEL, getChannel],
  ['editChannel', 'PATCH', CHANNEL, editChannel],
  ['deleteChannel', 'DELETE', CHANNEL, deleteChannel],
  ['startThread', 'POST', `${CHANNEL}/threads`, startThread],
  ['addThreadMember', 'PUT', `${CHANNEL}/thread-members/{user_id}`, addThreadMember],
  ['getChannels', 'GET', '/guilds/{guild_id}/channels', getChannels],
  ['getRoles', 'GET', '/guilds/{guild_id}/roles', getRoles],
  ['getGuild', 'GET', '/guilds/{guild_id}', getGuild],
  ['getMember', 'GET', MEMBER, getMember],
  ['addMemberRole', 'PUT', `${MEMBER}/roles/{role_id}`, addMemberRole],
  ['removeMemberRole', 'DELETE', `${MEMBER}/roles/{role_id}`, removeMemberRole],
  ['gateway', 'GET', '/gateway/bot', gateway],
  ['application', 'GET', '/applications/@me', application],
  ['application', 'GET', '/oauth2/applications/@me', application],
  ['currentUser', 'GET', '/users/@me', currentUser],
  ['getCommands', 'GET', '/applications/{application_id}/commands', getCommands],
  ['putCommands', 'PUT', '/applications/{application_id}/commands', putCommands],
] as const;

export type RouteName = (typeof ROUTES)[number][0] | 'unknown';

const PATTERNS = ROUTES.map(([route, method, template, handler]) => {
  const pattern = new RegExp(`^${template.replace(/\{\w+\}/g, '([^/]+)')}$`);
  return { route, method, template, handler, pattern };
});

/** A request whose route is known. */
export interface Call extends Input {
  readonly route: RouteName;
  readonly method: string;
  readonly path: string;
  readonly template?: string;
  /** Whether it counts against the global rate limit, which calls on an interaction's token escape. */
  readonly global: boolean;
}

export function resolve(request: ApiRequest): { call: Call; handler?: Handler } {
  const { method, query = {}, body, files = [] } = request;
  const path = request.path.replace(/^\/api(\/v10)?/, '').replace('%40', '@');
  const global = !path.startsWith('/interactions/') && !path.startsWith('/webhooks/');
  const found = PATTERNS.find((one) => one.method === method && one.pattern.test(path));
  const params = found?.pattern.exec(path)?.slice(1) ?? [];
  const route = found?.route ?? 'unknown';
  return {
    call: { route, method, path, template: found?.template, global, params, query, body, files },
    handler: found?.handler,
  };
}
