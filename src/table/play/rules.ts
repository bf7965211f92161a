import type { PresetName } from '../../engine/index.ts';
import type { Message } from '../../platform/delivery/index.ts';
import { setUp } from '../model/lobby.ts';
import { playable } from '../model/playable.ts';
import { DEFAULT_SETTINGS } from '../model/settings.ts';
import { rulesMessage } from '../screens/games.ts';
import { refusalText } from '../screens/refusal.ts';
import { fullRules } from '../screens/rules.ts';
import type { TableContext } from '../services.ts';

async function rulesText(context: TableContext<'settings'>, preset?: PresetName): Promise<string> {
  const { tables, settings, words, scopeId, channelId } = context;
  const table = preset ? null : await tables.loadAt(scopeId, channelId);
  if (table) return fullRules(words, table.setup, table.match?.round.hands.length);
  const game = preset ? { ...DEFAULT_SETTINGS, preset } : playable(await settings.load(scopeId));
  const setup = setUp({ ...game, level: 'normal' }, 0);
  return setup.ok ? fullRules(words, setup.value) : refusalText(words, setup.refusal);
}

/** A page of the rules of the game that is named, else this channel's, else the server's default. */
export const rulesPage = async (
  context: TableContext<'settings'>,
  preset?: PresetName,
  page = 1,
): Promise<Message> => rulesMessage(context.words, await rulesText(context, preset), page, preset);
