import type { BotContext } from '../src/bot/feature.ts';
import { subcommand } from '../src/bot/index.ts';
import { sentences } from '../src/platform/discord/text.ts';
import { gameHere, leaveOrEnd } from '../src/table/index.ts';

export const leave = subcommand({
  name: 'leave',
  describe: (words) => words.commands.leave,
  isPlay: true,
  async run(context: BotContext) {
    const { notes } = context.words;
    for (const feature of context.features.list)
      if (await feature.leave?.(context.within(feature))) return;
    const ref = await gameHere(context);
    if (!ref) return;
    await leaveOrEnd(context, ref, { way: 'leave' }, (replies) => {
      const { match, ended } = replies.table;
      if (match && !ended) return replies.postHand();
      return context.reply.note(sentences(notes.leftLobby, ended && notes.ended));
    });
  },
});
