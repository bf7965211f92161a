import type { HallSection } from '../../bot/index.ts';
import { PAGE_SIZE } from '../../records/model/index.ts';
import type { Words } from '../../words/en/index.ts';
import { hallEntry, pastTournamentPage } from './screens/hall.ts';
import type { TournamentServices } from './services.ts';

/** The hall of fame's section of past tournaments. */
export const tournamentsSection = (
  { tournaments }: TournamentServices,
  words: Words,
  scopeId: string,
): HallSection => ({
  kind: 'tournaments',
  label: words.seasons.pages.tournaments,
  empty: words.seasons.empty.tournaments,
  columns: words.tournament.hall.columns,
  async list(page) {
    const past = await tournaments.finished(scopeId, page, PAGE_SIZE);
    return { ...past, rows: past.rows.map((summary) => hallEntry(words, summary)) };
  },
  async open(id, page) {
    const tournament = await tournaments.load({ scopeId, id });
    return tournament ? pastTournamentPage(words, tournament, page) : null;
  },
});
