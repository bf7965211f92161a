import type { Binding } from '../../platform/discord/buttons.ts';
import { bind } from '../../platform/discord/buttons.ts';
import { HAND } from '../buttons.ts';
import { setAutoPlay } from '../model/forced-moves.ts';
import { drawTile, passTurn, playTile } from '../model/play.ts';
import { askForNextRound, join } from '../model/presence.ts';
import { act, moveByPressing, refreshHand, showHand } from '../play/actions.ts';
import type { TableContext } from '../services.ts';
import { aboutTable } from './about.ts';

export const handHandlers: Binding<TableContext>[] = bind(
  HAND,
  {
    fetch: aboutTable((context, ref) => showHand(context, ref)),
    refresh: aboutTable((context, ref, { page }) => refreshHand(context, ref, () => ({ page }))),
    play: aboutTable((context, ref, { step, tile, end }) =>
      moveByPressing(context, ref, playTile({ userId: context.person.id, step }, tile, end)),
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
    auto: aboutTable(async (context, ref, { to }) => {
      const isOn = to === 'on';
      await act(context, ref, setAutoPlay(context.person.id, isOn), async (replies) => {
        await replies.updateHand();
        if (isOn) await context.reply.ephemeral(context.words.table.autoPlay.explained);
      });
    }),
  },
  { isPlay: true },
);
