import { byId } from './dom.ts';
import type { Surroundings } from './markdown.ts';
import { messageElement } from './message.ts';
import type { View } from './protocol.ts';

const NEAR_BOTTOM_PX = 40;

const scroller = byId('scroller');
const list = byId('messages');

interface Drawn {
  readonly json: string;
  readonly element: HTMLElement;
}

let drawn = new Map<string, Drawn>();
let drawnFor = '';
let following = true;

export function follow(): void {
  following = true;
  scroller.scrollTop = scroller.scrollHeight;
}

function atBottom(): boolean {
  return scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < NEAR_BOTTOM_PX;
}

scroller.addEventListener('scroll', () => {
  following = atBottom();
});
const resizes = new ResizeObserver(() => following && follow());
resizes.observe(scroller);
resizes.observe(list);

/** Redraws the messages that differ, after their pictures have loaded so that nothing blinks. */
export async function showMessages(view: View, around: Surroundings): Promise<void> {
  const viewer = `${view.me.id} ${view.me.locale} ${view.channel.id}`;
  const next = new Map<string, Drawn>();
  const pictures: HTMLImageElement[] = [];
  for (const message of view.messages) {
    const json = viewer + JSON.stringify(message);
    const old = drawn.get(message.id);
    const element = old?.json === json ? old.element : messageElement(message, around);
    if (element !== old?.element) pictures.push(...element.querySelectorAll('img'));
    next.set(message.id, { json, element });
  }
  await Promise.allSettled(pictures.map((picture) => picture.decode()));
  const stayAtBottom = atBottom() || viewer !== drawnFor;
  swapIn(next);
  drawnFor = viewer;
  if (stayAtBottom) follow();
}

function swapIn(next: Map<string, Drawn>): void {
  const focused = document.activeElement;
  for (const [id, { element }] of drawn) if (!next.has(id)) element.remove();
  let previous: Element | undefined;
  for (const [id, { element }] of next) {
    const old = drawn.get(id)?.element;
    if (old && old !== element) {
      old.replaceWith(element);
      if (old.contains(focused)) refocus(element, focused);
    } else if (!old && previous) previous.after(element);
    else if (!old) list.prepend(element);
    previous = element;
  }
  drawn = next;
}

/** Keeps a keyboard player's place when the message under them is redrawn. */
function refocus(message: HTMLElement, lost: Element | null): void {
  const controls = [...message.querySelectorAll<HTMLElement>('[data-control]:enabled')];
  const same = controls.find((control) => control.textContent === lost?.textContent);
  same?.focus({ preventScroll: true });
}
