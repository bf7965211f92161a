import type { Message } from '../../platform/delivery/message.ts';
import type { Request } from '../../platform/discord/request.ts';
import { PAGE_SIZE } from '../../records/model/types.ts';
import type { Words } from '../../words/en/index.ts';
import { pastTournamentMessage, pastTournamentsMessage } from './screens/hall.ts';
import type { TournamentServices } from './services.ts';

/** The hall of fame's page of tournaments, and how many there are. */
export async function tournamentsPage(
  { tournaments, scopeId }: Request & Pick<TournamentServices, 'tournaments'>,
  words: Words,
  page: number,
): Promise<{ total: number; message: Message }> {
  const past = await tournaments.finished(scopeId, page, PAGE_SIZE);
  return { total: past.total, message: pastTournamentsMessage(words, past) };
}

export async function pastTournament(
  { tournaments, scopeId, words }: Request & Pick<TournamentServices, 'tournaments'>,
  id: string,
  page: number,
  hallPage: number,
): Promise<Message> {
  const tournament = await tournaments.load({ scopeId, id });
  return tournament
    ? pastTournamentMessage(words, tournament, page, hallPage)
    : { content: words.seasons.gone };
}
