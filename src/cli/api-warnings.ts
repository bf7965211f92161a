import type { Logger } from 'pino';
import { type Clock, MINUTE_MS } from '../base/clock.ts';
import type { Api, Ban, Call, Failure } from '../platform/delivery/index.ts';
import { familyOf } from './metrics.ts';

/** Each warning is logged at most this often, with the number of times that it applied. */
const QUIET_MS = MINUTE_MS;
/** Ordinary limits reopen within five seconds, and delivery waits those out by itself. */
const LONG_LIMIT_MS = 6000;
/** Half of Discord's deadline. A late response that took this long to send was late on the way. */
const SLOW_CALL_MS = 1500;
/** One 40060 can be an event that Discord sent twice. */
const REPEATS = { count: 3, withinMs: 10 * MINUTE_MS };

const WARNINGS = {
  lateOnTheWay:
    'A press failed: the first response took too long to reach Discord, which allows 3 s. Check this host’s connection and discordstatus.com; /domino-admin check times the calls.',
  lateInTheBot:
    'A press failed: most of Discord’s 3 s had passed before the bot sent its response. Check the CPU load and the gateway connection; if the bot is busy, spread its shards over more processes.',
  secondCopy:
    'Presses are being answered elsewhere (error 40060): a second copy of the bot is running with the same token. Stop it, or give each process its own SHARD_IDS. If it is not yours, reset the token.',
  forbidden:
    'Discord refused a call for lack of permission. Allow the bot View Channel, Send Messages, Attach Files, Create Public Threads and Send Messages in Threads in that channel.',
  noUploads:
    'Discord has barred a server from uploading files, so pictures are sent as text there. Only Discord’s support can lift that.',
  longLimit:
    'A rate limit is making some messages late. If it keeps happening, look for other programs that use this token or this IP address, and see docs/host/scaling.md.',
  timeout:
    'A call to Discord timed out. Check this host’s connection, its upload speed and discordstatus.com.',
  unreachable:
    'A call to Discord failed on the network or at Discord. Check this host’s connection and discordstatus.com.',
};

const BANS: Record<Ban['cause'], string> = {
  address:
    'Discord has banned this host’s address (429 on every route). The bot makes no call until the ban ends, and nobody loses on time. Leave it running. If it returns, move off a shared address.',
  'invalid-requests':
    'Discord has refused so many calls (401, 403 or 429) that it would soon ban this host’s address. The bot makes no call for some minutes, and nobody loses on time. Earlier warnings name the refusals.',
};

type Warning = keyof typeof WARNINGS;

/** Logs every failed call at debug level, and warns of those that a host can do something about. */
export function withWarnings(api: Api, log: Logger, clock: Pick<Clock, 'now'>): Api {
  const throttles = new Map<Warning, { quietUntil: number; times: number }>();
  /** The latest first responses that may have arrived: a retry of one earns a 40060 of our own. */
  let unsureRoutes: string[] = [];
  let answeredElsewhereAt: number[] = [];
  let bannedUntil = 0;

  /** Once for each ban, however many calls meet it. */
  function tellOf({ cause, ms }: Ban): void {
    const now = clock.now();
    if (now >= bannedUntil) log.error({ minutes: Math.ceil(ms / MINUTE_MS) }, BANS[cause]);
    bannedUntil = now + ms;
  }

  function isSecondCopy({ route }: Call): boolean {
    if (unsureRoutes.includes(route)) return false;
    const now = clock.now();
    const recent = answeredElsewhereAt.filter((at) => now - at < REPEATS.withinMs);
    answeredElsewhereAt = [...recent, now].slice(-REPEATS.count);
    return answeredElsewhereAt.length === REPEATS.count;
  }

  function warningFor(call: Call, failure: Failure, tookMs: number): Warning | undefined {
    const isFirstResponse = familyOf(call) === 'interactions';
    switch (failure.kind) {
      case 'dead-token':
        if (!isFirstResponse) return undefined;
        return tookMs >= SLOW_CALL_MS ? 'lateOnTheWay' : 'lateInTheBot';
      case 'already-answered':
        return isSecondCopy(call) ? 'secondCopy' : undefined;
      case 'forbidden':
        return 'forbidden';
      case 'no-uploads':
        return 'noUploads';
      case 'limited':
        if (failure.ban) return void tellOf(failure.ban);
        return failure.retryMs > LONG_LIMIT_MS ? 'longLimit' : undefined;
      case 'unsure':
        if (isFirstResponse) unsureRoutes = [...unsureRoutes.slice(-99), call.route];
        return failure.detail === 'timeout' ? 'timeout' : 'unreachable';
      default:
        return undefined;
    }
  }

  function warn(warning: Warning, fields: object): void {
    const throttle = throttles.get(warning) ?? { quietUntil: 0, times: 0 };
    throttles.set(warning, throttle);
    throttle.times++;
    if (clock.now() < throttle.quietUntil) return;
    log.warn({ ...fields, times: throttle.times }, WARNINGS[warning]);
    throttles.set(warning, { quietUntil: clock.now() + QUIET_MS, times: 0 });
  }

  return async (call) => {
    const [method, route] = [call.method, familyOf(call)];
    log.debug({ method, route }, 'Calling Discord');
    const sentAt = clock.now();
    const answer = await api(call);
    if (answer.ok) return answer;

    const failure = answer.refusal;
    const tookMs = clock.now() - sentAt;
    // Other routes hold a token where this one has the channel's id.
    const channel = route === 'channels' ? call.route.split('/')[2] : undefined;
    const fields = { ...failure, method, route, guild: call.scopeId, channel, tookMs };
    log[failure.kind === 'rejected' ? 'error' : 'debug'](fields, 'A call to Discord failed');
    const warning = warningFor(call, failure, tookMs);
    if (warning) warn(warning, fields);
    return answer;
  };
}
