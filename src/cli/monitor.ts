import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { collectDefaultMetrics } from 'prom-client';
import type { Metrics } from './metrics.ts';
import { portProblem } from './problem.ts';

export interface MonitorOptions {
  readonly port: number;
  readonly metrics: Metrics;
  /** Whether all of this process's shards are connected. */
  readonly isConnected: () => boolean;
  /** Asks every partition, so it also shows that all of a cluster answers. */
  readonly countTables: () => Promise<number>;
  readonly report: (error: unknown) => void;
}

export interface Monitor {
  readonly port: number;
  close(): Promise<void>;
}

function send(response: ServerResponse, status: number, type: string, body: string): void {
  response.writeHead(status, { 'content-type': type, 'cache-control': 'no-store' }).end(body);
}

/** Serves `/healthz` and `/metrics` on every interface, since a container is probed from outside. */
export async function serveMonitor(options: MonitorOptions): Promise<Monitor> {
  const { port, metrics, isConnected, countTables, report } = options;
  const { registry } = metrics;

  // Requests share a probe, so that a flood of them is no flood on the store.
  let probing: Promise<boolean> | undefined;
  const probe = async (): Promise<boolean> => {
    const count = await countTables().catch(() => null);
    metrics.noteTables(count);
    probing = undefined;
    return count !== null;
  };

  async function answer(path: string, response: ServerResponse): Promise<void> {
    if (path !== '/healthz' && path !== '/metrics')
      return send(response, 404, 'text/plain', 'There are /healthz and /metrics.\n');
    probing ??= probe();
    const health = { store: await probing, gateway: isConnected() };
    if (path === '/metrics')
      return send(response, 200, registry.contentType, await registry.metrics());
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
