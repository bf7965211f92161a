import {
  DiscordAPIError,
  HTTPError,
  parseResponse,
  RateLimitError,
  REST,
  type RESTOptions,
  type RequestData,
  type RequestMethod,
  type ResponseLike,
} from '@discordjs/rest';
import FormData from 'form-data';
import { systemClock } from '../../../base/clock.ts';
import { ok, refuse } from '../../../base/result.ts';
import { type Api, type Call, type Failure, failureOf, limited } from './api.ts';
import { Buckets } from './buckets.ts';
import { type LimitOptions, withinLimits } from './limits.ts';

export const CALL_TIMEOUT_MS = 5000;
/** About twice the slowest uploads that we expect. */
export const UPLOAD_TIMEOUT_MS = 10_000;

const OPTIONS: Partial<RESTOptions> = {
  // The library would repeat a post blindly and wait out any limit; delivery knows better what is
  // still worth sending.
  retries: 0,
  rejectOnRateLimit: () => true,
  timeout: UPLOAD_TIMEOUT_MS,
  globalRequestsPerSecond: Number.POSITIVE_INFINITY,
};

interface RestOptions extends LimitOptions {
  readonly token: string;
  readonly apiUrl: string;
}

/** Takes only what is safe to log: the error itself holds the token and the request's body. */
function failureFrom(error: unknown): Failure {
  if (error instanceof RateLimitError)
    return limited(error.retryAfter, error.global ? 'global' : error.scope);
  if (error instanceof DiscordAPIError) {
    const detail = `${error.status} ${error.code} ${error.message}`;
    return Object.assign(failureOf(error.status, Number(error.code)), { detail });
  }
  if (error instanceof HTTPError) return { kind: 'unsure', detail: `HTTP ${error.status}` };
  const { name, code = name } = error as NodeJS.ErrnoException;
  return { kind: 'unsure', detail: name === 'AbortError' ? 'timeout' : code };
}

/** In one buffer: the library would stream it from Blobs, which takes nearly twice the CPU. */
function multipart({ body, files = [] }: Call): RequestData {
  const form = new FormData();
  form.append('payload_json', JSON.stringify(body ?? {}));
  for (const [index, { name, contentType, data }] of files.entries()) {
    form.append(`files[${index}]`, data, { filename: name, contentType });
  }
  return { body: form.getBuffer(), headers: form.getHeaders(), passThroughBody: true };
}

/** No call waits for another, and one that its route's rate limit forbids is refused at once. */
function httpApi({ token, apiUrl, clock = systemClock }: RestOptions): Api {
  const buckets = new Buckets(() => clock.now());
  const client = new REST({ ...OPTIONS, api: apiUrl });

  function send(call: Call): Promise<ResponseLike> {
    const { method, route, by, body, files, query } = call;
    // The library forgets its token at any 401. A token that is truly dead ends the gateway too.
    client.setToken(token);
    // A handler sends one call at a time for a token or a channel, so a slow upload would hold up
    // other messages. Each call gets a new handler, and `buckets` keeps the count in their place.
    client.handlers.clear();
    // `GlobalQueue` keeps the global limit: the library times it by the host's clock, which can step.
    client.globalRemaining = Number.POSITIVE_INFINITY;
    return client.queueRequest({
      method: method as RequestMethod,
      fullRoute: route,
      auth: by === 'bot',
      query: query && new URLSearchParams(query),
      ...(files?.length ? multipart(call) : { body, signal: AbortSignal.timeout(CALL_TIMEOUT_MS) }),
    });
  }

  return async (call) => {
    const waitMs = buckets.take(call);
    if (waitMs > 0) return refuse(limited(waitMs));
    try {
      const response = await send(call);
      const remaining = response.headers.get('x-ratelimit-remaining');
      const resetInMs = Number(response.headers.get('x-ratelimit-reset-after')) * 1000;
      if (remaining !== null) buckets.note(call, Number(remaining), resetInMs);
      return ok(await parseResponse(response));
    } catch (error) {
      if (error instanceof RateLimitError) {
        if (error.global && call.by === 'token') buckets.noteLimitOnTokens(error.retryAfter);
        if (!error.global && error.scope === 'user') buckets.note(call, 0, error.retryAfter);
      }
      return refuse(failureFrom(error));
    }
  };
}

/** Calls Discord, within its limits. */
export const restApi = (options: RestOptions): Api => withinLimits(httpApi(options), options);
