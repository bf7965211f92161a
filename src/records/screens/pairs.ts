import type { Message } from '../../platform/delivery/index.ts';
import { button, row } from '../../platform/discord/components.ts';
import { pageLabel, pagingButtons } from '../../platform/discord/index.ts';
import { bold, dotted, lines, plain, quoted } from '../../platform/discord/text.ts';
import type { Person } from '../../table/model/index.ts';
import type { Words } from '../../words/en/index.ts';
import { RECORDS } from '../buttons.ts';
import type { PairBoard, PairQuery, RankedRow } from '../model/types.ts';
import { MEASURES } from '../model/types.ts';
import type { LeaderboardRow } from '../pictures/leaderboard.ts';
import { leaderboardCard } from '../pictures/leaderboard.ts';
import { boardSubtitle, monthEndText, rowsInText } from './leaderboard.ts';
import { drawnNames, placeText } from './places.ts';

export function pairsMessage(
  words: Words,
  { preset, period }: PairQuery,
  board: PairBoard,
  asker: Person,
): Message {
  const { records, seasons } = words;
  const isOwn = ({ people }: RankedRow): boolean => people.some((one) => one?.id === asker.id);
  const offPage = board.rows.some(isOwn) ? null : board.own;
  const places = offPage ? [...board.rows, offPage] : board.rows;
  const namesOf = drawnNames(
    words,
    places.flatMap(({ people }) => people),
  );
  const sceneRow = (place: RankedRow): LeaderboardRow => ({
    rank: place.rank,
    names: namesOf(place.people),
    cells: [`${place.rating}`, `${place.wins}/${place.games}`],
    provisional: place.provisional,
    isAsker: isOwn(place),
  });
  const provisional = places.some((place) => place.provisional) ? records.provisional : '';
  const scene = {
    columns: [records.by.rating, records.by.wins],
    rows: board.rows.map(sceneRow),
    asker: offPage && sceneRow(offPage),
    footnote: provisional,
  };
  return {
    content: lines(
      bold(dotted(seasons.pairs, boardSubtitle(words, preset, board), pageLabel(words, board))),
      rowsInText(places.map((place) => placeText(words, place, quoted))),
      places.length === 0 && seasons.noPairs,
      monthEndText(words, board),
    ),
    pictures:
      places.length === 0
        ? []
        : [
            {
              ...leaderboardCard(scene),
              alt: lines(seasons.pairs, ...places.map((place) => placeText(words, place, plain))),
            },
          ],
    rows: [
      row(
        ...pagingButtons(words, board, (page) => RECORDS.pairs({ preset, period, page })),
        ...MEASURES.map((by) =>
          button(records.by[by], RECORDS.ranks({ preset, period, by, page: 1 })),
        ),
      ),
    ],
  };
}
