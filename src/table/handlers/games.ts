import type { Handler } from '../../bot/buttons/handler.ts';
import { parsePreset } from '../../engine/presets/index.ts';
import { combine } from '../../engine/resolve.ts';
import { allGamesMessage, rulesMessage } from '../screens/games.ts';
import { fullRules } from '../screens/rules.ts';

const allGames: Handler = ({ reply, words }) => reply.update(allGamesMessage(words));

const rulesOf: Handler = ({ reply, words }, [name = '']) => {
  const preset = parsePreset(name);
  if (!preset) return reply.ephemeral(words.refusals.unknown);
  return reply.update(
    rulesMessage(words, fullRules(words, { preset, rules: combine(preset, {}) })),
  );
};

export const gameButtons = { 'all-games': allGames, 'rules-of': rulesOf };
