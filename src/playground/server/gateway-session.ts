import type { WebSocket } from 'ws';
import { shardOf } from '../core/ids.ts';
import type { Dispatch } from '../core/requests.ts';

const INTENTS = { guilds: 1, guildMessages: 1 << 9 } as const;
const REPLAY_KEPT = 1_000;

/** One login's numbered stream of events, which outlives its socket so that it can be resumed. */
export class Session {
  socket?: WebSocket;
  readonly id: string;
  readonly #intents: number;
  readonly #shard: readonly [number, number];
  readonly #recent: string[] = [];
  #sequence = 0;

  constructor(id: string, intents: number, shard: readonly [number, number]) {
    this.id = id;
    this.#intents = intents;
    this.#shard = shard;
  }

  wants({ t, guildId }: Pick<Dispatch, 't' | 'guildId'>): boolean {
    if (!this.serves(guildId)) return false;
    if (t === 'INTERACTION_CREATE') return true;
    const intent = t.startsWith('MESSAGE_') ? INTENTS.guildMessages : INTENTS.guilds;
    return (this.#intents & intent) !== 0;
  }

  serves(guildId: string | undefined): boolean {
    return (guildId ? shardOf(guildId, this.#shard[1]) : 0) === this.#shard[0];
  }

  send(t: string, d: object): void {
    const frame = JSON.stringify({ op: 0, t, s: ++this.#sequence, d });
    if (this.#recent.push(frame) > REPLAY_KEPT) this.#recent.shift();
    this.socket?.send(frame);
  }

  /** Moves to a new socket and replays what came after `sequence`, if that is still known. */
  resume(socket: WebSocket, sequence: number): boolean {
    const missed = this.#sequence - sequence;
    if (missed < 0 || missed > this.#recent.length) return false;
    this.socket?.terminate();
    this.socket = socket;
    for (const frame of this.#recent.slice(this.#recent.length - missed)) socket.send(frame);
    this.send('RESUMED', {});
    return true;
  }
}
