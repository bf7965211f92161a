import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import type { Viewpoint } from '../page/protocol.ts';
import type { StandIn } from '../stand-in.ts';
import { parseJson, readBody, sendJson } from './http.ts';
import { actSchema, perform } from './page-acts.ts';
import { viewerAt, viewFrom } from './page-view.ts';

const MAX_ACT_BYTES = 32 * 1024;

/** Browsers need the built page, also when this file runs from source. */
const BUILT_PAGE = new URL(
  import.meta.url.endsWith('.ts') ? '../../../dist/src/playground/page/' : '../page/',
  import.meta.url,
);

const CONTENT_TYPES: Readonly<Record<string, string>> = {
  html: 'text/html; charset=utf-8',
  css: 'text/css',
  js: 'text/javascript',
  svg: 'image/svg+xml',
};

const viewpointSchema: z.ZodType<Viewpoint> = z.object({ user: z.string(), channel: z.string() });

async function serveAsset(path: string, response: ServerResponse): Promise<void> {
  const [, name, extension = ''] = /^\/((?:assets\/)?[a-z-]+\.(html|css|js|svg))$/.exec(path) ?? [];
  const bytes = name && (await readFile(new URL(name, BUILT_PAGE)).catch(() => undefined));
  if (!bytes) {
    const message = extension === 'html' ? 'No such page. Has `npm run build` run?' : 'Not found.';
    return sendJson(response, 404, { message });
  }
  response.setHeader('content-security-policy', "default-src 'self'; frame-ancestors 'none'");
  response.setHeader('cache-control', 'no-cache');
  response.writeHead(200, { 'content-type': CONTENT_TYPES[extension] }).end(bytes);
}

function serveAttachment({ world }: StandIn, path: string, response: ServerResponse): void {
  const [channel = '', message = '', id] = path.split('/').slice(3);
  const post = world.channels.get(channel)?.posts.get(message);
  const file = post?.message.attachments.find((one) => one.id === id);
  if (!file) {
    sendJson(response, 404, { message: 'That file is gone.' });
    return;
  }
  response.setHeader('x-content-type-options', 'nosniff');
  response.setHeader('cache-control', 'private, max-age=3600');
  response.writeHead(200, { 'content-type': file.contentType }).end(file.data);
}

async function serveAct(
  standIn: StandIn,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const bytes = await readBody(request, MAX_ACT_BYTES);
  if (!bytes) return sendJson(response, 413, { refusal: 'That is too long to send.' });
  const json = parseJson(bytes.toString());
  const act = actSchema.safeParse(json).data;
  const viewpoint = viewpointSchema.safeParse(json).data;
  const viewer = viewpoint && viewerAt(standIn, viewpoint);
  if (!act || !viewer) return sendJson(response, 400, { refusal: 'That request makes no sense.' });
  sendJson(response, 200, await perform(standIn, viewer, act));
}

export async function servePage(
  standIn: StandIn,
  { pathname }: URL,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  if (request.method === 'POST' && pathname === '/page/act')
    await serveAct(standIn, request, response);
  else if (pathname.startsWith('/page/files/')) serveAttachment(standIn, pathname, response);
  else await serveAsset(pathname === '/' ? '/assets/index.html' : pathname, response);
}

/** Sends a page its whole view whenever that differs, at most once per turn of the event loop. */
export function streamViews(standIn: StandIn, socket: WebSocket, isOnline: () => boolean): void {
  let viewpoint: Viewpoint | undefined;
  let sent = '';
  let scheduled = false;
  const send = (): void => {
    scheduled = false;
    const viewer = viewpoint && viewerAt(standIn, viewpoint);
    const json = viewer ? JSON.stringify(viewFrom(standIn, viewer, isOnline())) : sent;
    if (json !== sent) socket.send(json);
    sent = json;
  };
  const schedule = (): void => {
    if (!scheduled) setImmediate(send);
    scheduled = true;
  };
  standIn.world.on('change', schedule);
  socket.on('message', (data) => {
    viewpoint = viewpointSchema.safeParse(parseJson(String(data))).data;
    schedule();
  });
  socket.on('error', () => socket.terminate());
  socket.on('close', () => standIn.world.off('change', schedule));
}
