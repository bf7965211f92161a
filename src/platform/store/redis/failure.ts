import { StoreUnavailable } from '../../../base/store-unavailable.ts';

type Explanations = readonly (readonly [RegExp, string])[];

const CLUSTER_DOWN = 'is down: run `redis-cli --cluster check`';

/** For an error reply. Hosted servers have replies of their own, so its text is passed on too. */
const REPLIES: Explanations = [
  [/^WRONGPASS|invalid password/, 'refused the password: correct it in REDIS_URL'],
  [/^NOAUTH/, 'wants a password: set REDIS_URL to redis://:PASSWORD@host:port'],
  [/NOPERM|can't (run|access)/, 'denies this user a command or a key: widen its ACL'],
  [/^DENIED/, 'is in protected mode: give it a password, and put that in REDIS_URL'],
  [/DB index|SELECT is not allowed/, 'has no such database: remove the number from REDIS_URL'],
  [/^OOM|-OOM /, 'is full: raise its maxmemory, or move to a larger plan'],
  [/MISCONF/, 'cannot write to its disk: free some space there, and see its log'],
  [/READONLY/, 'is a read-only replica: point REDIS_URL at the master'],
  [/^LOADING/, 'is still loading its data: try again shortly'],
  [/CLUSTERDOWN/, CLUSTER_DOWN],
  [/\b(limit|quota)\b|max number/i, 'has reached a limit: see its plan or its settings'],
  [/unknown command/i, 'lacks a command: use Redis 6 or later, with Lua scripts allowed'],
];

const CONNECTION_ERRORS: Explanations = [
  [/redirections|startup nodes/, CLUSTER_DOWN],
  [/altnames/, 'has a certificate for another host: use the name that it covers in REDIS_URL'],
  [/certificate has expired/, 'has a certificate that has expired: renew it'],
  [
    /certificate/i,
    'has an untrusted certificate: set REDIS_TLS_CA to the file of the authority that signed it, or where there is none, as on Heroku, set REDIS_TLS_INSECURE=true',
  ],
  [/ENOTFOUND|EAI_AGAIN/, 'has an unknown host name: correct it in REDIS_URL'],
  [
    /timed out|timeout|ETIMEDOUT|ECONNRESET|SSL|TLS|Protocol error/i,
    'does not answer: check that it is running, and REDIS_URL (rediss:// for TLS, else redis://)',
  ],
];

const MAX_REPLY_CHARS = 200;

export const isErrorReply = (error: unknown): boolean =>
  error instanceof Error && error.name === 'ReplyError';

/** For `catch`: gives the fallback if Redis refused the command, and rethrows any other error. */
export const ifDenied =
  <Fallback>(fallback: Fallback) =>
  (error: unknown): Fallback => {
    if (isErrorReply(error)) return fallback;
    throw error;
  };

/** Says what went wrong at this host and port, and what to do about it. */
export function redisFailure(address: string, error: unknown): StoreUnavailable {
  // Errors from ioredis carry the command's arguments, and Redis may echo them. Both are left out.
  const message = error instanceof Error ? error.message : String(error);
  const text = message.replace(/,? with args beginning.*/s, '').replace(/\s+/g, ' ');
  const explain = (explanations: Explanations): string | undefined =>
    explanations.find(([pattern]) => pattern.test(text))?.[1];
  const explanation = isErrorReply(error)
    ? `${explain(REPLIES) ?? 'refused a command'}. It said: "${text.slice(0, MAX_REPLY_CHARS)}"`
    : (explain(CONNECTION_ERRORS) ?? 'cannot be reached: start it, or correct REDIS_URL');
  return new StoreUnavailable(`Redis at ${address} ${explanation}.`, { cause: new Error(text) });
}
