import { actHere } from '../src/discord/answers.ts';
import { subcommand } from '../src/discord/command.ts';
import { sentences } from '../src/discord/views/text.ts';
import { leave as leaveTable } from '../src/tables/presence.ts';

export const leave = subcommand({
  name: 'leave',
  describe: (words) => words.commands.leave,
  run(context) {
    const { notes } = context.words;
    return actHere(context, leaveTable(context.person.id), ({ table }) =>
      context.reply.tell(
        table.match && !table.ended
          ? notes.leftMatch
          : sentences(notes.leftLobby, table.ended && notes.ended),
      ),
    );
  },
});
