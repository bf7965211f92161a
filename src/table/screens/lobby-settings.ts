import { at } from '../../base/list.ts';
import { isServer } from '../../base/scope.ts';
import type { PresetName } from '../../engine/index.ts';
import {
  combine,
  goalOf,
  mostSeats,
  playedRules,
  resolveRules,
  ruleOf,
  without,
} from '../../engine/index.ts';
import type { Message, Row } from '../../platform/delivery/index.ts';
import { button, type MenuOption, menu, row } from '../../platform/discord/components.ts';
import { fullName, userMenu } from '../../platform/discord/index.ts';
import { bold, dotted, lines, mention, plain, small, title } from '../../platform/discord/text.ts';
import type { Words } from '../../words/en/index.ts';
import { wordsFor } from '../../words/languages.ts';
import { goalText } from '../../words/rules-text.ts';
import { EDITOR, EXPLAIN, FORGET, INVITATION_SWITCH, LOBBY_SETTINGS } from '../buttons.ts';
import { pacesIn, seatOf } from '../model/table.ts';
import { isCounting, type TableView } from '../model/view.ts';
import { fewGames, gameOptions, gamesText } from './games.ts';
import { levelsAt, levelText } from './level.ts';
import { rosterOf } from './roster.ts';
import { clockText, gameLine } from './rules.ts';

// The private message behind a lobby's `Settings`.

/** The option of the menu of games that opens the whole list. */
export const ALL_GAMES = 'all';

function gameMenu(words: Words, { id, setup, locale }: TableView, serversGame: PresetName): Row {
  const games = fewGames(serversGame, wordsFor(locale).games.likely, setup.preset);
  return menu(LOBBY_SETTINGS.game({ table: id }), [
    ...gameOptions(words, setup.preset, games),
    { label: words.games.all, value: ALL_GAMES },
  ]);
}

/** Values read `target=100` or `rounds=3`. */
function goalOptions(words: Words, { setup, seats }: TableView): MenuOption[] {
  const { preset, house } = setup;
  const rules = playedRules(setup, seats.length);
  const rule = goalOf(rules).setBy;
  const own = combine(preset, without(house, [rule]), seats.length)[rule];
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

function seatOptions(words: Words, view: TableView) {
  const { seats, setup, hostId, removed = [] } = view;
  const { lobby, privateTable, counting } = words;
  const names = rosterOf(words, seats).plain;
  return [
    ...(setup.rules.teams ? [{ label: lobby.shuffle, value: 'shuffle' }] : []),
    ...seats.flatMap(({ person, ticket }, number) =>
      person?.id === hostId
        ? []
        : { label: lobby.remove(at(names, number)), value: `remove=${ticket}` },
    ),
    ...removed.map(({ ticket, person }) => ({
      label: words.table.absence.readmit(fullName(person, plain)),
      value: `readmit=${ticket}`,
    })),
    ...levelsAt(view).map((level) => ({
      label: lobby.level(words.levels[level]),
      value: `level=${level}`,
    })),
    isCounting(view)
      ? { label: counting.turnOff, value: 'counting=false' }
      : { label: counting.turnOn, description: counting.does, value: 'counting=true' },
    setup.byInvitation
      ? { label: privateTable.open, value: 'private=false' }
      : { label: privateTable.option, value: 'private=true' },
  ];
}

function hostMenus(words: Words, view: TableView, serversGame: PresetName): Row[] {
  const { id: table, scopeId, setup } = view;
  const { invite, goal, clock, seats } = LOBBY_SETTINGS;
  const game = [
    gameMenu(words, view, serversGame),
    menu(goal({ table }), goalOptions(words, view)),
  ];
  const seating = seatOptions(words, view);
  const paces = pacesIn(isServer(scopeId)).map((pace) => ({
    label: clockText(words, pace),
    value: pace,
  }));
  if (!setup.byInvitation) {
    const clocks = paces.map((one) => ({ ...one, default: one.value === setup.pace }));
    const placeholder = words.lobby.seatsMenu;
    return [...game, menu(clock({ table }), clocks), menu(seats({ table }), seating, placeholder)];
  }
  // A message has five rows, so here the clock shares the menu of seats.
  const people = { placeholder: words.privateTable.menu, most: mostSeats(setup.rules) - 1 };
  return [
    userMenu(invite({ table }), people),
    ...game,
    menu(seats({ table }), [...seating, ...paces], words.lobby.seatsAndClockMenu),
  ];
}

/** The host gets menus, and anyone else reads what they are set to. */
export function settingsMessage(
  words: Words,
  view: TableView,
  userId: string,
  serversGame: PresetName,
): Message {
  const { id: table, scopeId, setup, seats, hostId } = view;
  const { buttons } = words;
  const isHost = userId === hostId;
  const mayChangeTeam = setup.rules.teams && seatOf(view, userId) !== undefined;
  return {
    content: lines(
      title(buttons.settings),
      !isHost &&
        lines(bold(words.presets[setup.preset].name), gameLine(words, setup, seats.length)),
      (!isHost || setup.byInvitation) && clockText(words, setup.pace),
      dotted(
        words.lobby.level(levelText(words, view)),
        words.counting.state(isCounting(view) ? words.more.on : words.more.off),
      ),
      !isHost && small(words.editor.hostOnly(mention(hostId))),
    ),
    rows: [
      ...(isHost ? hostMenus(words, view, serversGame) : []),
      row(
        mayChangeTeam && button(buttons.switchTeam, LOBBY_SETTINGS.team({ table })),
        button(buttons.houseRules, EDITOR.house({ table })),
        button(buttons.fairDeal, EXPLAIN.fair({ table })),
        // Outside servers, a guest has no command for these.
        !isServer(scopeId) &&
          button(words.invitationSwitch.open, INVITATION_SWITCH.challengeSwitch()),
        !isServer(scopeId) && button(words.anywhere.forgetMe, FORGET.forgetHere()),
      ),
    ],
  };
}

export const everyGameMessage = (words: Words, { id: table, setup }: TableView): Message => ({
  content: gamesText(words),
  rows: [
    menu(LOBBY_SETTINGS.game({ table }), gameOptions(words, setup.preset)),
    row(button(words.buttons.back, LOBBY_SETTINGS.lobbySettings({ table }))),
  ],
});
