import { unescape as percentDecode } from 'node:querystring';

interface RedisUrl {
  host: string;
  port: number;
  db: number;
  username: string;
  password: string;
  secure: boolean;
}

/** The credentials end at the last `@`, so a password may be pasted as it is, with any `/ # ? @`. */
const PARTS = /^(?<scheme>rediss?):\/\/(?:(?<user>[^:]*)(?::(?<password>.*))?@)?(?<place>[^@]+)$/i;

export function parseRedisUrl(text: string): RedisUrl | undefined {
  const { scheme = '', user = '', password = '', place } = PARTS.exec(text)?.groups ?? {};
  if (!place || !URL.canParse(`redis://${place}`)) return undefined;
  const { hostname, port, pathname, hash } = new URL(`redis://${place}`);
  const db = /^\/?(\d*)\/?$/.exec(pathname)?.[1];
  if (!hostname || db === undefined || hash) return undefined;
  return {
    host: hostname.replace(/^\[|\]$/g, ''),
    port: Number(port || 6379),
    db: Number(db),
    username: percentDecode(user),
    password: percentDecode(password),
    secure: scheme.toLowerCase() === 'rediss',
  };
}

/** Host and port, which unlike the URL are safe to show. */
export const addressOf = ({ host, port }: { host?: string; port?: number }): string =>
  `${host}:${port}`;
