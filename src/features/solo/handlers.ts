import { about, type Handler } from '../../bot/buttons/handler.ts';
import { parseRival } from '../../computer/rivals/characters.ts';
import { parsePreset } from '../../engine/presets/index.ts';
import { tableView } from '../../table/model/view.ts';
import { refreshHand } from '../../table/play/actions.ts';
import { hint } from './hint.ts';
import { moreMessage } from './screens/game.ts';
import { ladderMessage } from './screens/ladder.ts';
import { startSolo } from './start.ts';

const solo: Handler = (context, [preset = '', rival, replaces]) =>
  startSolo(context, { preset: parsePreset(preset), rival: parseRival(rival), replaces });

const rivals: Handler = async ({ ladders, reply, words, scopeId, person }, [preset = '']) =>
  reply.ephemeral(
    ladderMessage(words, await ladders.load(scopeId, person.id), parsePreset(preset)),
  );

const more = about(async (context, ref) => {
  const table = await context.tables.load(ref);
  return table && !table.ended
    ? context.reply.ephemeral(moreMessage(context.words, tableView(table)))
    : refreshHand(context, ref, () => ({}));
});

export const soloButtons = { solo, rivals, more, hint };
