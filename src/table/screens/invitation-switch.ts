import type { Message } from '../../platform/delivery/index.ts';
import { button, row } from '../../platform/discord/components.ts';
import { lines } from '../../platform/discord/text.ts';
import type { Words } from '../../words/en/index.ts';
import { INVITATION_SWITCH } from '../buttons.ts';

/** Says whether someone takes challenges, with the button that changes it. */
export function switchMessage(
  { invitationSwitch: said }: Words,
  isOff: boolean,
  lead?: string,
): Message {
  const flip = isOff
    ? button(said.turnOn, INVITATION_SWITCH.challenges({ to: 'on' }))
    : button(said.turnOff, INVITATION_SWITCH.challenges({ to: 'off' }));
  return { content: lines(lead, isOff ? said.areOff : said.areOn), rows: [row(flip)] };
}
