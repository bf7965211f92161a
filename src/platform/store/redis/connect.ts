import { isIP } from 'node:net';
import { Cluster, Redis, type RedisOptions } from 'ioredis';
import { StoreUnavailable } from '../../../base/store-unavailable.ts';
import type { Use } from '../database.ts';
import { ifDenied, redisFailure } from './failure.ts';
import { SCRIPTS } from './scripts.ts';
import { addressOf, parseRedisUrl } from './url.ts';

export interface Connection {
  client: Redis | Cluster;
  address: string;
}

export interface RedisTls {
  /** In PEM: the authority that signed the server's certificate. */
  readonly ca?: string | undefined;
  /** Accept any certificate. */
  readonly insecure?: boolean | undefined;
}

type Endpoint = Pick<RedisOptions, 'username' | 'password' | 'db' | 'tls' | 'connectionName'> & {
  host: string;
  port: number;
};

/** A player must be answered within three seconds, so nothing waits for Redis to come back. */
const FAIL_FAST = {
  commandTimeout: 1000,
  connectTimeout: 3000,
  // A connection that has gone silent is replaced, since the network may never report it dead.
  socketTimeout: 3000,
  disconnectTimeout: 100,
  enableReadyCheck: false,
  // Fail what was in flight when the connection broke, so that it cannot land long afterwards.
  maxRetriesPerRequest: 0,
  autoResendUnfulfilledCommands: false,
} satisfies RedisOptions;

const reconnectDelayMs = (attempt: number): number => Math.min(attempt * 50, 1000);

export const connectionNameFor = (use: Use): string => `domino-${use}`;

/** Connects to a single Redis, or to the whole Cluster that the URL's node belongs to. */
export async function connect(url: string, use: Use, tls: RedisTls = {}): Promise<Connection> {
  const endpoint = { ...endpointOf(url, tls), connectionName: connectionNameFor(use) };
  let address = addressOf(endpoint);
  let client: Redis | Cluster = createNode(endpoint);
  try {
    await start(client);
    if (await isCluster(client)) {
      client.disconnect();
      address += ' or another node of its cluster';
      client = createCluster(endpoint);
      await start(client);
    }
    return { client, address };
  } catch (error) {
    client.disconnect();
    throw redisFailure(address, error);
  }
}

function start(client: Redis | Cluster): Promise<void> {
  for (const [name, script] of Object.entries(SCRIPTS)) client.defineCommand(name, script);
  return new Promise((resolve, reject) => {
    // Only this event has the reason. The listener stays, or ioredis would print each later error;
    // those reach callers through the commands that fail.
    client.on('error', reject);
    client.connect().then(resolve, reject);
  });
}

function createNode(endpoint: Endpoint): Redis {
  return new Redis({
    ...endpoint,
    ...FAIL_FAST,
    lazyConnect: true,
    enableOfflineQueue: false,
    retryStrategy: reconnectDelayMs,
    // Hosted Redis asks clients to wait ten seconds during maintenance unless this is off.
    maintNotifications: 'disabled',
    // After a failover the same address leads to the new master.
    reconnectOnError: (error) => error.message.includes('READONLY'),
  });
}

function createCluster({ host, port, ...access }: Endpoint): Cluster {
  return new Cluster([{ host, port }], {
    lazyConnect: true,
    enableOfflineQueue: false,
    enableReadyCheck: false,
    clusterRetryStrategy: reconnectDelayMs,
    // Retries are 100 ms apart, so these end within the command timeout.
    maxRedirections: 8,
    // Certificates name hosts, so keep the name instead of resolving it first.
    dnsLookup: (name, found) => found(null, name),
    redisOptions: { ...access, ...FAIL_FAST },
  });
}

/** Hosted users are often denied INFO, which is among Redis's dangerous commands. */
async function isCluster(client: Redis): Promise<boolean> {
  const info = await client.info('cluster').catch(ifDenied(null));
  if (info !== null) return info.includes('cluster_enabled:1');
  return (await client.cluster('SLOTS').catch(ifDenied([]))).length > 0;
}

function endpointOf(text: string, tls: RedisTls): Endpoint {
  const url = parseRedisUrl(text);
  if (!url) throw new StoreUnavailable('REDIS_URL must look like redis://:PASSWORD@host:6379/0.');
  const { secure, ...endpoint } = url;
  if (!secure) return endpoint;
  const servername = isIP(url.host) ? undefined : url.host;
  // Left unset, the check follows NODE_TLS_REJECT_UNAUTHORIZED.
  const check = tls.insecure ? { rejectUnauthorized: false } : {};
  return { ...endpoint, tls: { servername, ca: tls.ca, ...check } };
}
