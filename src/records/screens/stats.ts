import type { Message } from '../../platform/delivery/index.ts';
import { fullName, namerOf } from '../../platform/discord/index.ts';
import { bold, dotted, lines, plain, quoted, small } from '../../platform/discord/text.ts';
import type { Card } from '../../render/index.ts';
import type { Words } from '../../words/en/index.ts';
import type { Pairing, Stats } from '../model/types.ts';
import { statsCard } from '../pictures/stats.ts';
import { ratingText } from './leaderboard.ts';

/** The rating and the record. The picture and its alt text have all. */
const FIGURES_IN_TEXT = 2;

/** What a feature adds to a player's stats: a line of the text, and a strip of the picture. */
export interface StatsSection {
  readonly line: string;
  readonly strip: Card;
}

export function statsMessage(
  words: Words,
  stats: Stats,
  sections: readonly StatsSection[],
): Message {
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
    ...sections.map(({ line }) => line),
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
      ...told(quoted).slice(0, FIGURES_IN_TEXT),
      ...sections.map(({ line }) => small(line)),
      stats.unlisted
        ? small(records.unlisted)
        : stats.away && small(records.away(fullName(person, quoted))),
    ),
    pictures: [
      {
        ...statsCard({
          names: [nameOf(person), person.username, '?'],
          subtitle,
          figures: [...counts, ...people],
          graphLabel: records.by.rating,
          ratings: series,
          emptyGraph: records.noRatings,
          strips: sections.map(({ strip }) => strip),
        }),
        alt: lines(
          fullName(person, plain),
          ...told(plain),
          series.length > 0 && `${records.by.rating}: ${series.slice(-10).join(', ')}`,
        ),
      },
    ],
  };
}

/** For someone without a game this season. The sections are not limited to a season. */
export const noStatsText = (reason: string, sections: readonly StatsSection[]): string =>
  lines(reason, ...sections.map(({ line }) => line));
