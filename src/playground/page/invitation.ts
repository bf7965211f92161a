import { act } from './connection.ts';
import { byId, h } from './dom.ts';
import type { Invitation } from './protocol.ts';

function starterButton(
  { label, line }: Invitation['starters'][number],
  index: number,
): HTMLElement {
  const onclick = async (): Promise<void> => {
    const { refusal, failed } = await act({ kind: 'send', line });
    byId('notice').textContent = refusal ?? (failed ? 'The application did not respond' : '');
  };
  const className = `button ${index === 0 ? 'success' : 'secondary'}`;
  return h(
    'li',
    {},
    h('button', { type: 'button', className, onclick }, h('span', {}, label)),
    h('kbd', {}, line),
  );
}

let shown = '';

/** Each button sends the command that stands beside it. */
export function showInvitation(invitation: Invitation | undefined, isWanted: boolean): void {
  const section = byId('invitation');
  section.hidden = !invitation || !isWanted;
  // An unchanged one is left alone, so that a click is not lost to a redraw.
  if (!invitation || JSON.stringify(invitation) === shown) return;
  shown = JSON.stringify(invitation);
  section.replaceChildren(
    h('p', {}, invitation.text),
    h('ul', {}, ...invitation.starters.map(starterButton)),
  );
}
