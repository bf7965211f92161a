export type Child = Node | string | false | undefined;

/** Builds an element. Strings become text nodes, so nothing that anyone types can become HTML. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> | string = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  Object.assign(element, typeof properties === 'string' ? { className: properties } : properties);
  element.append(...children.filter((child) => child !== false && child !== undefined));
  return element;
}

export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}`);
  return element as T;
}

const AVATAR_COLOURS = 8;

export function avatar({ id, name }: { id: string; name: string }, bot = false): HTMLElement {
  const colour = bot ? 'bot' : Number(id.slice(-2)) % AVATAR_COLOURS;
  const element = h('span', { className: `avatar colour-${colour}`, ariaHidden: 'true' });
  element.dataset.initial = [...name][0];
  return element;
}
