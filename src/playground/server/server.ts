import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { WebSocketServer } from 'ws';
import type { StandIn } from '../stand-in.ts';
import { Gateway } from './gateway.ts';
import { isLocal, sendJson } from './http.ts';
import { servePage, streamViews } from './page.ts';
import { serveRest } from './rest.ts';

export interface StandInServer {
  /** The page. */
  readonly url: string;
  /** For discord.js: `rest: { api: apiUrl }`. */
  readonly apiUrl: string;
  /** How many gateway sessions are connected. */
  readonly connected: number;
  close(): Promise<void>;
}

/** Puts a stand-in on a loopback port: REST under `/api`, the gateway, and the page. */
export async function serveStandIn(standIn: StandIn, { port = 0 } = {}): Promise<StandInServer> {
  const answer = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    const url = new URL(request.url ?? '/', 'http://127.0.0.1');
    if (!isLocal(request)) sendJson(response, 403, { message: 'Only this machine may call.' });
    else if (url.pathname.startsWith('/api/')) await serveRest(standIn, url, request, response);
    else await servePage(standIn, url, request, response);
  };
  // Outlasts the clients' own keep-alive, so that no request races a closing connection.
  const server = createServer({ keepAliveTimeout: 120_000 }, (request, response) => {
    answer(request, response).catch((error: unknown) => {
      if (response.headersSent) response.destroy();
      else sendJson(response, 500, { code: 0, message: String(error) });
    });
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');

  const gateway = new Gateway(standIn);
  const sockets = new WebSocketServer({
    server,
    maxPayload: 4096,
    verifyClient: ({ req }: { req: IncomingMessage }) => isLocal(req),
  });
  sockets.on('connection', (socket, { url }) => {
    if (url === '/page/live') streamViews(standIn, socket, () => gateway.connected > 0);
    else gateway.accept(socket);
  });

  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  standIn.world.gatewayUrl = `ws://${host}`;
  return {
    url: `http://${host}`,
    apiUrl: `http://${host}/api`,
    get connected() {
      return gateway.connected;
    },
    async close() {
      gateway.stop();
      for (const socket of sockets.clients) socket.terminate();
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}
