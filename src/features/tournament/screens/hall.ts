import { paging } from '../../../base/paging.ts';
import { wallTime } from '../../../base/time-zone.ts';
import type { EntryPage, HallEntry } from '../../../bot/index.ts';
import { pageLabel } from '../../../platform/discord/index.ts';
import { dotted, lines, localTime } from '../../../platform/discord/text.ts';
import { dateText } from '../../../words/dates.ts';
import type { Words } from '../../../words/en/index.ts';
import { placesOf } from '../model/knockout.ts';
import { summaryOf, type TournamentSummary } from '../model/summary.ts';
import type { Tournament } from '../model/tournament.ts';
import { bracketPicture, championLine } from './finale.ts';
import { EntrantRoster } from './names.ts';
import { resultPages } from './pairings.ts';
import { pageSizeOf, standingsPicture } from './standings.ts';
import { headingOf } from './terms.ts';

/** A longer date does not fit its column. */
const SHORT_DAY = { day: 'numeric', month: 'numeric', timeZone: 'UTC' } as const;

export function hallEntry(words: Words, summary: TournamentSummary): HallEntry {
  const { id, endedAt, zone, preset, people, champion } = summary;
  const said = words.tournament;
  return {
    label: dateText(words, endedAt, zone),
    champions: champion,
    detail: dotted(words.presets[preset].name, said.champion.people(people)),
    cells: [
      new Date(wallTime(endedAt, zone)).toLocaleDateString(words.locales[0], SHORT_DAY),
      `${people}`,
    ],
    value: id,
  };
}

/** A page of a past tournament: its bracket, its standings, and then each sitting's results. */
export function pastTournamentPage(
  words: Words,
  tournament: Tournament,
  wanted: number,
): EntryPage {
  const roster = new EntrantRoster(words, tournament);
  const bracket = bracketPicture(words, tournament, roster);
  const size = pageSizeOf(tournament);
  const before = bracket ? 1 : 0;
  const pictured = before + Math.ceil(placesOf(tournament).length / size);
  const results = tournament.sittings.flatMap((_, index) => resultPages(words, tournament, index));
  const { offset, ...rest } = paging(wanted, pictured + results.length, 1);
  const page = { ...rest, rows: [] };
  if (offset >= pictured)
    return { content: lines(results[offset - pictured], pageLabel(words, page)), page };
  const { endedAt } = summaryOf(tournament);
  return {
    content: lines(
      headingOf(words, tournament),
      dotted(localTime(endedAt), pageLabel(words, page)),
      championLine(words, tournament, roster),
    ),
    pictures: [
      bracket && offset === 0
        ? bracket
        : standingsPicture(words, tournament, roster, (offset - before) * size),
    ],
    page,
  };
}
