import { act } from './connection.ts';
import { button, select, type Use } from './controls.ts';
import { avatar, h } from './dom.ts';
import { markdown, type Surroundings } from './markdown.ts';
import type { FileView, MessageView } from './protocol.ts';
import { timestamp } from './timestamps.ts';

function file({ url, name, bytes, picture, alt }: FileView): HTMLElement {
  if (picture) {
    const image = h('img', { src: url, alt: alt || name, title: alt });
    return h('a', { className: 'picture', href: url, target: '_blank' }, image);
  }
  const size = bytes < 1024 ? `${bytes} bytes` : `${(bytes / 1024).toFixed(2)} KB`;
  return h('div', 'file', h('a', { href: url, download: name }, name), h('small', {}, size));
}

function replyLine(view: MessageView, around: Surroundings): HTMLElement | undefined {
  const { command, originalDeleted } = view;
  if (originalDeleted) return h('div', 'used', h('i', {}, 'Original message was deleted'));
  if (!command) return undefined;
  const user = { id: command.userId, name: around.userName(command.userId) ?? '' };
  const name = h('span', 'mention', command.name);
  return h('div', 'used', avatar(user), h('b', {}, user.name), ' used ', name);
}

function privateNote(message: string): HTMLElement {
  const onclick = (): unknown => act({ kind: 'dismiss', message });
  const dismiss = h('button', { type: 'button', onclick }, 'Dismiss message');
  return h('div', 'private', h('span', {}, 'Only you can see this · ', dismiss));
}

function text(
  { author, loading, content, edited }: MessageView,
  around: Surroundings,
): HTMLElement {
  if (loading) return h('div', 'thinking', `${author.name} is thinking…`);
  const element = markdown(content, around);
  if (edited && content) element.append(h('span', 'edited', ' (edited)'));
  return element;
}

export function messageElement(view: MessageView, around: Surroundings): HTMLElement {
  const { id: message, author } = view;
  const problem = h('div', { className: 'problem', role: 'alert' });
  const use: Use = async (customId, values) => {
    problem.textContent = '';
    const { refusal, failed } = await act(
      values ? { kind: 'select', message, customId, values } : { kind: 'press', message, customId },
    );
    problem.textContent = refusal ?? (failed ? 'This interaction failed' : '');
  };
  const rows = view.rows.map((controls) =>
    h(
      'div',
      'row',
      ...controls.map((one) => (one.kind === 'button' ? button(one, use) : select(one, use))),
    ),
  );
  const element = h(
    'article',
    'message',
    replyLine(view, around),
    avatar(author, author.bot),
    h(
      'header',
      'byline',
      h('b', 'author', author.name),
      author.bot && h('span', 'tag', 'APP'),
      timestamp(view.createdAt, 't', around.locale),
    ),
    text(view, around),
    ...view.files.map(file),
    ...view.embeds.map((embed) => h('div', 'embed', markdown(embed, around))),
    ...rows,
    problem,
    view.ephemeral && privateNote(message),
  );
  element.classList.toggle('ephemeral', view.ephemeral);
  element.classList.toggle('highlighted', view.highlighted);
  return element;
}
