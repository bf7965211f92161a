import type { Handler } from '../../platform/discord/buttons.ts';
import { aboutTable, answerAt, type NamesTable, refreshHand } from '../../table/index.ts';
import { viewFor } from '../../table/model/index.ts';
import { takeHint } from './model/game.ts';
import type { SoloContext } from './services.ts';

/** Marks the game as hinted before showing the hint, unless the player had only one move. */
export const hint: Handler<SoloContext, NamesTable> = aboutTable(async (context, ref) => {
  const { tables, thinker, words, person } = context;
  const table = await tables.load(ref);
  const view = table?.solo && !table.ended && viewFor(table, person.id);
  if (!view || view.moves.length === 0) return refreshHand(context, ref, () => ({}));
  const found = await thinker.hint(view);
  if (!found) return refreshHand(context, ref, () => ({ note: words.records.reviewBusy }));
  const taken = await tables.change(ref, takeHint(table.step, found));
  return taken.ok
    ? answerAt(context, taken.value, (replies) => replies.updateHand({ hint: found }))
    : refreshHand(context, ref, () => ({}));
});
