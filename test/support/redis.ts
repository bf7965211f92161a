import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { needProgram } from './needs.ts';

const HOST = '127.0.0.1';
const SLOTS = 16_384;
const program = needProgram('redis-server');

/** For `describe.runIf`. */
export const hasRedis = program !== undefined;

/** The settings under which no acknowledged write is lost. */
export const DURABLE = ['--appendonly', 'yes', '--appendfsync', 'always'];

const running = new Set<ChildProcess>();
process.once('exit', () => {
  for (const child of running) child.kill('SIGKILL');
});

export interface RedisServer {
  port: number;
  url: string;
  /** Runs one command on a connection of its own. */
  call(command: string, ...args: (string | number)[]): Promise<unknown>;
  /** As `kill -9`. */
  kill(): Promise<void>;
  /** Kills it if it runs, then starts it on the same port and folder. */
  restart(): Promise<void>;
  /** Kills it and removes its folder. */
  stop(): Promise<void>;
}

/** How many commands a server has run, those inside scripts included, apart from this count's own. */
export async function commandCounter(redis: RedisServer) {
  const client = new Redis({ host: HOST, port: redis.port, retryStrategy: null });
  client.on('error', () => {});
  await client.config('RESETSTAT');
  /** By command, since the last call. */
  return async () => {
    const stats = await client.info('commandstats');
    await client.config('RESETSTAT');
    const calls = [...stats.matchAll(/^cmdstat_(\S+):calls=(\d+)/gm)];
    const own = calls.filter(([, name]) => !/^(info|config)/.test(name!));
    return Object.fromEntries(own.map(([, name, count]) => [name!, Number(count)]));
  };
}

/** A real redis-server on a free loopback port. It keeps nothing on disk unless `args` say so. */
export async function startRedis(args: readonly string[] = []): Promise<RedisServer> {
  const dir = await mkdtemp(join(tmpdir(), 'domino-redis-'));
  const port = await freePort();
  const all = ['--bind', HOST, '--port', `${port}`, '--dir', dir, '--save', '', ...args];
  let child = await launch(all);

  async function kill() {
    if (!running.has(child)) return;
    child.kill('SIGKILL');
    await once(child, 'exit');
  }

  return {
    port,
    url: `redis://${HOST}:${port}`,
    kill,
    async call(command, ...rest) {
      const client = new Redis({ host: HOST, port, retryStrategy: null });
      return client.call(command, ...rest).finally(() => client.disconnect());
    },
    async restart() {
      await kill();
      child = await launch(all);
    },
    async stop() {
      await kill();
      await rm(dir, { recursive: true, force: true });
    },
  };
}

interface RedisCluster {
  /** The first node's. */
  url: string;
  nodes: RedisServer[];
  stop(): Promise<void>;
}

/** Three real masters with a third of the slots each. Redis takes about two seconds to form it. */
export async function startCluster(args: readonly string[] = []): Promise<RedisCluster> {
  const nodes: RedisServer[] = [];
  for (let n = 0; n < 3; n++) {
    const bus = await freePort();
    const node = await startRedis([
      '--cluster-enabled',
      'yes',
      '--cluster-port',
      `${bus}`,
      ...args,
    ]);
    const [first, next] = [n, n + 1].map((third) => Math.floor((third * SLOTS) / 3));
    await node.call('CLUSTER', 'ADDSLOTSRANGE', first!, next! - 1);
    await node.call('CLUSTER', 'SET-CONFIG-EPOCH', n + 1);
    for (const other of nodes) await other.call('CLUSTER', 'MEET', HOST, node.port, bus);
    nodes.push(node);
  }
  for (const node of nodes) {
    await eventually(async () => {
      const info = String(await node.call('CLUSTER', 'INFO'));
      if (!info.includes('cluster_state:ok')) throw new Error(`No cluster formed:\n${info}`);
    });
  }
  return {
    url: nodes[0]!.url,
    nodes,
    async stop() {
      await Promise.all(nodes.map((node) => node.stop()));
    },
  };
}

interface RedisProxy {
  url: string;
  /** The next script reaches Redis and runs, and then the connection breaks before the reply. */
  dropNextReply(): void;
  /** Commands still reach Redis, but its replies are held back. */
  stall(): void;
  resume(): void;
  /** The connections open now never carry anything again, nor close. New ones work. */
  blackHole(): void;
  stop(): Promise<void>;
}

/** A loopback proxy to put between a client and one server. */
export async function startProxy(redis: RedisServer): Promise<RedisProxy> {
  const links = new Set<{ client: Socket; upstream: Socket }>();
  let dropping = false;
  let stalled = false;

  const server = createServer({ noDelay: true }, (client) => {
    const upstream = connect({ host: HOST, port: redis.port, noDelay: true });
    const link = { client, upstream };
    let doomed = false;
    function cut() {
      links.delete(link);
      client.destroy();
      upstream.destroy();
    }
    links.add(link);
    client.on('data', (data) => {
      if (dropping && /\r\neval(sha)?\r\n/i.test(data.toString()))
        [dropping, doomed] = [false, true];
      upstream.write(data);
    });
    upstream.on('data', (data) => (doomed ? cut() : client.write(data)));
    for (const socket of [client, upstream]) socket.on('error', cut).on('close', cut);
    if (stalled) upstream.pause();
  });
  await once(server.listen(0, HOST), 'listening');

  return {
    url: `redis://${HOST}:${(server.address() as AddressInfo).port}`,
    dropNextReply() {
      dropping = true;
    },
    stall() {
      stalled = true;
      for (const { upstream } of links) upstream.pause();
    },
    resume() {
      stalled = false;
      for (const { upstream } of links) upstream.resume();
    },
    blackHole() {
      for (const { client } of links) client.removeAllListeners('data');
    },
    async stop() {
      for (const { client } of links) client.destroy();
      await once(server.close(), 'close');
    },
  };
}

/** Repeats an action until it stops throwing: for what another process does in its own time. */
export async function eventually<Result>(action: () => Promise<Result>): Promise<Result> {
  const deadline = performance.now() + 30_000;
  while (true) {
    try {
      return await action();
    } catch (error) {
      if (performance.now() > deadline) throw error;
      await new Promise((resolve) => setTimeout(resolve, 25));
    }
  }
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, HOST);
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

function launch(args: readonly string[]): Promise<ChildProcess> {
  const child = spawn(program ?? 'redis-server', args, { stdio: ['ignore', 'pipe', 'pipe'] });
  running.add(child);
  let log = '';
  return new Promise((resolve, reject) => {
    for (const output of [child.stdout, child.stderr]) {
      output.on('data', (data) => {
        log = (log + data).slice(-4000);
        if (log.includes('Ready to accept connections')) resolve(child);
      });
    }
    child.on('error', reject).on('exit', () => {
      running.delete(child);
      reject(new Error(`redis-server ended:\n${log}`));
    });
  });
}
