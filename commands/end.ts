import { subcommand } from '../src/bot/options/command.ts';
import { tableView } from '../src/table/model/view.ts';
import { gameHere } from '../src/table/play/actions.ts';
import { leaveOrEnd } from '../src/table/play/closing.ts';
import { votedMessage } from '../src/table/screens/vote.ts';

export const end = subcommand({
  name: 'end',
  describe: (words) => words.commands.end,
  isPlay: true,
  async run(context) {
    const { reply, words, isModerator } = context;
    const ref = await gameHere(context);
    if (!ref) return;
    // A moderator's own solo game comes first, as it does for anyone.
    const moderated =
      isModerator &&
      (await context.tables.refAt(context.scopeId, context.channelId))?.id === ref.id;
    await leaveOrEnd(context, ref, { way: moderated ? 'moderate' : 'vote' }, ({ table }) =>
      reply.ephemeral(votedMessage(words, tableView(table))),
    );
  },
});
