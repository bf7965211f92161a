import {
  type ApiRequest,
  type Interaction,
  StandIn,
  type StandInOptions,
} from '../../src/playground/index.ts';
import { COMMANDS } from './sample-bot.ts';

/** A stand-in without a server, and a bot's calls to it. Each gives `outcome`: error code or status. */
export function scene(options: Partial<StandInOptions> = {}) {
  const clock = { now: Date.UTC(2026, 0, 1) };
  const standIn = new StandIn({ now: () => clock.now, rateLimits: false, ...options });
  const channel = standIn.addChannel();
  const ana = standIn.addUser({ name: 'Ana' });
  const ben = standIn.addUser({ name: 'Ben' });
  const app = standIn.applicationId;
  const call = (method: string, path: string, body?: unknown, more: Partial<ApiRequest> = {}) => {
    const headers = { authorization: `Bot ${standIn.token}` };
    const response = standIn.handle({ method, path, body, headers, ...more });
    const json = response.body as { id: string; code?: number };
    return { ...response, json, outcome: json?.code ?? response.status };
  };
  const register = (body: unknown) => call('PUT', `/applications/${app}/commands`, body);
  register(COMMANDS);
  return {
    clock,
    standIn,
    channel,
    ana,
    ben,
    call,
    register,
    messages: `/channels/${channel.id}/messages`,
    hook: ({ token }: Interaction, id?: string) =>
      `/webhooks/${app}/${token}${id ? `/messages/${id}` : ''}`,
    answer: ({ id, token }: Interaction, type: number, data?: object) =>
      call('POST', `/interactions/${id}/${token}/callback`, { type, data }),
    post: (body: object, to = channel, files: ApiRequest['files'] = []) =>
      call('POST', `/channels/${to.id}/messages`, body, { files }),
    last: (where = channel) => ana.sees(where).at(-1)!,
  };
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

export function file(name: string, bytes = 1) {
  return { name, data: new Uint8Array(bytes) };
}
