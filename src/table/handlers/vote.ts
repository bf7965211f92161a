import type { Binding } from '../../platform/discord/buttons.ts';
import { bind } from '../../platform/discord/buttons.ts';
import { VOTE } from '../buttons.ts';
import { playOn } from '../model/ending.ts';
import { act } from '../play/actions.ts';
import { leaveOrEnd, showVote } from '../play/closing.ts';
import type { TableAnswer } from '../play/table-replies.ts';
import type { TableContext } from '../services.ts';
import { aboutTable } from './about.ts';

// These appear on the table, on hands and on private answers, so each is answered in private.

const showHand: TableAnswer = (replies) => replies.showHand();

export const voteHandlers: Binding<TableContext>[] = bind(
  VOTE,
  {
    end: aboutTable((context, ref, { meant }) =>
      leaveOrEnd(context, ref, { way: 'vote', meant }, showVote(context)),
    ),
    // The permission is checked again, since it can be taken away between asking and confirming.
    endNow: aboutTable((context, ref, { confirmed, way: named }) => {
      const way = named === 'moderate' && !context.isModerator ? 'vote' : named;
      const answer = way === 'resign' ? showHand : showVote(context, 'update');
      return leaveOrEnd(context, ref, { way, confirmed }, answer);
    }),
    resign: aboutTable((context, ref) => leaveOrEnd(context, ref, { way: 'resign' }, showHand)),
    playOn: aboutTable((context, ref) => act(context, ref, playOn(context.person.id), showHand)),
  },
  { isPlay: true },
);
