import { ok, refuse } from '../../src/base/result.ts';
import {
  type Answer,
  type Api,
  type Call,
  failureOf,
  type LimitScope,
  limited,
} from '../../src/platform/delivery/api/api.ts';
import { CALL_TIMEOUT_MS, UPLOAD_TIMEOUT_MS } from '../../src/platform/delivery/api/rest.ts';
import type { ApiResponse } from '../../src/playground/index.ts';
import { type Life, type Scene, travel } from './scene.ts';

/** How long after it was sent a call can still take effect. */
const LATEST_LANDING_MS = 14_000;

export interface CallWatcher {
  /** Discord failed this call, or held it up. */
  troubled(call: Call): void;
  landed(call: Call, response: ApiResponse): void;
}

export function answerOf({ status, headers, body }: ApiResponse): Answer {
  if (status < 300) return ok(body);
  const { code, retry_after = 0 } = body as { code?: number; retry_after?: number };
  if (status === 429)
    return refuse(limited(retry_after * 1000, headers['x-ratelimit-scope'] as LimitScope));
  return refuse(failureOf(status, code));
}

/** One process's way to the stand-in, which adds its own rate limits and refusals to these faults. */
export function faultyApi(scene: Scene, life: Life, watcher: CallWatcher): Api {
  const { standIn, luck, weather } = scene;
  return (call) => {
    const apply = () => {
      const response = standIn.handle({
        method: call.method,
        path: call.route,
        query: call.query,
        headers: call.by === 'bot' ? scene.headers : {},
        body: call.body,
        files: call.files?.map(({ name, data }) => ({ name, data: data as Buffer })),
      });
      scene.trace?.(`${life.name} ${describe(call)} → ${response.status} ${summary(response)}`);
      watcher.landed(call, response);
      return answerOf(response);
    };
    const files = call.files ?? [];
    const timeoutMs = files.length > 0 ? UPLOAD_TIMEOUT_MS : CALL_TIMEOUT_MS;
    const lands = { afterMs: scene.latency({ files }), apply };
    if (!weather.discordDown && !luck.odds(weather.discordFaults))
      return travel(scene, life, { lands, backMs: luck.between(1, 20) });

    const failing = (afterMs: number, answer: Answer) => ({ afterMs, outcome: () => answer });
    const serverError = failing(150, refuse(failureOf(503, 0)));
    const timeout = failing(timeoutMs, refuse({ kind: 'unsure' }));
    const landing = (least: number, most: number) => ({
      afterMs: luck.between(least, most),
      apply,
    });
    const faults = {
      '429': { fails: failing(80, refuse({ kind: 'limited', retryMs: luck.between(250, 4000) })) },
      '5xx': { fails: serverError },
      '5xx after applying': { lands, fails: serverError },
      'slow call': { lands: landing(300, 4500), backMs: 50 },
      'slow answer': { lands, backMs: luck.between(300, 4000) },
      timeout: { fails: timeout },
      'timeout after applying': { lands, fails: timeout },
      'landing after the timeout': {
        lands: landing(timeoutMs, LATEST_LANDING_MS),
        fails: timeout,
      },
    };
    const [name, trip] = weather.discordDown
      ? (['5xx', faults['5xx']] as const)
      : luck.pick(Object.entries(faults));
    scene.count('Discord faults');
    scene.trace?.(`${life.name} ${describe(call)} meets: ${name}`);
    watcher.troubled(call);
    return travel<Answer>(scene, life, trip);
  };
}

/** Tokens are shown as the interaction's id, which is what a table lists as handled. */
const describe = ({ method, route }: Call) =>
  `${method} ${route.replace(/[\w-]{40,}/, (token) => Buffer.from(token, 'base64url').toString().split(':')[1]!)}`;

function summary({ body }: ApiResponse) {
  const { resource, ...rest } = (body ?? {}) as { resource?: { message?: object } };
  const { id, channel_id, flags, content, code } = (resource?.message ?? rest) as never;
  return JSON.stringify({ id, channel_id, flags, content, code });
}
