import { act, tableHere } from '../src/discord/answers.ts';
import { subcommand } from '../src/discord/command.ts';
import { askToEnd, close } from '../src/tables/presence.ts';
import { DamagedTable } from '../src/tables/storage.ts';

export const end = subcommand({
  name: 'end',
  describe: (words) => words.commands.end,
  async run(context) {
    const { reply, words, isModerator } = context;
    const ref = await tableHere(context);
    if (!ref) return;
    try {
      const transition = isModerator ? close('moderator') : askToEnd(context.person.id);
      await act(context, ref, transition, ({ table }) =>
        reply.tell(table.ended ? words.notes.ended : words.notes.voted),
      );
    } catch (error) {
      if (!(isModerator && error instanceof DamagedTable)) throw error;
      await context.tables.discard(ref, context.channelId);
      await reply.tell(words.notes.ended);
    }
  },
});
