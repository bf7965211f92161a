import { at } from '../../base/list.ts';
import { fewestSeats, mostSeats } from '../../engine/index.ts';
import type { Message, Row } from '../../platform/delivery/index.ts';
import { type Button, button, row } from '../../platform/discord/components.ts';
import { linesOnPhone } from '../../platform/discord/index.ts';
import { bold, dotted, lines, relativeTime, small, title } from '../../platform/discord/text.ts';
import type { Words } from '../../words/en/index.ts';
import { EXPLAIN, LOBBY, LOBBY_SETTINGS } from '../buttons.ts';
import { obstacleToDeal, teamsOf } from '../model/lobby.ts';
import type { UnratedReason } from '../model/record.ts';
import { awaitedAt, isHuman, type Seat, seatNumber } from '../model/table.ts';
import { heldUntil } from '../model/timers.ts';
import type { TableView } from '../model/view.ts';
import { likelyGameLine } from './games.ts';
import { levelText } from './level.ts';
import { teamLetter } from './pictures.ts';
import { refusalText } from './refusal.ts';
import { type Roster, rosterOf } from './roster.ts';
import { clockText, gameLine } from './rules.ts';
import { lacksLine, namesOf } from './status.ts';

/** More guests than this are not named again where the lobby says that it waits for them. */
const MOST_AWAITED = 2;
/** More seats than this are listed in small running text, to fit a phone. */
const MOST_LISTED = 4;
/** What a phone shows above the lobby's buttons. Some of the lines are in small type. */
const MOST_LINES = 14;

function controls({ buttons }: Words, view: TableView, added: readonly Button[]): Row[] {
  const table = view.id;
  const disabled = obstacleToDeal(view) !== undefined;
  return [
    row(
      button(buttons.join, LOBBY.join({ table }), { style: 'main' }),
      button(buttons.leave, LOBBY.leave({ table })),
      button(buttons.deal, LOBBY.deal({ table }), { style: disabled ? 'grey' : 'green', disabled }),
    ),
    row(
      button(buttons.addComputer, LOBBY.computer({ table })),
      ...added,
      button(buttons.settings, LOBBY_SETTINGS.lobbySettings({ table })),
      button(buttons.howToPlay, EXPLAIN.guide({ table })),
    ),
  ];
}

function seatLines(words: Words, table: TableView, roster: Roster): string[] {
  const { seats, setup, hostId } = table;
  const isCrowded = seats.length > MOST_LISTED;
  const nameOf = (seat: Seat): string => {
    const name = at(roster.quoted, seats.indexOf(seat));
    if (!isHuman(seat)) return `🤖 ${name} (${levelText(words, table)})`;
    if (!seat.showedUp)
      return isCrowded || seat.askedAgain
        ? `⏳${name}`
        : `${name} (${words.table.rematch.invited})`;
    return seat.person.id === hostId ? `${name} (${words.seats.host})` : name;
  };
  const listOf = (some: readonly Seat[]): string => some.map(nameOf).join(', ') || '…';
  if (setup.rules.teams) {
    const { team } = words.seats;
    return teamsOf(table).map((one, index) => `- ${team(teamLetter(index))}: ${listOf(one)}`);
  }
  if (isCrowded) return [small(listOf(seats))];
  return seats.map((seat) => `- ${nameOf(seat)}`);
}

/** What the lobby waits for. */
function waitingLine(words: Words, table: TableView, roster: Roster): string {
  const { lobby, privateTable } = words;
  const { setup, seats, hostId } = table;
  const missing = fewestSeats(setup.rules) - seats.length;
  if (missing > 0) return setup.byInvitation ? privateTable.waiting : lobby.waiting(missing);
  const obstacle = obstacleToDeal(table);
  if (table.dealsAt) return lobby.countdown(relativeTime(table.dealsAt));
  if (!obstacle) return lobby.ready(at(roster.bold, seatNumber(table, hostId)));
  if (obstacle.reason !== 'not-accepted') return refusalText(words, obstacle);
  const awaited = awaitedAt(table);
  if (awaited.some((seat) => seat.askedAgain)) return lobby.askingAgain;
  const ids = awaited.map(({ person }) => person.id);
  return ids.length > MOST_AWAITED
    ? privateTable.awaiting
    : words.table.rematch.awaiting(namesOf(table, roster, ids));
}

export function lobbyMessage(
  words: Words,
  table: TableView,
  unrated: UnratedReason | null,
  lacks: readonly string[],
  added: readonly Button[] = [],
): Message {
  const { lobby, privateTable } = words;
  const { setup, seats, timer } = table;
  const roster = rosterOf(words, seats);
  const deadline = timer?.wait === 'ready' ? words.challenge.lapses : lobby.closes;
  const closesAt = timer && !table.dealsAt && heldUntil(timer, awaitedAt(table));
  const closes = closesAt ? deadline(relativeTime(closesAt)) : false;
  const textWith = (game: string, hint?: string | false): string =>
    lines(
      title((setup.byInvitation ? privateTable : lobby).title(words.presets[setup.preset].name)),
      game,
      bold(lobby.seats(seats.length, mostSeats(setup.rules))),
      ...seatLines(words, table, roster),
      waitingLine(words, table, roster),
      unrated && small(words.result.unrated[unrated]),
      lacksLine(words, lacks),
      hint,
      small(dotted(clockText(words, setup.pace), closes)),
    );
  const hint = seats.length === 1 && likelyGameLine(words, setup.preset);
  const full = textWith(gameLine(words, setup, seats.length), hint);
  const fits = linesOnPhone(full) <= MOST_LINES;
  return {
    content: fits ? full : textWith(gameLine(words, setup, seats.length, 'counted')),
    rows: controls(words, table, added),
  };
}
