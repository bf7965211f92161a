import { type Child, h } from './dom.ts';
import { timestamp } from './timestamps.ts';

/** What mentions and times need from the page around them. */
export interface Surroundings {
  readonly locale: string;
  userName(id: string): string | undefined;
  channelName(id: string): string | undefined;
  openChannel(id: string): void;
  typeLine(line: string): void;
}

type Groups = readonly (string | undefined)[];
type Rule = readonly [sticky: RegExp, build: (groups: Groups, around: Surroundings) => Child];

function wrapIn(tag: 'strong' | 'em' | 'u' | 's' | 'span', className = ''): Rule[1] {
  return ([text = ''], around) => h(tag, className, ...parse(text, INLINE, around));
}

function link(href: string, ...label: Child[]): HTMLElement {
  return h('a', { href, title: href, target: '_blank', rel: 'noreferrer' }, ...label);
}

function shortcut(label: string, onclick: () => void): HTMLElement {
  return h('button', { className: 'mention', type: 'button', onclick }, label);
}

function list(text: string, around: Surroundings): HTMLElement {
  const items = text.split(/\n(?=(?:[-*]|\d+\.) )/).map((item) => {
    const body = item.replace(/^ *\S+ +/, '').replace(/\n {1,3}/g, '\n');
    return h('li', {}, ...parse(body, ALL, around));
  });
  const start = Number.parseInt(text, 10);
  return Number.isNaN(start) ? h('ul', {}, ...items) : h('ol', { start }, ...items);
}

const INLINE: readonly Rule[] = [
  [/\\([^\p{L}\p{N}\s])/uy, ([character]) => character],
  [/```(?:[\w+-]+\n|\n)?(.+?)\n?```\n?/sy, ([code]) => h('pre', {}, h('code', {}, code))],
  [/(``?)(.*?[^`])\1(?!`)/sy, ([, code]) => h('code', {}, code)],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/sy, wrapIn('strong')],
  [/__((?:\\.|[^\\])+?)__(?!_)/sy, wrapIn('u')],
  [/\*(?=[^\s*])((?:\\.|\*\*|[^\\*])+?)(?<!\s)\*(?!\*)/sy, wrapIn('em')],
  [/\b_((?:\\.|[^\\_])+?)_\b/sy, wrapIn('em')],
  [/~~((?:\\.|[^\\])+?)~~/sy, wrapIn('s')],
  [/\|\|((?:\\.|[^\\])+?)\|\|/sy, wrapIn('span', 'spoiler')],
  [
    /<@[!&]?(\d+)>/y,
    ([id = ''], { userName }) => h('span', 'mention', `@${userName(id) ?? 'unknown-user'}`),
  ],
  [/(@everyone|@here)/y, ([text]) => h('span', 'mention', text)],
  [
    /<#(\d+)>/y,
    ([id = ''], { channelName, openChannel }) =>
      shortcut(`#${channelName(id) ?? 'unknown'}`, () => openChannel(id)),
  ],
  [
    /<(\/[-_'\p{L}\p{N} ]+):\d+>/uy,
    ([name = ''], { typeLine }) => shortcut(name, () => typeLine(`${name} `)),
  ],
  [
    /<t:(-?\d{1,12})(?::([tTdDfFR]))?>/y,
    ([seconds, style = 'f'], { locale }) => timestamp(Number(seconds) * 1000, style, locale),
  ],
  [
    /\[((?:\\.|[^\\\]\n])+)\]\(<?(https?:\/\/[^\s<>)]+)>?\)/y,
    ([label = '', href = ''], around) => link(href, ...parse(label, INLINE, around)),
  ],
  [/<(https?:\/\/[^\s>]+)>/y, ([href = '']) => link(href, href)],
  [/(https?:\/\/[^\s<]*[^\s<.,:;"')\]])/y, ([href = '']) => link(href, href)],
];

/** These hold only at the start of a line, and swallow its line break. */
const BLOCKS: readonly Rule[] = [
  [
    /^(#{1,3}) +(.+)\n?/my,
    ([marks = '', text = ''], around) =>
      h(`h${marks.length}` as 'h1', {}, ...parse(text, INLINE, around)),
  ],
  [/^-# +(.+)\n?/my, ([text = ''], around) => h('small', {}, ...parse(text, INLINE, around))],
  [/^>>> (.+)/msy, ([text = ''], around) => h('blockquote', {}, ...parse(text, ALL, around))],
  [
    /^((?:> .*\n?)+)/my,
    ([text = ''], around) => h('blockquote', {}, ...parse(text.replace(/^> /gm, ''), ALL, around)),
  ],
  [
    /^((?: *(?:[-*]|\d{1,9}\.) +\S.*\n?)+)/my,
    ([text = ''], around) => list(text.trimEnd(), around),
  ],
];

const ALL = [...BLOCKS, ...INLINE];

function parse(text: string, rules: readonly Rule[], around: Surroundings): Child[] {
  const children: Child[] = [];
  let plainFrom = 0;
  for (let at = 0; at < text.length; at++) {
    for (const [pattern, build] of rules) {
      pattern.lastIndex = at;
      const match = pattern.exec(text);
      if (!match) continue;
      children.push(text.slice(plainFrom, at), build(match.slice(1), around));
      plainFrom = at + match[0].length;
      at = plainFrom - 1;
      break;
    }
  }
  return [...children, text.slice(plainFrom)];
}

/** Discord's flavour of Markdown, as elements. */
export function markdown(text: string, around: Surroundings): HTMLElement {
  return h('div', 'markdown', ...parse(text, ALL, around));
}
