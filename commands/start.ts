import {
  choice,
  clockOption,
  flag,
  houseIn,
  houseOptions,
  integer,
  presetOption,
  subcommand,
} from '../src/bot/index.ts';
import { LEVELS } from '../src/computer/index.ts';
import { MAX_SEATS } from '../src/engine/index.ts';
import { lines } from '../src/platform/discord/text.ts';
import type { OpeningContext } from '../src/table/index.ts';
import {
  act,
  isAllowedHere,
  openHere,
  openInThread,
  partyOf,
  prefersThread,
} from '../src/table/index.ts';
import { type Preferences, playable, reconfigure, type Table } from '../src/table/model/index.ts';
import { gameLine, lostLine, refusalText } from '../src/table/screens/index.ts';

async function ownLobby({
  tables,
  scopeId,
  channelId,
  person,
}: OpeningContext): Promise<Table | null> {
  const table = await tables.loadAt(scopeId, channelId);
  return table && !table.match && table.hostId === person.id ? table : null;
}

export const start = subcommand({
  name: 'start',
  describe: (words) => words.commands.start,
  isPlay: true,
  options: {
    rules: presetOption,
    computers: integer((words) => words.options.computers, [0, MAX_SEATS - 1]),
    level: choice(
      (words) => words.options.level,
      LEVELS,
      (words, level) => words.levels[level],
    ),
    clock: clockOption,
    thread: flag((words) => words.options.thread),
    private: flag((words) => words.privateTable.option),
    ...houseOptions,
  },
  async run(context: OpeningContext, values) {
    const { reply, words } = context;
    const house = houseIn(values);
    if (!house.ok) return reply.ephemeral(refusalText(words, house.refusal));
    const settings = await context.settings.load(context.scopeId);
    if (!(await isAllowedHere(context, settings))) return undefined;

    // Naming a game means that game as it is, without the house rules of another.
    const revise = (base: Preferences): Preferences => ({
      preset: values.rules ?? base.preset,
      house: { ...(values.rules ? {} : base.house), ...house.value },
      pace: values.clock ?? base.pace,
      level: values.level ?? base.level,
      byInvitation: values.private ?? base.byInvitation,
    });

    const asksForChange =
      !values.thread && Object.values(values).some((value) => value !== undefined);
    const lobby = asksForChange ? await ownLobby(context) : null;
    if (lobby) {
      return act(
        context,
        lobby,
        reconfigure(context.person.id, revise, values.computers),
        async (replies) => {
          const { setup, seats } = replies.table;
          // Without the bot, no earlier token may be left with which to show the change.
          if (!context.hasBot && context.canPostInPublic) await replies.postTable();
          await reply.ephemeral(
            lines(
              words.lobby.changed,
              gameLine(words, setup, seats.length),
              lostLine(words.houseRules.dropped, lobby.setup, setup),
            ),
          );
        },
      );
    }

    const preferences = revise(
      playable({ ...settings, pace: values.clock ?? settings.pace, level: 'normal' }),
    );
    const party = partyOf(context, { preferences, computers: values.computers ?? 0 });
    const inThread = values.thread ?? prefersThread(context, settings, preferences.pace);
    return (inThread ? openInThread : openHere)(context, settings, party);
  },
});
