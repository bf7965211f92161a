import { parseHouse, parseRule, without } from '../../engine/index.ts';
import type { ArgsOf, Binding } from '../../platform/discord/buttons.ts';
import { bind } from '../../platform/discord/buttons.ts';
import { EDITOR } from '../buttons.ts';
import { type Preferences, reconfigure, setUp } from '../model/lobby.ts';
import { type TableView, tableView } from '../model/view.ts';
import { act } from '../play/actions.ts';
import { houseList, housePage, PRESET_VALUE, WITH_WAY_OUT } from '../screens/house-editor.ts';
import type { TableContext } from '../services.ts';
import type { NamesTable, TableHandler } from './about.ts';
import { aboutTable } from './about.ts';

// The lobby's House rules button, and the controls of the editor that it opens.

type Handle<Args = NamesTable> = (
  context: TableContext,
  lobby: TableView,
  args: Args,
) => Promise<unknown>;

/** An editor that has outlived its lobby loses its controls. */
const inLobby = <Args extends NamesTable>(
  handle: Handle<Args>,
  opens = false,
): TableHandler<Args> =>
  aboutTable(async (context, ref, args) => {
    const { tables, reply, words } = context;
    const table = await tables.load(ref);
    if (table && !table.ended && !table.match) return handle(context, tableView(table), args);
    const content = table && !table.ended ? words.editor.dealt : words.refusals.plain['match-over'];
    return opens ? reply.ephemeral(content) : reply.update({ content, rows: [] });
  });

const change = (
  context: TableContext,
  lobby: TableView,
  revise: (preferences: Preferences) => Preferences,
): Promise<void> =>
  act(context, lobby, reconfigure(context.person.id, revise), ({ table }) =>
    context.reply.update(houseList(context.words, tableView(table), context.person.id)),
  );

const showList = ({ reply, words, person }: TableContext, lobby: TableView): Promise<unknown> =>
  reply.update(houseList(words, lobby, person.id));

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
  house: inLobby(
    ({ reply, words, person }, lobby) => reply.ephemeral(houseList(words, lobby, person.id)),
    true,
  ),
  rule: inLobby(showRule),
  ruleList: inLobby(showList),
  ruleValue: inLobby(setValue),
  ruleReset: inLobby((context, lobby) =>
    change(context, lobby, (preferences) => ({ ...preferences, house: {} })),
  ),
});
