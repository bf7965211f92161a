import type { Binding } from '../../platform/discord/buttons.ts';
import { bind } from '../../platform/discord/buttons.ts';
import { HAND } from '../buttons.ts';
import { setAutoPlay } from '../model/forced-moves.ts';
import { drawTile, passTurn, playTile, tapTile } from '../model/play.ts';
import { askForNextRound, join } from '../model/presence.ts';
import { act, moveByPressing, refreshHand, showHand } from '../play/actions.ts';
import { showTable } from '../play/table-delivery.ts';
import { answerAt, showSettings } from '../play/table-replies.ts';
import type { TableContext } from '../services.ts';
import { aboutTable } from './about.ts';

export const handHandlers: Binding<TableContext>[] = bind(
  HAND,
  {
    fetch: aboutTable((context, ref) => showHand(context, ref)),
    nextGame: aboutTable((context, ref) => refreshHand(context, ref, () => ({}))),
    refresh: aboutTable((context, ref, { page }) => refreshHand(context, ref, () => ({ page }))),
    play: aboutTable((context, ref, { step, tile, end }) => {
      const mover = { userId: context.person.id, step };
      return moveByPressing(context, ref, end ? playTile(mover, tile, end) : tapTile(mover, tile));
    }),
    lay: aboutTable((context, ref, { step, tile }) =>
      moveByPressing(context, ref, playTile({ userId: context.person.id, step }, tile)),
    ),
    draw: aboutTable((context, ref, { step }) =>
      moveByPressing(context, ref, drawTile({ userId: context.person.id, step })),
    ),
    pass: aboutTable((context, ref, { step }) =>
      moveByPressing(context, ref, passTurn({ userId: context.person.id, step })),
    ),
    ready: aboutTable((context, ref, { round }) =>
      moveByPressing(context, ref, askForNextRound(context.person.id, round)),
    ),
    rejoin: aboutTable((context, ref) => moveByPressing(context, ref, join(context.person))),
    auto: aboutTable((context, ref, { to }) =>
      act(context, ref, setAutoPlay(context.person.id, to === 'on'), showSettings),
    ),
    personal: aboutTable(async (context, ref, { setting, to }) => {
      const user = { scopeId: ref.scopeId, userId: context.person.id };
      const tables = await context.tables.setPersonal(user, setting, to === 'on');
      const here = tables.find(({ id }) => id === ref.id);
      await (here ? answerAt(context, here, showSettings) : refreshHand(context, ref, () => ({})));
      await Promise.all(tables.map((table) => table !== here && showTable(context, table)));
    }),
  },
  { isPlay: true },
);
