import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { collectDefaultMetrics } from 'prom-client';
import { type Clock, HOUR_MS } from '../base/clock.ts';
import { sum } from '../base/list.ts';
import type { Usage } from '../storage/index.ts';
import type { Metrics } from './metrics.ts';
import { portProblem } from './problem.ts';

interface MonitorOptions {
  readonly port: number;
  readonly metrics: Metrics;
  readonly clock: Clock;
  /** Whether all of this process's shards are connected. */
  readonly isConnected: () => boolean;
  readonly isStoreHealthy: () => Promise<boolean>;
  /** Costs calls to every partition. */
  readonly readUsage: () => Promise<Usage>;
  readonly report: (error: unknown) => void;
}

interface Monitor {
  readonly port: number;
  close(): Promise<void>;
}

function send(response: ServerResponse, status: number, type: string, body: string): void {
  response.writeHead(status, { 'content-type': type, 'cache-control': 'no-store' }).end(body);
}

/** Serves `/healthz` and `/metrics` on every interface, since a container is probed from outside. */
export async function serveMonitor(options: MonitorOptions): Promise<Monitor> {
  const { port, metrics, clock, isConnected, isStoreHealthy, readUsage, report } = options;
  const { registry } = metrics;

  // Games come and go only with calls to Discord, so an idle bot counts just once an hour.
  let counted: { calls: number; at: number; usage: Promise<Usage | null> } | undefined;
  async function currentUsage(): Promise<Usage | null> {
    const counter = await registry.getSingleMetric('domino_discord_calls_total')?.get();
    const calls = sum(counter?.values.map(({ value }) => value) ?? []);
    if (counted?.calls !== calls || clock.now() > counted.at + HOUR_MS)
      counted = { calls, at: clock.now(), usage: readUsage().catch(() => null) };
    const usage = await counted.usage;
    if (usage === null) counted = undefined;
    return usage;
  }

  async function answer(path: string, response: ServerResponse): Promise<void> {
    if (path !== '/healthz' && path !== '/metrics')
      return send(response, 404, 'text/plain', 'There are /healthz and /metrics.\n');
    const health = { store: await isStoreHealthy(), gateway: isConnected() };
    if (path === '/metrics') {
      metrics.noteUsage(health.store ? await currentUsage() : null);
      return send(response, 200, registry.contentType, await registry.metrics());
    }
    const status = health.store && health.gateway ? 200 : 503;
    send(response, status, 'application/json', `${JSON.stringify(health)}\n`);
  }

  const server = createServer(({ url = '' }, response) => {
    answer(url.replace(/\/?(\?.*)?$/, ''), response).catch((error: unknown) => {
      report(error);
      response.destroy();
    });
  });
  await once(server.listen(port), 'listening').catch((error: unknown) => {
    throw portProblem(port, error);
  });
  collectDefaultMetrics({ register: registry });
  return {
    port: (server.address() as AddressInfo).port,
    async close() {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}
