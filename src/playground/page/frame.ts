import { act, look } from './connection.ts';
import { avatar, byId, h } from './dom.ts';
import { showInvitation } from './invitation.ts';
import type { ChannelView, PersonView, View } from './protocol.ts';

const language = byId<HTMLSelectElement>('language');
language.onchange = () => act({ kind: 'locale', locale: language.value });

const speed = byId<HTMLInputElement>('speed');
speed.onchange = () => act({ kind: 'speed', speed: speed.checked ? 'discord' : 'instant' });

function showDrawer(open: boolean): void {
  document.body.classList.toggle('drawer-open', open);
}
byId('menu').onclick = () => showDrawer(true);
byId('shade').onclick = () => showDrawer(false);

/** Each person's latest ping that they have been on screen for. */
const seenPings = new Map<string, string | undefined>();

function personButton(person: PersonView, me: PersonView): HTMLElement {
  const { id, name, moderator, lastPing } = person;
  if (id === me.id || !seenPings.has(id)) seenPings.set(id, lastPing);
  const pinged = seenPings.get(id) !== lastPing;
  return h(
    'button',
    {
      type: 'button',
      className: pinged ? 'pinged' : '',
      ariaLabel: `Play as ${name}`,
      ariaPressed: String(id === me.id),
      onclick: () => look({ user: id }),
    },
    avatar(person),
    h('span', 'name', name),
    moderator && h('span', 'role', 'Moderator'),
  );
}

function channelButton({ id, name, thread, isDm }: ChannelView, current: ChannelView): HTMLElement {
  const onclick = (): void => {
    look({ channel: id });
    showDrawer(false);
  };
  const className = thread ? `thread ${thread}` : isDm ? 'dm' : 'text';
  const ariaCurrent = String(id === current.id);
  return h('button', { type: 'button', className, ariaCurrent, onclick }, name);
}

/** A member, who opens to their Apps menu. */
function memberMenu(
  { id, name }: View['members'][number],
  commands: readonly string[],
): HTMLElement {
  const entries = commands.map((command) => {
    const onclick = async (): Promise<void> => {
      menu.open = false;
      showDrawer(false);
      const { refusal, failed } = await act({ kind: 'user-command', name: command, target: id });
      byId('notice').textContent = refusal ?? (failed ? 'The application did not respond' : '');
    };
    return h('button', { type: 'button', ariaLabel: `${command}: ${name}`, onclick }, command);
  });
  const menu = h('details', {}, h('summary', {}, name), ...entries);
  return menu;
}

let membersShown = '';

/** An open menu differs from a new one, so the list is compared by its data. */
function showMembers({ members, userCommands }: View): void {
  const json = JSON.stringify([members, userCommands]);
  if (json === membersShown) return;
  membersShown = json;
  byId('apps').hidden = userCommands.length === 0;
  byId('members').replaceChildren(...members.map((member) => memberMenu(member, userCommands)));
}

/** Leaves an unchanged list alone, so that a click or the focus is not lost to a redraw. */
function fill(id: string, children: HTMLElement[]): void {
  const parent = byId(id);
  const same = children.every((child, at) => child.isEqualNode(parent.children[at] ?? null));
  if (!same || children.length !== parent.children.length) parent.replaceChildren(...children);
}

export function showStatus(text: string): void {
  byId('status').textContent = text;
}

/** Everything around the messages. */
export function showFrame(view: View): void {
  const { server, bot, people, channels, me, channel, messages } = view;
  const place = `${channel.isDm ? '@' : '#'}${channel.name}`;
  document.title = `${place} · ${me.name} · Playground`;
  byId('server').textContent = server;
  byId('title').textContent = channel.name;
  byId('title').className = channel.isDm ? 'dm' : '';
  byId('welcome-title').textContent = channel.isDm
    ? `Your chat with ${channel.name}`
    : `Welcome to ${place}`;
  byId('without-app').textContent = view.withoutApp ?? '';
  byId('first-step').hidden = messages.length > 0 || view.withoutApp !== undefined;
  showInvitation(view.invitation, bot.online && !byId('first-step').hidden);
  byId<HTMLInputElement>('line').placeholder = `Message ${place} as ${me.name}`;
  language.value = me.locale;
  speed.checked = view.speed === 'discord';
  fill(
    'people',
    people.map((person) => personButton(person, me)),
  );
  const buttons = (isDm: boolean): HTMLElement[] =>
    channels.filter((one) => !!one.isDm === isDm).map((one) => channelButton(one, channel));
  fill('channels', buttons(false));
  fill('dms', buttons(true));
  showMembers(view);
  const shut =
    channel.thread && channel.thread !== 'open' ? `This thread is ${channel.thread}.` : '';
  showStatus(bot.online ? shut : `${bot.name} is offline.`);
}
