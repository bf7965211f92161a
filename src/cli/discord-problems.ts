import { DiscordAPIError, type RateLimitError } from '@discordjs/rest';
import { GatewayCloseCodes as Close } from 'discord.js';
import { MINUTE_MS } from '../base/clock.ts';
import { type Application, type Logins, loginWaitMs, RESERVE } from '../platform/discord/index.ts';
import type { Finding } from '../platform/store/index.ts';
import type { Config } from './config.ts';
import { Problem } from './problem.ts';

// Reasons why the bot cannot log in to Discord, each as one line that names the fix.

const WRONG_TOKEN =
  'Discord does not accept DISCORD_TOKEN. In the Developer Portal open your application, then Bot, then Reset Token, and copy the new one.';

const CLOSINGS: Partial<Record<number, string>> = {
  [Close.AuthenticationFailed]: WRONG_TOKEN,
  [Close.InvalidShard]: 'Discord refused a shard. Check SHARD_IDS against SHARD_COUNT.',
  [Close.ShardingRequired]:
    'The bot is in too many servers for its shards. Raise SHARD_COUNT, or leave it unset.',
};

export const closingProblem = (code: number): Problem =>
  new Problem(
    CLOSINGS[code] ?? `Discord closed the gateway with code ${code}. Upgrade discord-dominoes.`,
  );

function durationOf(ms: number): string {
  const minutes = ms / MINUTE_MS;
  if (minutes < 2) return `${Math.round(ms / 1000)} seconds`;
  return minutes < 120 ? `${Math.round(minutes)} minutes` : `${Math.round(minutes / 60)} hours`;
}

/** By name, because discord.js loads a second copy of the class. */
export const isRateLimit = (error: unknown): error is RateLimitError =>
  error instanceof Error && error.name.startsWith('RateLimitError');

export function describeLimit({ retryAfter }: RateLimitError): string {
  const until = new Date(Date.now() + retryAfter).toISOString().slice(0, 16).replace('T', ' ');
  return `Discord is rate limiting this host (429) for ${durationOf(retryAfter)}, until ${until} UTC. Restarting does not help. On a shared host another tenant may be the cause: move to a host or region with another IP address.`;
}

/** A warning comes this long before logins have to wait. */
const FEW_LOGINS = RESERVE.kept + RESERVE.spread + 200;

export function describeLogins({ left, resetMs }: Logins, waitMs: number): string {
  const state = `Logins left for the next ${durationOf(resetMs)}: ${left}. Discord resets the token of a bot that uses them all`;
  return waitMs > 0
    ? `${state}, so the bot keeps a reserve: it waits ${durationOf(waitMs)}, and then logs in by itself.`
    : `${state}.`;
}

/** For an error in any call that is made at the start. */
export function callProblem(apiUrl: string, error: unknown): Problem {
  if (isRateLimit(error)) return new Problem(describeLimit(error));
  const { message, code, name } = error as NodeJS.ErrnoException;
  const cause = (message || code || name).replace(/\s+/g, ' ').slice(0, 300);
  if (error instanceof DiscordAPIError && error.status === 401) return new Problem(WRONG_TOKEN);
  if (error instanceof DiscordAPIError && error.method === 'PUT')
    return new Problem(`Discord refused the slash commands (${cause}). Upgrade discord-dominoes.`);
  return new Problem(
    `Cannot reach Discord at ${new URL(apiUrl).origin} (${cause}). Check the network, and DISCORD_API_URL if it is set.`,
  );
}

/** What is wrong with an application, given how this process would log in to it. */
export function faultsOf(
  { shards, logins, hasEndpoint }: Application,
  { shardCount = shards, shardIds }: Pick<Config, 'shardCount' | 'shardIds'>,
): Finding[] {
  const faults: (Finding | false)[] = [
    hasEndpoint && {
      level: 'problem',
      text: 'Discord sends this application’s interactions to a web address, so the bot would get none.',
      fix: 'In the Developer Portal, under General Information, clear Interactions Endpoint URL.',
    },
    logins.left < FEW_LOGINS && {
      level: 'warning',
      text: describeLogins(logins, loginWaitMs(logins, shardIds?.length ?? shardCount)),
      fix: 'Look in the log for why it keeps restarting or reconnecting, and for another copy with this token.',
    },
    shardCount < shards && {
      level: 'warning',
      text: `SHARD_COUNT is ${shardCount}, and Discord recommends ${shards}.`,
      fix: 'Raise it in every process.',
    },
  ];
  return faults.filter((fault) => fault !== false);
}

/** Says where the token was looked for, and how to get one. */
export const noToken = ({ envFile, envFileFound }: Config): string =>
  `DISCORD_TOKEN is set neither in the environment nor in ${envFile}${envFileFound ? '' : ' (no such file)'}. To get one, create an application at https://discord.com/developers/applications, open Bot, press Reset Token, and put DISCORD_TOKEN=<the token> in that file.`;
