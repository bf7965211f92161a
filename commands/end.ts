import { subcommand } from '../src/discord/options/command.ts';
import { act, gameHere } from '../src/discord/play/actions.ts';
import { votedMessage } from '../src/screens/table/vote.ts';
import { askToEnd, moderate } from '../src/tables/ending.ts';
import { DamagedTable } from '../src/tables/storage.ts';
import { tableView } from '../src/tables/view.ts';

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
    try {
      const transition = (moderated ? moderate : askToEnd)(context.person.id);
      await act(context, ref, transition, ({ table }) =>
        reply.ephemeral(votedMessage(words, tableView(table))),
      );
    } catch (error) {
      if (!(moderated && error instanceof DamagedTable)) throw error;
      await context.tables.discard(ref, context.channelId);
      await reply.ephemeral(words.notes.ended);
    }
  },
});
