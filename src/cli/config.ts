import { X509Certificate } from 'node:crypto';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { parse } from 'dotenv';
import { z } from 'zod';
import { range } from '../base/list.ts';
import type { RedisTls } from '../platform/store/index.ts';
import { parseRedisUrl } from '../platform/store/redis/url.ts';
import { Problem } from './problem.ts';
import { isMisread, readText } from './read-text.ts';
import type { BackupSchedule } from './scheduled-backups.ts';

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;
const MAX_SHARDS = 10_000;

export interface Config {
  /** The `.env` that was looked for. */
  readonly envFile: string;
  readonly envFileFound: boolean;
  readonly production: boolean;
  readonly token: string | undefined;
  readonly redisUrl: string | undefined;
  readonly redisTls?: RedisTls | undefined;
  readonly dataDir: string;
  /** Start even on a store that is known to discard data. */
  readonly allowDataLoss?: boolean | undefined;
  readonly backups?: BackupSchedule | undefined;
  readonly apiUrl: string;
  /** Calls a second on the bot's token, over all processes. */
  readonly globalLimit?: number;
  readonly port: number | undefined;
  /** Where players report a problem. Discord's application has no field for that. */
  readonly supportUrl?: string | undefined;
  /** Unset: as many as Discord recommends. */
  readonly shardCount: number | undefined;
  /** Unset: all of them. */
  readonly shardIds: readonly number[] | undefined;
  readonly logLevel: (typeof LOG_LEVELS)[number];
}

const integer = (min: number, max: number): z.ZodType<number, string> =>
  z.string().regex(/^\d+$/).transform(Number).pipe(z.number().min(min).max(max));

/** `0,1,2`, `0 1 2`, `[0, 1, 2]` or `0-2`. */
const shardList = z
  .string()
  .transform((text) =>
    text
      .replace(/^\[|\]$/g, '')
      .replace(/\s*-\s*/g, '-')
      .split(/[\s,;]+/)
      .filter(Boolean),
  )
  .pipe(z.array(z.string().regex(/^\d{1,4}(-\d{1,4})?$/)).min(1))
  .transform((spans) =>
    spans.map((span) => {
      const [first = 0, last = first] = span.split('-').map(Number);
      return range(last + 1).slice(first);
    }),
  )
  .pipe(z.array(z.array(z.number()).min(1)))
  .transform((spans) => [...new Set(spans.flat())]);

const SETTINGS = z
  .object({
    DISCORD_TOKEN: z
      .string()
      .transform((text) => text.replace(/^(Bot|Bearer)\s+/i, ''))
      .pipe(z.string().regex(/^[!-~]+$/)),
    REDIS_URL: z.string().refine(parseRedisUrl),
    REDIS_TLS_CA: z.string(),
    REDIS_TLS_INSECURE: z.stringbool(),
    DATA_DIR: z.string(),
    ALLOW_DATA_LOSS: z.stringbool(),
    BACKUP_DIR: z.string(),
    BACKUP_HOURS: integer(1, 1000),
    BACKUP_KEEP: integer(1, 1000),
    DISCORD_API_URL: z
      .url({ protocol: /^https?$/ })
      .transform((url) => url.replace(/(\/v\d+)?\/*$/, '')),
    DISCORD_GLOBAL_LIMIT: integer(1, 100_000),
    SUPPORT_URL: z.url({ protocol: /^https?$/ }).max(256),
    PORT: integer(0, 65_535),
    SHARD_COUNT: integer(1, MAX_SHARDS),
    SHARD_IDS: shardList,
    LOG_LEVEL: z.string().toLowerCase().pipe(z.enum(LOG_LEVELS)),
    NODE_ENV: z.string(),
  })
  .partial();

type Settings = z.infer<typeof SETTINGS>;
type Name = keyof Settings;

// No value is ever quoted back, since one may be a secret pasted on the wrong line.
const EXPECTED: Partial<Record<Name, string>> = {
  DISCORD_TOKEN: 'the bot token alone, as copied from the Bot page of the Discord Developer Portal',
  REDIS_URL:
    'a URL such as redis://:PASSWORD@localhost:6379 (in .env, in quotes if the password has a #), or be left out to use the embedded store',
  REDIS_TLS_INSECURE: 'true or false',
  ALLOW_DATA_LOSS: 'true or false',
  BACKUP_HOURS: 'a whole number from 1 to 1000',
  BACKUP_KEEP: 'a whole number from 1 to 1000',
  DISCORD_API_URL: 'a URL such as http://127.0.0.1:8080/api, or be left out to use Discord itself',
  DISCORD_GLOBAL_LIMIT: 'the calls a second that Discord has granted this bot, such as 50',
  SUPPORT_URL: 'a web address of up to 256 characters, such as https://discord.gg/INVITE',
  PORT: 'a whole number up to 65535',
  SHARD_COUNT: `a whole number from 1 to ${MAX_SHARDS}`,
  SHARD_IDS: 'shard numbers such as 0,1 or 0-3',
  LOG_LEVEL: `one of ${LOG_LEVELS.join(', ')}`,
};

/** Some tools, Docker among them, pass on the quotes and spaces of an env file. Empty means unset. */
function unquote(value: string | undefined): string | undefined {
  return (
    value
      ?.replace(/\p{Format}/gu, '')
      .trim()
      .replace(/^["'`“‘<](.*)["'`”’>]$/s, '$1')
      .trim() || undefined
  );
}

async function readEnvFile(path: string): Promise<Record<string, string>> {
  const lines = Object.entries(parse(await readText(path)));
  const given = Object.fromEntries(lines.map(([name, value]) => [name.toUpperCase(), value]));
  // A misread DATA_DIR would open a new, empty store.
  const misread = Object.keys(SETTINGS.shape).find((name) => isMisread(given[name] ?? ''));
  if (misread) throw new Problem(`${misread} cannot be read. Save ${path} as UTF-8.`);
  return given;
}

async function readAuthority(path: string): Promise<string> {
  if (!existsSync(path))
    throw new Problem(
      'REDIS_TLS_CA names no file. Give the path of a certificate, such as ca.pem.',
    );
  const pem = await readText(path);
  try {
    new X509Certificate(pem);
  } catch {
    throw new Problem(`REDIS_TLS_CA must be a certificate in PEM format, and ${path} is not one.`);
  }
  return pem;
}

async function redisTlsOf(settings: Settings, folder: string): Promise<RedisTls | undefined> {
  const { REDIS_URL: url, REDIS_TLS_CA: file, REDIS_TLS_INSECURE: insecure } = settings;
  if (!url || !(file || insecure)) return undefined;
  if (file && insecure)
    throw new Problem('REDIS_TLS_INSECURE would leave REDIS_TLS_CA unused. Set only one of them.');
  if (!parseRedisUrl(url)?.secure) {
    const name = file ? 'REDIS_TLS_CA' : 'REDIS_TLS_INSECURE';
    throw new Problem(`${name} is set, so REDIS_URL must start with rediss://, which is TLS.`);
  }
  return file ? { ca: await readAuthority(resolve(folder, file)) } : { insecure };
}

function backupsOf(settings: Settings, folder: string): BackupSchedule | undefined {
  const { BACKUP_DIR: path, BACKUP_HOURS: hours, BACKUP_KEEP: keep } = settings;
  if (path) return { folder: resolve(folder, path), hours: hours ?? 24, keep: keep ?? 7 };
  if (hours || keep) throw new Problem('BACKUP_HOURS and BACKUP_KEEP need BACKUP_DIR. Set it too.');
  return undefined;
}

/** Reads the environment, then `.env` in the given folder for whatever that leaves unset. */
export async function loadConfig(
  env: NodeJS.ProcessEnv = process.env,
  folder = process.cwd(),
): Promise<Config> {
  const envFile = resolve(folder, '.env');
  const envFileFound = existsSync(envFile);
  const saved = envFileFound ? await readEnvFile(envFile) : {};
  const given = Object.keys(SETTINGS.shape).map((name) => [
    name,
    unquote(env[name]) ?? unquote(saved[name]),
  ]);
  const parsed = SETTINGS.safeParse(Object.fromEntries(given));
  if (!parsed.success) {
    const name = parsed.error.issues[0]?.path[0] as Name;
    throw new Problem(
      `${name} must be ${EXPECTED[name]}. Correct it in ${unquote(env[name]) ? 'the environment' : envFile}.`,
    );
  }

  const { SHARD_COUNT: shardCount, SHARD_IDS: shardIds, ...rest } = parsed.data;
  if (shardIds?.some((id) => id >= (shardCount ?? 0))) {
    throw new Problem(
      `SHARD_IDS count from 0, so SHARD_COUNT must be at least ${Math.max(...shardIds) + 1}. Set it to the total over all processes.`,
    );
  }
  return {
    envFile,
    envFileFound,
    production: rest.NODE_ENV === 'production',
    token: rest.DISCORD_TOKEN,
    redisUrl: rest.REDIS_URL,
    redisTls: await redisTlsOf(rest, folder),
    dataDir: resolve(folder, rest.DATA_DIR ?? 'data'),
    allowDataLoss: rest.ALLOW_DATA_LOSS,
    backups: backupsOf(rest, folder),
    apiUrl: rest.DISCORD_API_URL ?? 'https://discord.com/api',
    globalLimit: rest.DISCORD_GLOBAL_LIMIT,
    port: rest.PORT,
    supportUrl: rest.SUPPORT_URL,
    shardCount,
    shardIds,
    logLevel: rest.LOG_LEVEL ?? 'info',
  };
}
