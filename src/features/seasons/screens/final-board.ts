import type { EntryPage } from '../../../bot/index.ts';
import type { Message, Picture } from '../../../platform/delivery/index.ts';
import { button, row } from '../../../platform/discord/components.ts';
import { pageLabel } from '../../../platform/discord/index.ts';
import {
  bold,
  dotted,
  lines,
  mention,
  plain,
  quoted,
  small,
  title,
} from '../../../platform/discord/text.ts';
import { takingPart } from '../../../platform/mentions/index.ts';
import { drawnNames, leaderboardCard, placeText, rowsInText } from '../../../records/index.ts';
import type { Words } from '../../../words/en/index.ts';
import type { FinalBoard } from '../model/titles.ts';
import { championsOn } from '../model/titles.ts';
import { hallId, periodName } from './hall.ts';

function pictureOf(words: Words, final: FinalBoard): Picture {
  const { records, seasons } = words;
  const namesOf = drawnNames(
    words,
    final.rows.flatMap(({ people }) => people),
  );
  const scene = {
    title: periodName(words, final),
    subtitle: seasons.final,
    columns: [records.by.rating, records.by.wins, records.games],
    rows: final.rows.map(({ rank, people, rating, wins, games, provisional }) => ({
      rank,
      names: namesOf(people),
      cells: [`${rating}`, `${wins}`, `${games}`],
      provisional,
      isAsker: championsOn(final).some((champion) => champion.rank === rank),
    })),
    asker: null,
    footnote: final.rows.some((place) => place.provisional) ? records.provisional : '',
  };
  const alt = lines(scene.title, ...final.rows.map((place) => placeText(words, place, plain)));
  return { ...leaderboardCard(scene), alt };
}

export function finalBoardPage(words: Words, final: FinalBoard): EntryPage {
  const told = final.rows.map((place) => placeText(words, place, quoted));
  return {
    page: final,
    content: lines(
      bold(dotted(periodName(words, final), words.seasons.final, pageLabel(words, final))),
      rowsInText(told, told[0]),
      final.page === 1 && championsOn(final).length === 0 && words.seasons.noChampion,
    ),
    pictures: final.rows.length > 0 ? [pictureOf(words, final)] : [],
  };
}

/** It notifies the champions, and nobody else. */
export function seasonOverMessage(words: Words, final: FinalBoard): Message {
  const { seasons } = words;
  const { season } = final.board;
  const champions = championsOn(final).flatMap(({ people }) => people);
  const names = champions.map((person) => (person ? mention(person.id) : words.seats.forgotten));
  return {
    content: lines(
      title(seasons.over(season)),
      names.length > 0 ? `🏆 ${seasons.champions(names)}` : seasons.noChampion,
      small(seasons.begun(season + 1)),
    ),
    pictures: [pictureOf(words, final)],
    rows: [row(button(seasons.hall, hallId('seasons')))],
    notifies: takingPart(champions.flatMap((person) => person?.id ?? [])),
  };
}
