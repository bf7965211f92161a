import { at } from '../../base/list.ts';
import type { Message } from '../../platform/delivery/index.ts';
import { type Button, button, row } from '../../platform/discord/components.ts';
import { bold, dotted, lines, mention, relativeTime, small } from '../../platform/discord/text.ts';
import type { Words } from '../../words/en/index.ts';
import { INVITATION, LOBBY, LOBBY_SETTINGS } from '../buttons.ts';
import type { Refusal } from '../model/refusal.ts';
import { awaitedGuests, type HumanSeat, seatNumber } from '../model/table.ts';
import type { TableView } from '../model/view.ts';
import { passedGate } from './gated.ts';
import { rosterOf } from './roster.ts';
import { clockText, gameLine } from './rules.ts';

/** Those who have yet to answer a rematch. While there are any, the question replaces the lobby. */
export const askedForRematch = (table: TableView): HumanSeat[] =>
  awaitedGuests(table).filter((seat) => seat.invitation === undefined);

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
  const isRematch = guests[0]?.invitation === undefined;
  const said = isRematch ? words.table.rematch : words.privateTable;
  const host = at(rosterOf(words, seats).quoted, seatNumber(table, hostId));
  const args = { table: id, ...(on && { on }) };
  const lapses = timer && words.challenge.lapses(relativeTime(timer.dueAt));
  return {
    content: lines(
      said.invitation(ids.map(mention), host),
      dotted(bold(words.presets[setup.preset].name), gameLine(words, setup, seats.length)),
      small(dotted(clockText(words, setup.pace), lapses)),
    ),
    rows: [
      row(
        button(buttons.accept, INVITATION.accept(args), { style: 'green' }),
        button(buttons.decline, INVITATION.decline(args)),
        !isRematch &&
          button(words.invitationSwitch.turnOff, INVITATION.invitationsOff({ table: id })),
      ),
    ],
    notifies: passedGate(guests),
  };
}

/** A refusal carries the lobby's button that it names, since the question of a rematch has none. */
export function lobbyButtonsFor({ buttons }: Words, table: string, { reason }: Refusal): Button[] {
  if (reason === 'own-invitation') return [button(buttons.leave, LOBBY.leave({ table }))];
  if (reason !== 'not-accepted') return [];
  return [button(buttons.settings, LOBBY_SETTINGS.lobbySettings({ table }))];
}
