import { at } from '../../base/list.ts';
import { MAIN, type Message } from '../../platform/delivery/index.ts';
import { type Button, button, row, rowsOf } from '../../platform/discord/components.ts';
import { bold, dotted, lines, mention, relativeTime, small } from '../../platform/discord/text.ts';
import { takingPart } from '../../platform/mentions/index.ts';
import type { Words } from '../../words/en/index.ts';
import { INVITATION, LOBBY, LOBBY_SETTINGS } from '../buttons.ts';
import type { Refusal } from '../model/refusal.ts';
import { awaitedGuests, type HumanSeat, seatNumber } from '../model/table.ts';
import { heldUntil } from '../model/timers.ts';
import type { TableView } from '../model/view.ts';
import type { AddedTo } from './additions.ts';
import { passedGate, unmentionedLine } from './gated.ts';
import { rosterOf } from './roster.ts';
import { clockText, gameLine } from './rules.ts';

/** The delivery slot of the message that asks for a held seat. */
export function questionSlot({ askedAgain, invitation }: HumanSeat): string {
  if (askedAgain !== undefined) return `again-${askedAgain}`;
  return invitation === undefined ? MAIN : `invitation-${invitation}`;
}

/** Those who have yet to answer a rematch. While there are any, the question replaces the lobby. */
export const askedForRematch = (table: TableView): HumanSeat[] =>
  awaitedGuests(table).filter((seat) => questionSlot(seat) === MAIN);

function stillThereMessage(
  words: Words,
  table: TableView,
  ids: readonly string[],
  until: string,
): Message {
  const { buttons, lobby } = words;
  const args = { table: table.id };
  return {
    content: lobby.stillThere(ids.map(mention), until),
    rows: [
      row(
        button(buttons.ready, INVITATION.accept(args), { style: 'green' }),
        button(buttons.leave, INVITATION.standUp(args)),
      ),
    ],
    notifies: takingPart(ids),
  };
}

/** Who asks, for what, and until when. `on` is given if this is the table's main message. */
export function invitationMessage(
  words: Words,
  table: TableView,
  guests: readonly HumanSeat[],
  on?: 'table',
): Message {
  const { id, setup, seats, hostId, timer } = table;
  const { buttons } = words;
  const ids = guests.map(({ person }) => person.id);
  const until = relativeTime(timer ? heldUntil(timer, guests) : 0);
  if (guests[0]?.askedAgain) return stillThereMessage(words, table, ids, until);
  const isRematch = guests[0]?.invitation === undefined;
  const said = isRematch ? words.table.rematch : words.privateTable;
  const host = at(rosterOf(words, seats).quoted, seatNumber(table, hostId));
  const args = { table: id, ...(on && { on }) };
  const lapses = timer && words.challenge.lapses(until);
  return {
    content: lines(
      said.invitation(ids.map(mention), host),
      dotted(bold(words.presets[setup.preset].name), gameLine(words, setup, seats.length)),
      small(dotted(clockText(words, setup.pace), lapses)),
      unmentionedLine(words, guests),
    ),
    rows: [
      row(
        button(buttons.accept, INVITATION.accept(args), { style: 'green' }),
        button(buttons.decline, INVITATION.decline(args)),
      ),
      row(button(words.invitationSwitch.turnOff, INVITATION.invitationsOff(args))),
    ],
    notifies: passedGate(guests),
  };
}

/** Tells whoever asked, with the way to ask another or, if the table has closed, to another game. */
export function declinedMessage(
  words: Words,
  addedTo: AddedTo,
  table: TableView,
  name: string,
): Message {
  const { id, hostId, ended, rematch } = table;
  const { buttons } = words;
  const said = rematch ? words.table.rematch : words.privateTable;
  const onward = ended
    ? [...addedTo('closed', words).buttons, ...addedTo('wayOn', words).buttons]
    : [button(buttons.settings, LOBBY_SETTINGS.lobbySettings({ table: id }))];
  return {
    content: `${mention(hostId)}: ${said.declined(name)}`,
    rows: rowsOf(onward),
    // A guest can decline only as often as they are asked.
    notifies: takingPart([hostId]),
  };
}

/** A refusal carries the lobby's button that it names, since the question of a rematch has none. */
export function lobbyButtonsFor({ buttons }: Words, table: string, { reason }: Refusal): Button[] {
  if (reason === 'own-invitation') return [button(buttons.leave, LOBBY.leave({ table }))];
  if (reason !== 'not-accepted') return [];
  return [button(buttons.settings, LOBBY_SETTINGS.lobbySettings({ table }))];
}
