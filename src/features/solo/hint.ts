import { isHintOfUse } from '../../computer/index.ts';
import type { ArgsOf, Handler } from '../../platform/discord/buttons.ts';
import { aboutTable, answerAt, refreshHand } from '../../table/index.ts';
import { viewFor } from '../../table/model/index.ts';
import type { SOLO } from './buttons.ts';
import { takeHint } from './model/game.ts';
import { hintWarning } from './screens/game.ts';
import type { SoloContext } from './services.ts';

type HintHandler = Handler<SoloContext, ArgsOf<typeof SOLO.hint>>;

/** Warns before a game's first hint, and marks the game before showing it. A forced move does neither. */
export const hint: HintHandler = aboutTable(async (context, ref, { warned }) => {
  const { tables, thinker, words, person } = context;
  const table = await tables.load(ref);
  const view = table?.solo && !table.ended && viewFor(table, person.id);
  if (!view || view.moves.length === 0) return refreshHand(context, ref, () => ({}));
  if (!table.hinted && !warned && isHintOfUse(view))
    return refreshHand(context, ref, () => hintWarning(words, table.id));
  const found = await thinker.hint(view);
  if (!found) return refreshHand(context, ref, () => ({ note: words.records.reviewBusy }));
  const taken = await tables.change(ref, takeHint(table.step, found));
  return taken.ok
    ? answerAt(context, taken.value, (replies) => replies.updateHand({ hint: found }))
    : refreshHand(context, ref, () => ({}));
});
