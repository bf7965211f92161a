import { h } from './dom.ts';
import type { ButtonView, SelectView } from './protocol.ts';

const STYLES = ['', 'primary', 'secondary', 'success', 'danger', 'secondary'];

/** Resolves once the bot has answered, or failed to. */
export type Use = (customId: string, values?: string[]) => Promise<void>;

async function busyDuring(element: HTMLElement, work: () => Promise<void>): Promise<void> {
  if (element.ariaBusy === 'true') return;
  element.ariaBusy = 'true';
  await work();
  element.ariaBusy = null;
}

export function button(
  { customId, label, style, url, disabled }: ButtonView,
  use: Use,
): HTMLElement {
  const className = `button ${STYLES[style]}`;
  const text = h('span', {}, label);
  if (url && !disabled) {
    return h('a', { className, href: url, target: '_blank', rel: 'noreferrer' }, text);
  }
  const element = h('button', { className, type: 'button', disabled }, text);
  element.dataset.control = customId;
  element.onclick = () => busyDuring(element, () => use(customId));
  return element;
}

/** A menu that sends its choice at once, or on closing if it takes several. What it shows already is not sent. */
export function select(view: SelectView, use: Use): HTMLElement {
  const { customId, placeholder, multiple, disabled, options } = view;
  const preset = options.filter(({ selected }) => selected);
  const chosen = new Set(preset.map(({ value }) => value));
  let touched = false;
  const shown = preset.map(({ label }) => label).join(', ');
  const face = h(
    'button',
    { type: 'button', role: 'combobox', ariaLabel: placeholder, ariaExpanded: 'false', disabled },
    h('span', shown ? '' : 'placeholder', shown || placeholder),
  );
  face.dataset.control = customId;
  const items = options.map(({ label, value, description, selected }) => {
    const item = h(
      'button',
      { type: 'button', role: 'option', ariaSelected: String(selected) },
      h('span', {}, label),
      description !== '' && h('small', {}, description),
    );
    item.onclick = () => {
      touched = multiple || !selected;
      if (!multiple) chosen.clear();
      if (!chosen.delete(value)) chosen.add(value);
      if (multiple) item.ariaSelected = String(chosen.has(value));
      else toggle(false);
    };
    return item;
  });
  const menu = h('div', { role: 'listbox', hidden: true }, ...items);
  const element = h('div', 'select', face, menu);

  function toggle(open: boolean): void {
    const { top, bottom } = face.getBoundingClientRect();
    menu.className = top > innerHeight - bottom ? 'above' : 'below';
    face.ariaExpanded = String(open);
    const send = touched;
    touched = false;
    if (menu.contains(document.activeElement)) face.focus();
    menu.hidden = !open;
    if (send) void busyDuring(face, () => use(customId, [...chosen]));
  }

  face.onclick = () => toggle(face.ariaExpanded !== 'true');
  // Safari gives a clicked button no focus, which would read as leaving the menu.
  menu.onmousedown = (event) => event.preventDefault();
  element.onkeydown = ({ key }) => {
    if (key === 'Escape') toggle(false);
  };
  element.addEventListener('focusout', ({ relatedTarget }) => {
    if (!element.contains(relatedTarget as Node | null)) toggle(false);
  });
  return element;
}
