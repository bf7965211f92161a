import { at } from '../../base/list.ts';
import { LEVELS } from '../../computer/index.ts';
import {
  combine,
  fewestSeats,
  goalOf,
  mostSeats,
  playedRules,
  resolveRules,
  ruleOf,
  without,
} from '../../engine/index.ts';
import type { Message, Row } from '../../platform/delivery/index.ts';
import { button, type MenuOption, menu, row } from '../../platform/discord/components.ts';
import { userMenu } from '../../platform/discord/index.ts';
import { bold, dotted, lines, relativeTime, small } from '../../platform/discord/text.ts';
import type { Words } from '../../words/en/index.ts';
import { goalText } from '../../words/rules-text.ts';
import { EDITOR, EXPLAIN, INVITATION, LOBBY } from '../buttons.ts';
import { teamsOf } from '../model/lobby.ts';
import type { UnratedReason } from '../model/record.ts';
import { isHuman, PACES, type Seat, type Setup, seatNumber } from '../model/table.ts';
import type { TableView } from '../model/view.ts';
import { gameOptions, likelyGameLine } from './games.ts';
import { awaitingLine, readmitOptions } from './lobby-seats.ts';
import { teamLetter } from './pictures.ts';
import { type Roster, rosterOf } from './roster.ts';
import { clockText, setupText, winText } from './rules.ts';
import { lacksLine } from './status.ts';

/** Values read `target=100` or `rounds=3`. */
function goalOptions(words: Words, setup: Setup, seats: number): MenuOption[] {
  const { preset, house } = setup;
  const rules = playedRules(setup, seats);
  const rule = goalOf(rules).setBy;
  const own = combine(preset, without(house, [rule]), seats)[rule];
  const suggested = (ruleOf(rule).suggested?.(rules) ?? []).map(Number);
  const values = [...new Set([...suggested, own, rules[rule]])].sort((a, b) => a - b);
  return values.flatMap((value) => {
    const changed = resolveRules(preset, { ...house, [rule]: value });
    if (!changed.ok) return [];
    return {
      label: goalText(words, changed.value),
      value: `${rule}=${value}`,
      default: value === rules[rule],
    };
  });
}

function hostOptions(words: Words, table: TableView, roster: Roster): MenuOption[] {
  const removals = table.seats.flatMap((seat, number) =>
    seat.person?.id === table.hostId
      ? []
      : { label: words.lobby.remove(at(roster.plain, number)), value: `remove=${seat.ticket}` },
  );
  const levels = LEVELS.map((level) => ({
    label: words.lobby.level(words.levels[level]),
    value: `level=${level}`,
  }));
  return [
    ...(table.setup.rules.teams ? [{ label: words.lobby.shuffle, value: 'shuffle' }] : []),
    ...removals,
    ...readmitOptions(words, table),
    ...levels,
    ...PACES.map((pace) => ({ label: clockText(words, pace), value: pace })),
  ];
}

function controls(words: Words, table: TableView, roster: Roster): Row[] {
  const { id, setup } = table;
  const { buttons } = words;
  return [
    menu(LOBBY.game({ table: id }), gameOptions(words, setup.preset)),
    // A message has five rows. At a private table the goal is set under `House rules`.
    setup.byInvitation
      ? userMenu(INVITATION.invite({ table: id }), {
          placeholder: words.privateTable.menu,
          most: mostSeats(setup.rules) - 1,
        })
      : menu(LOBBY.goal({ table: id }), goalOptions(words, setup, table.seats.length)),
    menu(LOBBY.seats({ table: id }), hostOptions(words, table, roster), words.lobby.hostMenu),
    row(
      button(buttons.join, LOBBY.join({ table: id }), { style: 'main' }),
      button(buttons.leave, LOBBY.leave({ table: id })),
      setup.rules.teams && button(buttons.switchTeam, LOBBY.team({ table: id })),
      button(buttons.addComputer, LOBBY.computer({ table: id })),
    ),
    row(
      button(buttons.deal, LOBBY.deal({ table: id }), { style: 'green' }),
      button(buttons.howToPlay, EXPLAIN.guide({ table: id })),
      button(buttons.houseRules, EDITOR.house({ table: id })),
      button(buttons.fairDeal, EXPLAIN.fair({ table: id })),
    ),
  ];
}

function seatLines(words: Words, table: TableView, roster: Roster): string[] {
  const nameOf = (seat: Seat): string => {
    const name = at(roster.quoted, table.seats.indexOf(seat));
    if (!isHuman(seat)) return `🤖 ${name} (${words.levels[table.setup.level]})`;
    if (!seat.showedUp) return `${name} (${words.table.rematch.invited})`;
    return seat.person.id === table.hostId ? `${name} (${words.seats.host})` : name;
  };
  if (!table.setup.rules.teams) return table.seats.map((seat) => `- ${nameOf(seat)}`);
  return teamsOf(table).map(
    (team, index) =>
      `- ${words.seats.team(teamLetter(index))}: ${team.map(nameOf).join(', ') || '…'}`,
  );
}

export function lobbyMessage(
  words: Words,
  table: TableView,
  unrated: UnratedReason | null,
  lacks: readonly string[],
): Message {
  const { lobby, privateTable } = words;
  const { setup, seats, timer } = table;
  const roster = rosterOf(words, seats);
  const missing = fewestSeats(setup.rules) - seats.length;
  const waiting = setup.byInvitation ? privateTable.waiting : lobby.waiting(missing);
  return {
    content: lines(
      `## ${(setup.byInvitation ? privateTable : lobby).title(words.presets[setup.preset].name)}`,
      setupText(words, setup, seats.length),
      winText(words, playedRules(setup, seats.length)),
      bold(lobby.seats(seats.length, mostSeats(setup.rules))),
      ...seatLines(words, table, roster),
      missing > 0
        ? waiting
        : (awaitingLine(words, table, roster) ??
            lobby.ready(at(roster.bold, seatNumber(table, table.hostId)))),
      unrated && small(words.result.unrated[unrated]),
      lacksLine(words, lacks),
      likelyGameLine(words, setup.preset),
      small(dotted(clockText(words, setup.pace), timer && lobby.closes(relativeTime(timer.dueAt)))),
    ),
    rows: controls(words, table, roster),
  };
}
