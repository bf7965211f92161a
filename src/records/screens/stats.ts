import { isEmpty, type Ladder } from '../../features/solo/model/ladder.ts';
import { ladderLine, rivalCards } from '../../features/solo/screens/ladder.ts';
import type { Message } from '../../platform/delivery/message.ts';
import { fullName, namerOf } from '../../platform/discord/names.ts';
import { bold, dotted, lines, plain, quoted, small } from '../../platform/discord/text.ts';
import type { Words } from '../../words/en/index.ts';
import type { Pairing, Stats } from '../model/types.ts';
import { ratingText } from './leaderboard.ts';

export function statsMessage(words: Words, stats: Stats, ladder: Ladder = {}): Message {
  const { records } = words;
  const { person, rank, series } = stats;
  const counts = [
    { label: records.by.rating, value: dotted(ratingText(stats), rank !== null && `#${rank}`) },
    { label: records.record, value: [stats.wins, stats.losses, stats.ties].join(' / ') },
    { label: records.streak, value: `${stats.streak} (${stats.bestStreak})` },
    { label: records.computerWins, value: `${stats.computerWins} / ${stats.computerGames}` },
  ];
  const pairings = [
    [records.partner, stats.partner],
    [records.rival, stats.rival],
  ].filter((pair): pair is [string, Pairing] => pair[1] !== null);
  const told = (safe: (name: string) => string): string[] => [
    ...counts.map(({ label, value }) => `${label}: ${value}`),
    ...pairings.map(
      ([label, other]) =>
        `${label}: ${fullName(other.person, safe)} · ${other.wins} / ${other.losses}`,
    ),
    ...(isEmpty(ladder) ? [] : [ladderLine(words, ladder)]),
  ];
  const subtitle = records.season(stats.season);
  const nameOf = namerOf([person, ...pairings.map(([, other]) => other.person)]);
  const people = pairings.map(([label, other]) => ({
    label,
    value: [nameOf(other.person), other.person.username, '?'],
  }));
  return {
    content: lines(
      bold(dotted(fullName(person, quoted), subtitle)),
      ...told(quoted),
      stats.unlisted && small(records.unlisted),
    ),
    pictures: [
      {
        kind: 'stats',
        scene: {
          names: [nameOf(person), person.username, '?'],
          subtitle,
          figures: [...counts, ...people],
          graphLabel: records.by.rating,
          ratings: series,
          emptyGraph: records.noRatings,
          rivals: isEmpty(ladder) ? [] : rivalCards(words, ladder),
        },
        alt: lines(
          fullName(person, plain),
          ...told(plain),
          series.length > 0 && `${records.by.rating}: ${series.slice(-10).join(', ')}`,
        ),
      },
    ],
  };
}

/** For someone without a game this season. Their ladder is from all seasons. */
export const noStatsMessage = (words: Words, reason: string, ladder: Ladder): Message => ({
  content: lines(reason, !isEmpty(ladder) && ladderLine(words, ladder)),
});
