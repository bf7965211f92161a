import { subcommand } from '../src/bot/index.ts';
import { bold, channelLink, code, dotted, lines } from '../src/platform/discord/text.ts';
import { seatNumber, seatOf, type Table } from '../src/table/model/index.ts';
import { deadlineText } from '../src/table/screens/index.ts';

import type { Words } from '../src/words/en/index.ts';

/** As many as fit in a message. */
const LISTED = 10;

/** What a player should know of a table at which it is not their turn. */
function stateOf(words: Words, table: Table, userId: string): string {
  const { match, ready } = table;
  const seat = seatOf(table, userId);
  if (!match) return seat?.showedUp ? words.notes.inLobby : bold(words.table.rematch.invited);
  const round = words.play.round(match.round.number);
  if (seat?.presence !== 'here') return dotted(round, bold(words.table.absence.inList));
  return dotted(
    round,
    match.round.result && !ready.includes(userId) && bold(words.buttons.nextRound),
  );
}

export const games = subcommand({
  name: 'games',
  describe: (words) => words.commands.games,
  async run({ tables, reply, words, scopeId, person }) {
    const isMyTurn = (table: Table): boolean =>
      table.match?.round.result === null &&
      table.match.round.turn === seatNumber(table, person.id) &&
      seatOf(table, person.id)?.presence === 'here';
    const mine = (await tables.list(scopeId, person.id)).sort(
      (a, b) => Number(isMyTurn(b)) - Number(isMyTurn(a)),
    );
    if (mine.length === 0) return reply.ephemeral(words.notes.noGames);
    const rows = mine.slice(0, LISTED).map((table) => {
      const turn = isMyTurn(table) && dotted(bold(words.play.yourTurn), deadlineText(table));
      return `- ${dotted(table.solo ? code('/domino solo') : channelLink(table.channelId), words.presets[table.setup.preset].name, turn || stateOf(words, table, person.id))}`;
    });
    return reply.ephemeral(
      lines(
        `### ${words.notes.games}`,
        ...rows,
        mine.length > LISTED && words.notes.more(mine.length - LISTED),
      ),
    );
  },
});
