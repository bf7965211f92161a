import { act } from './connection.ts';
import { byId, h } from './dom.ts';
import type { Suggestion, Suggestions } from './protocol.ts';
import { follow } from './timeline.ts';

const NONE: Suggestions = { title: '', items: [], unfinished: false };

const input = byId<HTMLInputElement>('line');
const picker = byId('picker');
const list = byId('suggestions');
const hint = byId('hint');
const notice = byId('notice');

let shown = NONE;
let shownFor = '';
/** The suggestion that the arrow keys have reached, or -1. */
let active = -1;
/** Settles when `shown` has caught up with the line. */
let refreshing: Promise<void> = Promise.resolve();
let requests = 0;

export function typeLine(line: string): void {
  input.value = line;
  input.focus();
  input.scrollLeft = input.scrollWidth;
  refresh();
}

function refresh(): void {
  const line = input.value;
  const request = ++requests;
  notice.textContent = '';
  active = -1;
  if (!line.startsWith('/')) {
    refreshing = Promise.resolve(show(NONE));
    return;
  }
  refreshing = act({ kind: 'suggest', line }).then(({ suggestions = NONE }) => {
    if (request === requests) show(suggestions);
  });
}

/** The hint stays: losing it would move the messages under a click that is half made. */
function close(): void {
  requests++;
  show({ ...NONE, hint: shown.hint });
}

function show(suggestions: Suggestions): void {
  shown = suggestions;
  shownFor = input.value;
  picker.hidden = shown.title === '';
  input.ariaExpanded = String(!picker.hidden);
  byId('picker-title').textContent = shown.title;
  list.replaceChildren(...shown.items.map(item));
  hint.replaceChildren(
    ...(shown.hint ? [h('b', {}, shown.hint.name), shown.hint.description] : []),
  );
  highlight(-1);
}

function item({ label, detail, line }: Suggestion, index: number): HTMLElement {
  const properties = { id: `suggestion-${index}`, role: 'option', onclick: () => typeLine(line) };
  return h('div', properties, h('b', {}, label), detail !== '' && h('span', {}, detail));
}

/** The suggestion that Enter would pick, or -1 if it would send the line. */
function target(): number {
  return active < 0 && shown.unfinished ? 0 : active;
}

function highlight(index: number): void {
  active = index;
  for (const [at, element] of [...list.children].entries()) {
    element.ariaSelected = String(at === target());
  }
  const current = list.children[target()];
  current?.scrollIntoView({ block: 'nearest' });
  input.setAttribute('aria-activedescendant', current?.id ?? '');
}

async function enter(): Promise<void> {
  const line = input.value;
  if (!line.trim()) return;
  // Enter never waits for suggestions: by the time they came, the page might be another person's.
  const picked = line === shownFor ? shown.items[target()] : undefined;
  if (picked) return typeLine(picked.line);
  typeLine('');
  follow();
  const { refusal, failed } = await act({ kind: 'send', line });
  if (refusal && input.value === '') typeLine(line);
  notice.textContent = refusal ?? (failed ? 'The application did not respond' : '');
}

async function tab(): Promise<void> {
  await refreshing;
  const picked = shown.items[Math.max(active, 0)];
  if (picked) typeLine(picked.line);
}

function onKey(event: KeyboardEvent): void {
  const count = shown.items.length;
  if (event.key === 'Escape') close();
  else if (count === 0 || event.shiftKey) return;
  else if (event.key === 'ArrowDown') highlight((target() + 1) % count);
  else if (event.key === 'ArrowUp') highlight((Math.max(target(), 0) + count - 1) % count);
  else if (event.key === 'Tab') void tab();
  else return;
  event.preventDefault();
}

input.oninput = refresh;
input.onkeydown = onKey;
input.onblur = close;
// Picking a suggestion or pressing Send must not take the focus from the line.
byId('composer').onmousedown = (event) => {
  if (event.target !== input) event.preventDefault();
};
byId('composer').onsubmit = (event) => {
  event.preventDefault();
  void enter();
};
byId('slash').onclick = () => typeLine('/');
