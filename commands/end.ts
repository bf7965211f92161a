import { subcommand } from '../src/bot/index.ts';
import { gameHere, leaveOrEnd, showVote } from '../src/table/index.ts';

export const end = subcommand({
  name: 'end',
  describe: (words) => words.commands.end,
  isPlay: true,
  async run(context) {
    const { isModerator } = context;
    const ref = await gameHere(context);
    if (!ref) return;
    // A moderator's own solo game comes first, as it does for anyone.
    const moderated =
      isModerator &&
      (await context.tables.refAt(context.scopeId, context.channelId))?.id === ref.id;
    await leaveOrEnd(context, ref, { way: moderated ? 'moderate' : 'vote' }, showVote(context));
  },
});
