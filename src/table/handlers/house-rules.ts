import { parseHouse, parseRule, without } from '../../engine/index.ts';
import type { ArgsOf, Binding } from '../../platform/discord/buttons.ts';
import { bind } from '../../platform/discord/buttons.ts';
import { answerPrivately } from '../../platform/discord/index.ts';
import { EDITOR } from '../buttons.ts';
import { type Preferences, reconfigure, setUp } from '../model/lobby.ts';
import { type TableView, tableView } from '../model/view.ts';
import { act } from '../play/actions.ts';
import { houseList, housePage, PRESET_VALUE, WITH_WAY_OUT } from '../screens/house-editor.ts';
import type { TableContext } from '../services.ts';
import type { NamesTable, TableHandler } from './about.ts';
import { aboutLobby } from './about.ts';

// `House rules` in a lobby's settings, and the controls of the editor that it opens.

type Handle<Args = NamesTable> = (
  context: TableContext,
  lobby: TableView,
  args: Args,
) => Promise<unknown>;

const inLobby = <Args extends NamesTable>(handle: Handle<Args>): TableHandler<Args> =>
  aboutLobby((context, lobby, args) => handle(context, tableView(lobby), args));

const change = (
  context: TableContext,
  lobby: TableView,
  revise: (preferences: Preferences) => Preferences,
): Promise<void> =>
  act(context, lobby, reconfigure(context.person.id, revise), ({ table }) =>
    context.reply.update(houseList(context.words, tableView(table), context.person.id)),
  );

const showList = (context: TableContext, lobby: TableView, page?: number): Promise<unknown> =>
  answerPrivately(context, houseList(context.words, lobby, context.person.id, page));

const showRule: Handle = (context, lobby) => {
  const rule = parseRule(context.chosen);
  return rule
    ? context.reply.update(housePage(context.words, lobby, rule))
    : showList(context, lobby);
};

const setValue: Handle<ArgsOf<typeof EDITOR.ruleValue>> = (
  context,
  lobby,
  { rule: name, value = PRESET_VALUE, more },
) => {
  const { reply, words } = context;
  const rule = parseRule(name);
  const given = parseHouse(value === PRESET_VALUE ? {} : { [name]: value });
  if (!rule || !given.ok) return showList(context, lobby);
  const set = (preferences: Preferences): Preferences => ({
    ...preferences,
    house: { ...without(preferences.house, [rule]), ...given.value },
  });
  const revise = (preferences: Preferences): Preferences => {
    const asked = set(preferences);
    const tried = setUp(asked, lobby.seats.length);
    if (tried.ok || more !== WITH_WAY_OUT || !('way' in tried.refusal)) return asked;
    return { ...asked, house: { ...asked.house, ...tried.refusal.way?.house } };
  };
  const setup = setUp(revise(lobby.setup), lobby.seats.length);
  return setup.ok
    ? change(context, lobby, revise)
    : reply.update(housePage(words, lobby, rule, { value, refusal: setup.refusal }));
};

export const editorHandlers: Binding<TableContext>[] = bind(EDITOR, {
  house: inLobby((context, lobby) => showList(context, lobby)),
  rule: inLobby(showRule),
  ruleList: inLobby((context, lobby, { page }) => showList(context, lobby, page)),
  ruleValue: inLobby(setValue),
  ruleReset: inLobby((context, lobby) =>
    change(context, lobby, (preferences) => ({ ...preferences, house: {} })),
  ),
});
