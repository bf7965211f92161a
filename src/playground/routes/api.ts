import { EventEmitter } from 'node:events';
import { errorCodeOf, Refusal } from '../core/errors.ts';
import type { ApiRequest, ApiResponse } from '../core/requests.ts';
import type { World } from '../core/world.ts';
import { errorByAssumption } from './broken-assumptions.ts';
import { type Delay, type Failure, Faults, failureResponse } from './faults.ts';
import type { Latency } from './latency.ts';
import { RateLimits } from './rate-limits.ts';
import { type Call, resolve } from './router.ts';

export interface LoggedRequest extends Call {
  /** When it had fully arrived and took effect. */
  readonly at: number;
  /** How long it was kept waiting before `at`, by the latency or by `hold` and `slow`. */
  readonly delayMs: number;
  readonly status: number;
  /** Discord's error code. */
  readonly code?: number;
  /** The body of the answer. */
  readonly response: unknown;
  /** Whether the answer was an injected fault's. */
  readonly injected: boolean;
}

interface ApiOptions {
  readonly token: string;
  readonly rateLimits: boolean;
  readonly logLimit: number;
  readonly latency: Latency;
  readonly sleep: (ms: number) => Promise<unknown>;
}

/** A request's way through faults, authorization and rate limits to its route, and into the log. */
export class Api extends EventEmitter<{ request: [LoggedRequest] }> {
  readonly log: LoggedRequest[] = [];
  readonly failures = new Faults<Failure>();
  readonly delays = new Faults<Delay>();
  latency: Latency;
  readonly #world: World;
  readonly #options: ApiOptions;
  readonly #limits?: RateLimits;

  constructor(world: World, options: ApiOptions) {
    super();
    this.latency = options.latency;
    this.#world = world;
    this.#options = options;
    this.#limits = options.rateLimits ? new RateLimits(world) : undefined;
  }

  handle(request: ApiRequest, delayMs = 0): ApiResponse {
    const { call, handler } = resolve(request);
    const proceed = (): ApiResponse => handler?.(this.#world, call) ?? new Refusal('notFound');
    const answer = (): ApiResponse => {
      if (call.global && request.headers?.authorization !== `Bot ${this.#options.token}`) {
        return new Refusal('unauthorized');
      }
      return this.#limits ? this.#limits.admit(call, proceed) : proceed();
    };
    const error = errorByAssumption(this.#world, call);
    const failure: Failure | undefined = error ? { error } : this.failures.strike(call)?.effect;
    if (failure?.applied) answer();
    const response = failure ? failureResponse(failure) : answer();
    this.#record(call, response, failure !== undefined, delayMs);
    this.#world.changed();
    return response;
  }

  async send(request: ApiRequest): Promise<ApiResponse> {
    const { sleep } = this.#options;
    const delay = this.delays.strike(resolve(request).call);
    if (!delay) {
      const delayMs = this.latency(request);
      if (delayMs > 0) await sleep(delayMs);
      return this.handle(request, delayMs);
    }
    const { lifted, effect } = delay;
    const sentAt = this.#world.now();
    const early = effect.applied ? this.handle(request) : undefined;
    this.#world.changed();
    await (effect.ms === undefined ? lifted : Promise.race([lifted, sleep(effect.ms)]));
    return early ?? this.handle(request, this.#world.now() - sentAt);
  }

  #record(call: Call, response: ApiResponse, injected: boolean, delayMs: number): void {
    const { logLimit } = this.#options;
    if (logLimit === 0 && this.listenerCount('request') === 0) return;
    const { status, body } = response;
    const code = errorCodeOf(response);
    const at = this.#world.now();
    const entry = { ...call, at, delayMs, status, code, response: body, injected };
    if (this.log.push(entry) > logLimit) this.log.shift();
    this.emit('request', entry);
  }
}
