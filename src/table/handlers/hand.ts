import { about } from '../../bot/buttons/handler.ts';
import { setAutoPlay } from '../model/forced-moves.ts';
import { drawTile, passTurn, playTile } from '../model/play.ts';
import { askForNextRound, join } from '../model/presence.ts';
import { act, moveByPressing, refreshHand, showHand } from '../play/actions.ts';

export const handButtons = {
  fetch: about((context, ref) => showHand(context, ref)),
  refresh: about((context, ref, [page]) =>
    refreshHand(context, ref, () => ({ page: Number(page) || 0 })),
  ),
  play: about((context, ref, [step, tile = '', end]) =>
    moveByPressing(
      context,
      ref,
      playTile({ userId: context.person.id, step: Number(step) }, tile, end),
    ),
  ),
  draw: about((context, ref, [step]) =>
    moveByPressing(context, ref, drawTile({ userId: context.person.id, step: Number(step) })),
  ),
  pass: about((context, ref, [step]) =>
    moveByPressing(context, ref, passTurn({ userId: context.person.id, step: Number(step) })),
  ),
  ready: about((context, ref, [round]) =>
    moveByPressing(context, ref, askForNextRound(context.person.id, Number(round))),
  ),
  rejoin: about((context, ref) => moveByPressing(context, ref, join(context.person))),
  auto: about(async (context, ref, [state]) => {
    const isOn = state === 'on';
    await act(context, ref, setAutoPlay(context.person.id, isOn), async (replies) => {
      await replies.updateHand();
      if (isOn) await context.reply.ephemeral(context.words.table.autoPlay.explained);
    });
  }),
};
