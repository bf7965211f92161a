import type { Act, Outcome, View, Viewpoint } from './protocol.ts';

const RECONNECT_MS = 1_000;

/** The viewpoint lives in the address, so that each tab is one player and a reload keeps it. */
function viewpoint(): Viewpoint {
  const saved = new URLSearchParams(location.hash.slice(1));
  return { user: saved.get('user') ?? '', channel: saved.get('channel') ?? '' };
}

let socket: WebSocket | undefined;

function announce(): void {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(viewpoint()));
}

export function connect(onView: (view: View) => void, onLost: () => void): void {
  socket = new WebSocket(`ws://${location.host}/page/live`);
  socket.onopen = announce;
  socket.onmessage = ({ data }: MessageEvent<string>) => onView(JSON.parse(data));
  socket.onclose = () => {
    onLost();
    setTimeout(() => connect(onView, onLost), RECONNECT_MS);
  };
  window.onhashchange = announce;
}

export function look(change: Partial<Viewpoint>): void {
  history.replaceState(null, '', `#${new URLSearchParams({ ...viewpoint(), ...change })}`);
  announce();
}

export async function act(what: Act): Promise<Outcome> {
  try {
    const body = JSON.stringify({ ...viewpoint(), ...what });
    const headers = { 'content-type': 'application/json' };
    return await (await fetch('/page/act', { method: 'POST', headers, body })).json();
  } catch {
    return { refusal: 'The playground is not running.' };
  }
}
