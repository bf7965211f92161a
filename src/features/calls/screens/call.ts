import { mostSeats } from '../../../engine/index.ts';
import type { Message } from '../../../platform/delivery/index.ts';
import { type Button, button, row } from '../../../platform/discord/components.ts';
import { quotedName } from '../../../platform/discord/index.ts';
import {
  bold,
  dotted,
  lines,
  mention,
  relativeTime,
  small,
} from '../../../platform/discord/text.ts';
import type { Notifiable } from '../../../platform/mentions/index.ts';
import { INVITATION_SWITCH } from '../../../table/index.ts';
import type { Person, TableView } from '../../../table/model/index.ts';
import { clockText, type ScreenHooks } from '../../../table/screens/index.ts';
import type { Words } from '../../../words/en/index.ts';
import { CALL } from '../buttons.ts';
import { type CallRefusal, PERSON_COOLDOWN_HOURS } from '../model/call-list.ts';

const callMeButton = ({ callPlayers: said }: Words): Button =>
  button(said.callMe, CALL.callMe({ to: 'on' }));

const stopButton = ({ callPlayers: said }: Words): Button =>
  button(said.stop, CALL.callMe({ to: 'off' }));

/** Whether anyone who is called could sit down. */
export const hasOpenSeat = ({ setup, seats, booking }: TableView): boolean =>
  !booking && !setup.byInvitation && seats.length < mostSeats(setup.rules);

export const CALL_HOOKS: ScreenHooks = {
  home: (words) => ({ buttons: [callMeButton(words)] }),
  lobby: ({ callPlayers: said }, table) => ({
    buttons: [hasOpenSeat(table) && button(said.call, CALL.callPlayers({ table: table.id }))],
  }),
};

export function callMessage(
  words: Words,
  { id, setup }: TableView,
  caller: Person,
  called: readonly Notifiable[],
): Message {
  const game = bold(words.presets[setup.preset].name);
  return {
    content: lines(
      words.callPlayers.calling(bold(quotedName(caller)), game),
      small(dotted(clockText(words, setup.pace), called.map(mention).join(' '))),
    ),
    rows: [
      row(
        button(words.buttons.join, CALL.callJoin({ table: id }), { style: 'main' }),
        stopButton(words),
      ),
    ],
    notifies: called,
  };
}

export function refusalMessage(words: Words, refusal: CallRefusal): Message {
  const said = words.callPlayers;
  if (refusal.reason === 'cooldown') return { content: said.cooldown(relativeTime(refusal.until)) };
  if (refusal.reason === 'nobody-free') return { content: said.nobodyFree };
  return { content: said.nobodyListed, rows: [row(callMeButton(words))] };
}

/** `isShielded`: they have turned challenges off, which stops calls too. */
export function listedMessage(words: Words, isShielded: boolean): Message {
  const { callPlayers: said, invitationSwitch } = words;
  const turnOn = button(invitationSwitch.turnOn, INVITATION_SWITCH.challenges({ to: 'on' }));
  return {
    content: isShielded ? said.listedButOff : said.listed(PERSON_COOLDOWN_HOURS),
    rows: [row(isShielded && turnOn, stopButton(words))],
  };
}

export const stoppedMessage = (words: Words): Message => ({
  content: words.callPlayers.stopped,
  rows: [row(callMeButton(words))],
});
