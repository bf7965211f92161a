import { paging } from '../../base/paging.ts';
import { answerPrivately, pageLabel, pagingRows } from '../../platform/discord/index.ts';
import { bold, channelLink, dotted, lines, title } from '../../platform/discord/text.ts';
import { isTurnOf, seatOf, type Table } from '../../table/model/index.ts';
import { deadlineText, myHandRow } from '../../table/screens/index.ts';
import type { Words } from '../../words/en/index.ts';
import type { CommandContext } from '../feature.ts';
import { HOME } from './buttons.ts';

const GAMES_A_PAGE = 4;

/** What a player should know of one of their tables. */
function stateOf(words: Words, table: Table, userId: string): string {
  const { match, ready } = table;
  const seat = seatOf(table, userId);
  if (isTurnOf(table, userId)) return dotted(bold(words.play.yourTurn), deadlineText(table));
  if (!match) return seat?.showedUp ? words.notes.inLobby : bold(words.table.rematch.invited);
  const round = words.play.round(match.round.number);
  if (seat?.presence !== 'here') return dotted(round, bold(words.table.absence.inList));
  return dotted(
    round,
    match.round.result && !ready.includes(userId) && bold(words.buttons.nextRound),
  );
}

/** Those that wait for the player come first. `My hand` is for this channel's game, or else a solo one. */
export async function showMyGames(context: CommandContext, wanted?: number): Promise<unknown> {
  const { tables, reply, words, scopeId, channelId, person } = context;
  const mine = (await tables.list(scopeId, person.id)).sort(
    (a, b) => Number(isTurnOf(b, person.id)) - Number(isTurnOf(a, person.id)),
  );
  if (mine.length === 0) return reply.refuse(words.notes.noGames);
  const { offset, ...page } = paging(wanted ?? 1, mine.length, GAMES_A_PAGE);
  const told = mine.slice(offset, offset + GAMES_A_PAGE).map((table) => {
    const where = table.solo ? words.home.alone : channelLink(table.channelId);
    return `- ${dotted(where, words.presets[table.setup.preset].name, stateOf(words, table, person.id))}`;
  });
  const playable =
    mine.find((table) => table.match && !table.solo && table.channelId === channelId) ??
    mine.find(({ solo }) => solo);
  const message = {
    content: lines(title(dotted(words.notes.games, pageLabel(words, page))), ...told),
    rows: [
      ...(playable ? [myHandRow(words, playable.id)] : []),
      ...pagingRows(words, page, (to) => HOME.myGames({ page: to })),
    ],
  };
  return wanted ? answerPrivately(context, message) : reply.ephemeral(message);
}
