import { ok } from '../../base/result.ts';
import { LEVELS } from '../../computer/index.ts';
import { parseHouse, parsePreset } from '../../engine/index.ts';
import { type Binding, bind } from '../../platform/discord/buttons.ts';
import { answerPrivately, quotedName } from '../../platform/discord/index.ts';
import { sayLimit } from '../anywhere/limits.ts';
import { LOBBY_SETTINGS } from '../buttons.ts';
import { invite } from '../model/held-seats.ts';
import { readmit, reconfigure, removeSeat, shuffleTeams, switchTeam } from '../model/lobby.ts';
import { switchGame } from '../model/playable.ts';
import type { Transition } from '../model/refusal.ts';
import { PACES, type Table } from '../model/table.ts';
import { tableView } from '../model/view.ts';
import { act } from '../play/actions.ts';
import { ALL_GAMES, everyGameMessage, settingsMessage } from '../screens/lobby-settings.ts';
import { lostLine } from '../screens/settings.ts';
import type { TableContext } from '../services.ts';
import { aboutLobby } from './about.ts';

type SettingsContext = TableContext<'settings' | 'mentions' | 'below'>;
type Handle = (context: SettingsContext, lobby: Table) => Promise<unknown>;

const show: Handle = async (context, lobby) => {
  const { settings, scopeId, words, person } = context;
  const { preset } = await settings.load(scopeId);
  return answerPrivately(context, settingsMessage(words, tableView(lobby), person.id, preset));
};

/** The changes made here reach the lobby by its own token, so the press that opens them renews it. */
const open: Handle = (context, lobby) =>
  act(context, lobby, ok, async (replies) => {
    if (!context.pressedInPrivate) await replies.renewTable();
    await show(context, lobby);
  });

/** Commits a change and shows the settings. `noteOn` gives anything else that must be said. */
const change = (
  context: SettingsContext,
  lobby: Table,
  transition: Transition,
  noteOn?: (changed: Table) => string | false,
): Promise<void> =>
  act(context, lobby, transition, async ({ table }) => {
    await show(context, table);
    const note = noteOn?.(table);
    if (note) await context.reply.ephemeral(note);
  });

const chooseGame: Handle = (context, lobby) => {
  const { person, words, chosen } = context;
  if (chosen === ALL_GAMES)
    return answerPrivately(context, everyGameMessage(words, tableView(lobby)));
  return change(
    context,
    lobby,
    reconfigure(person.id, (before) => switchGame(before, parsePreset(chosen) ?? before.preset)),
    ({ setup }) => lostLine(words.houseRules.dropped, lobby.setup, setup),
  );
};

const chooseGoal: Handle = (context, lobby) => {
  const goal = parseHouse(Object.fromEntries([context.chosen.split('=')]));
  const transition = reconfigure(context.person.id, (preferences) => ({
    ...preferences,
    house: { ...preferences.house, ...(goal.ok && goal.value) },
  }));
  return change(context, lobby, transition);
};

function arrangement({ person, below, chosen }: SettingsContext): Transition {
  const [what, which] = chosen.split('=');
  if (what === 'shuffle') return shuffleTeams(person.id, below);
  if (what === 'remove') return removeSeat(person.id, Number(which));
  if (what === 'readmit') return readmit(person.id, Number(which));
  return reconfigure(person.id, (preferences) => ({
    ...preferences,
    level: LEVELS.find((level) => level === which) ?? preferences.level,
    pace: PACES.find((pace) => pace === chosen) ?? preferences.pace,
    byInvitation: what === 'private' ? which === 'true' : preferences.byInvitation,
    counting: what === 'counting' ? which === 'true' : preferences.counting,
  }));
}

const arrange: Handle = (context, lobby) =>
  context.chosen === 'slow' && !context.hasBot
    ? sayLimit(context, context.words.anywhere.noSlowClock)
    : change(context, lobby, arrangement(context));

const inviteGuests: Handle = async (context, lobby) => {
  const { mentions, picked, person, words } = context;
  const areOff = await Promise.all(
    picked.map((one) => mentions.isOff(lobby.scopeId, one.person.id)),
  );
  const barred = picked.filter(
    (one, at) => one.isBot || (areOff[at] && one.person.id !== person.id),
  );
  const guests = picked.filter((one) => !barred.includes(one)).map((one) => one.person);
  const names = barred.map((one) => quotedName(one.person));
  const note = names.length > 0 && words.privateTable.notInvited(names);
  return change(context, lobby, invite(person.id, guests), () => note);
};

export const settingsHandlers: Binding<SettingsContext>[] = bind(
  LOBBY_SETTINGS,
  {
    lobbySettings: aboutLobby(open),
    game: aboutLobby(chooseGame),
    goal: aboutLobby(chooseGoal),
    clock: aboutLobby(arrange),
    seats: aboutLobby(arrange),
    invite: aboutLobby(inviteGuests),
    team: aboutLobby((context, lobby) => change(context, lobby, switchTeam(context.person.id))),
  },
  { isPlay: true },
);
