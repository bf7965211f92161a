import type { WebSocket } from 'ws';
import { z } from 'zod';
import { guildPayload, userPayload } from '../core/payloads.ts';
import type { Dispatch } from '../core/requests.ts';
import type { StandIn } from '../stand-in.ts';
import { Session } from './gateway-session.ts';
import { parseJson } from './http.ts';

const OP = { heartbeat: 1, identify: 2, resume: 6, invalidSession: 9, hello: 10, ack: 11 } as const;
/** Presence, voice and member requests: legal, and of no consequence here. */
const IGNORED_OPS = [3, 4, 8];
const PRIVILEGED_INTENTS = (1 << 1) | (1 << 8) | (1 << 15);
const DETACHED_KEPT = 32;

const frame = z.object({ op: z.int(), d: z.unknown() });
const identify = z.object({
  token: z.string(),
  intents: z.int().min(0),
  shard: z.tuple([z.int(), z.int()]).default([0, 1]),
});
const resume = z.object({ token: z.string(), session_id: z.string(), seq: z.int() });

function send(socket: WebSocket, op: number, d: unknown): void {
  socket.send(JSON.stringify({ op, d, s: null, t: null }));
}

/** Discord's gateway protocol: logins, resumes, and which session hears which event. */
export class Gateway {
  readonly #standIn: StandIn;
  readonly #sessions = new Set<Session>();
  #turn = 0;
  readonly stop: () => void;

  constructor(standIn: StandIn) {
    this.#standIn = standIn;
    const route = (dispatch: Dispatch): void => this.#route(dispatch);
    const drop = (resumable: boolean): void => this.#drop(resumable);
    standIn.world.on('dispatch', route).on('dropGateway', drop);
    this.stop = () => standIn.world.off('dispatch', route).off('dropGateway', drop);
  }

  /** How many sessions are logged in and connected. */
  get connected(): number {
    return [...this.#sessions].filter(({ socket }) => socket).length;
  }

  accept(socket: WebSocket): void {
    socket.on('error', () => socket.terminate());
    socket.on('message', (data) => {
      this.#receive(socket, parseJson(String(data)));
      this.#standIn.world.changed();
    });
    socket.on('close', (code) => this.#detach(socket, code !== 1000 && code !== 1001));
    send(socket, OP.hello, { heartbeat_interval: 41_250 });
  }

  #sessionOn(socket: WebSocket): Session | undefined {
    return [...this.#sessions].find((session) => session.socket === socket);
  }

  #receive(socket: WebSocket, json: unknown): void {
    const { op, d } = frame.safeParse(json).data ?? {};
    const loggingIn = op === OP.identify || op === OP.resume;
    const session = this.#sessionOn(socket);
    if (this.#standIn.world.isGatewaySilent) return;
    if (op === undefined) socket.close(4002, 'Error while decoding payload.');
    else if (op === OP.heartbeat) send(socket, OP.ack, null);
    else if (loggingIn && session) socket.close(4005, 'Already authenticated.');
    else if (op === OP.identify) this.#identify(socket, identify.safeParse(d).data);
    else if (op === OP.resume) this.#resume(socket, resume.safeParse(d).data);
    else if (!IGNORED_OPS.includes(op)) socket.close(4001, 'Unknown opcode.');
    else if (!session) socket.close(4003, 'Not authenticated.');
  }

  #identify(socket: WebSocket, login?: z.infer<typeof identify>): void {
    if (!login) socket.close(4002, 'Error while decoding payload.');
    else if (!this.#knows(login.token)) socket.close(4004, 'Authentication failed.');
    else if (login.shard[0] < 0 || login.shard[0] >= login.shard[1])
      socket.close(4010, 'Invalid shard.');
    else if (login.intents & PRIVILEGED_INTENTS) socket.close(4014, 'Disallowed intent(s).');
    else if (!this.#standIn.world.logins.take()) socket.close(4004, 'Authentication failed.');
    else this.#start(socket, login);
  }

  #start(socket: WebSocket, { intents, shard }: z.infer<typeof identify>): void {
    const { ids, bot, guilds, gatewayUrl } = this.#standIn.world;
    const session = new Session(ids.next(), intents, shard);
    session.socket = socket;
    this.#sessions.add(session);
    const served = [...guilds.values()].filter(({ id, hasBot }) => hasBot && session.serves(id));
    session.send('READY', {
      v: 10,
      user: userPayload(bot),
      application: { id: bot.id, flags: 0 },
      guilds: served.map(({ id }) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: gatewayUrl,
      shard,
    });
    const t = 'GUILD_CREATE';
    for (const guild of served) {
      if (session.wants({ t, guildId: guild.id })) session.send(t, guildPayload(guild, bot));
    }
  }

  #resume(socket: WebSocket, login?: z.infer<typeof resume>): void {
    const session = [...this.#sessions].find(({ id }) => id === login?.session_id);
    if (!login) socket.close(4002, 'Error while decoding payload.');
    else if (!this.#knows(login.token)) socket.close(4004, 'Authentication failed.');
    else if (!session?.resume(socket, login.seq)) send(socket, OP.invalidSession, false);
  }

  #knows(token: string): boolean {
    return token.replace(/^Bot /, '') === this.#standIn.token;
  }

  #detach(socket: WebSocket, resumable: boolean): void {
    const session = this.#sessionOn(socket);
    if (!session) return;
    session.socket = undefined;
    if (!resumable) this.#sessions.delete(session);
    const detached = [...this.#sessions].filter((one) => !one.socket);
    for (const old of detached.slice(0, -DETACHED_KEPT)) this.#sessions.delete(old);
    this.#standIn.world.changed();
  }

  #drop(resumable: boolean): void {
    for (const { socket } of [...this.#sessions]) {
      if (!socket) continue;
      this.#detach(socket, resumable);
      if (resumable) socket.close(4000, 'Unknown error.');
      else send(socket, OP.invalidSession, false);
    }
  }

  /** Connected sessions of one shard take interactions in turn; if none is, they wait for a resume. */
  #route(dispatch: Dispatch): void {
    const { t, d, everySession } = dispatch;
    if (this.#standIn.world.isGatewaySilent) return;
    const listeners = [...this.#sessions].filter((session) => session.wants(dispatch));
    if (t !== 'INTERACTION_CREATE' || everySession) {
      for (const session of listeners) session.send(t, d);
      return;
    }
    const connected = listeners.filter(({ socket }) => socket);
    (connected[this.#turn++ % connected.length] ?? listeners.at(-1))?.send(t, d);
  }
}
