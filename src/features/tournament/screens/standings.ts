import { paging } from '../../../base/paging.ts';
import { clip, type Message, type Picture } from '../../../platform/delivery/index.ts';
import { type Button, button, row } from '../../../platform/discord/components.ts';
import { pageLabel, pagingButtons } from '../../../platform/discord/index.ts';
import { bold, dotted, sentences } from '../../../platform/discord/text.ts';
import type { Card } from '../../../render/index.ts';
import { nameSlot } from '../../../render/scene.ts';
import { BUTTON_ROW, ROOM, shareRoom } from '../../../table/screens/index.ts';
import type { Words } from '../../../words/en/index.ts';
import { TOURNAMENT } from '../buttons.ts';
import { championOf, knockoutOf, placesOf, seedsOf } from '../model/knockout.ts';
import { type Standing, separating, TIE_BREAKS } from '../model/standings.ts';
import { entrantOf, isActive, isFinished, type Tournament } from '../model/tournament.ts';
import type { StandingsRow } from '../pictures/scenes.ts';
import { standingsCard } from '../pictures/standings.ts';
import { EntrantRoster } from './names.ts';
import { gameName, sittingName } from './terms.ts';

const FEWEST_ROWS = 2;
const LONGEST_ALT = 1024;
const COLUMNS = ['wins', 'margin', 'points', 'opponents'] as const;

/** The rows that fit a phone below a few lines of text. A pair's row is taller. */
export const pageSizeOf = ({ plan }: Tournament): number => (plan.format === 'pairs' ? 5 : 6);

const signed = (value: number): string => (value > 0 ? `+${value}` : `${value}`.replace('-', '−'));

/** The tie-break that puts a row ahead of the next, if they are level on wins and have played. */
function tieBreakAt(
  tournament: Tournament,
  standings: readonly Standing[],
  index: number,
): (typeof TIE_BREAKS)[number] | undefined {
  const [row, next] = [standings[index], standings[index + 1]];
  if (!row || !next || row.wins !== next.wins || row.wins + row.losses === 0) return undefined;
  const isByKnockout = isFinished(tournament) && seedsOf(tournament).includes(row.entrant.id);
  return isByKnockout ? undefined : separating(row, next);
}

function subtitleOf(words: Words, tournament: Tournament): string {
  const said = words.tournament.standings;
  if (isFinished(tournament)) return said.final;
  if (knockoutOf(tournament).length > 0) return said.beforeKnockout;
  return sittingName(words, tournament, tournament.sittings.length - 1);
}

export function standingsPicture(
  words: Words,
  tournament: Tournament,
  roster: EntrantRoster,
  offset = 0,
  size = pageSizeOf(tournament),
): Picture & Card {
  const said = words.tournament.standings;
  const standings = placesOf(tournament);
  const page = standings.slice(offset, offset + size);
  const champion = championOf(tournament);
  const isAfterKnockout = isFinished(tournament) && knockoutOf(tournament).length > 0;
  const rows = page.map(({ entrant, wins, margin, points, opponents }, index): StandingsRow => {
    const tieBreak = tieBreakAt(tournament, standings, offset + index);
    return {
      rank: offset + index + 1,
      names: roster.drawn(entrant),
      cells: [`${wins}`, signed(margin), `${points}`, `${opponents}`],
      decisive: tieBreak && TIE_BREAKS.indexOf(tieBreak),
      isDimmed: !isActive(entrant) && !tournament.ended,
    };
  });
  const told = page.map(({ entrant, wins, margin }, index) =>
    said.row(offset + index + 1, roster.plain(entrant), wins, signed(margin)),
  );
  return {
    ...standingsCard({
      title: said.title,
      subtitle: dotted(gameName(words, tournament), subtitleOf(words, tournament)),
      columns: COLUMNS.map((column) => said.columns[column]),
      rows,
      hasMedals: champion !== undefined,
      footnotes: [isAfterKnockout ? said.byKnockout : said.order, said.opponents],
      champion: champion && { text: said.champion(nameSlot(0)), names: roster.drawn(champion) },
    }),
    alt: clip(sentences(`${said.title}.`, ...told), LONGEST_ALT),
  };
}

/** As many of the first rows as fit in `room`. */
export function leadersPicture(
  words: Words,
  tournament: Tournament,
  roster: EntrantRoster,
  room: number,
): Picture {
  for (let size = pageSizeOf(tournament); ; size--) {
    const picture = standingsPicture(words, tournament, roster, 0, size);
    if (size <= FEWEST_ROWS || picture.draw().height <= room) return picture;
  }
}

/** Says why a row is ahead of the next, where wins do not. */
export function tieBreakText(
  words: Words,
  tournament: Tournament,
  roster: EntrantRoster,
  index: number,
): string | undefined {
  const said = words.tournament.standings;
  const standings = placesOf(tournament);
  const [row, next] = [standings[index], standings[index + 1]];
  const tieBreak = tieBreakAt(tournament, standings, index);
  if (!row || !next || !tieBreak || tieBreak === 'wins') return undefined;
  return said.ahead(
    bold(roster.quoted(row.entrant)),
    bold(roster.quoted(next.entrant)),
    said.by[tieBreak],
  );
}

export const resultsButton = ({ buttons }: Words, { id }: Tournament): Button =>
  button(buttons.results, TOURNAMENT.results({ tournament: id }));

/** A private page of the standings. Without a number, it is the reader's own. */
export function standingsMessage(
  words: Words,
  tournament: Tournament,
  userId: string,
  wanted?: number,
): Message {
  const roster = new EntrantRoster(words, tournament);
  const standings = placesOf(tournament);
  const own = standings.findIndex(({ entrant }) => entrant === entrantOf(tournament, userId));
  const size = pageSizeOf(tournament);
  const number = wanted ?? Math.floor(own / size) + 1;
  const { offset, ...rest } = paging(number, standings.length, size);
  const page = { ...rest, rows: [] };
  const isKnockoutOpen = knockoutOf(tournament).length > 0 && !isFinished(tournament);
  const said = words.tournament.standings;
  const picture = standingsPicture(words, tournament, roster, offset);
  // Why the reader is behind someone matters more to them than why they are ahead.
  const tieBreaks = (own < 0 ? [] : [own - 1, own]).map((index) => ({
    text: tieBreakText(words, tournament, roster, index) ?? null,
    need: own - index,
  }));
  const { content } = shareRoom(ROOM.private + BUTTON_ROW, picture.draw().height, [
    dotted(
      own < 0 ? said.title : said.yours(own + 1, standings.length),
      isKnockoutOpen && said.beforeKnockout,
      pageLabel(words, page),
    ),
    ...tieBreaks,
  ]);
  return {
    content,
    pictures: [picture],
    rows: [
      row(
        ...pagingButtons(words, page, (to) =>
          TOURNAMENT.standings({ tournament: tournament.id, page: to }),
        ),
        resultsButton(words, tournament),
      ),
    ],
  };
}
