import type { Message } from '../../platform/delivery/index.ts';
import { fullName, namerOf } from '../../platform/discord/index.ts';
import { bold, dotted, lines, plain, quoted, small } from '../../platform/discord/text.ts';
import type { Card } from '../../render/index.ts';
import type { Words } from '../../words/en/index.ts';
import { FEATS, meanAccuracy } from '../model/lifetime.ts';
import type { Figures, Pairing, Profile, Stats } from '../model/types.ts';
import { figureStrip, statsCard } from '../pictures/stats.ts';
import { ratingText } from './leaderboard.ts';

/** The rating and the record, unless a note needs their room on a phone. The picture and its alt text have all. */
const FIGURES_IN_TEXT = 2;
/** So many strips leave a phone room for one line of text. A note that must be read displaces the last. */
const MOST_STRIPS = 3;

interface Figure {
  readonly label: string;
  readonly value: string;
}

/** What a feature adds to a player's stats: a line of text, and a strip of the picture or a figure beside the feats. */
export interface StatsSection {
  readonly line: string;
  readonly strip?: Card;
  readonly figure?: Figure;
}

const figureText = ({ label, value }: Figure): string => `${label}: ${value}`;

const recordText = ({ wins, losses, ties }: Figures): string => [wins, losses, ties].join(' / ');

const gamesIn = ({ games, computerGames }: Figures): number => games + computerGames;

/** Only a season has a rank and a streak. */
function countsOf({ records }: Words, figures: Figures, season?: Stats | null): Figure[] {
  const rank = season?.rank ? `#${season.rank}` : false;
  return [
    { label: records.by.rating, value: dotted(ratingText(figures), rank) },
    { label: records.record, value: recordText(figures) },
    ...(season
      ? [{ label: records.streak, value: `${season.streak} (${season.bestStreak})` }]
      : []),
    { label: records.computerWins, value: `${figures.computerWins} / ${figures.computerGames}` },
  ];
}

/** The season leads the card, with the career below it if that holds more. Without a game this season, the career leads. */
export function statsMessage(
  words: Words,
  profile: Profile,
  sections: readonly StatsSection[],
): Message {
  const { records, career } = words;
  const { person, thisSeason, lifetime, feats, reviewed } = profile;
  const series = thisSeason?.series ?? [];
  const counts = countsOf(words, thisSeason ?? lifetime, thisSeason);
  const earlier =
    thisSeason && gamesIn(lifetime) > gamesIn(thisSeason) ? countsOf(words, lifetime) : [];
  const boasts = FEATS.filter((feat) => feats[feat] > 0).map((feat) => ({
    label: career.feats[feat],
    value: `${feats[feat]}`,
  }));
  const extras = [...boasts, ...sections.flatMap(({ figure }) => figure ?? [])];
  const mean = meanAccuracy(reviewed);
  const accuracy = mean !== null && {
    label: career.accuracy(mean),
    values: reviewed.map((match) => match.accuracy),
  };
  const pairings = [
    [records.partner, thisSeason?.partner],
    [records.rival, thisSeason?.rival],
  ].filter((pair): pair is [string, Pairing] => Boolean(pair[1]));
  const subtitle = thisSeason ? records.season(profile.season) : career.title;
  const nameOf = namerOf([person, ...pairings.map(([, other]) => other.person)]);
  const people = pairings.map(([label, other]) => ({
    label,
    value: [nameOf(other.person), other.person.username, '?'],
  }));
  const name = fullName(person, quoted);
  const status = profile.unlisted ? records.unlisted : thisSeason?.away && records.away(name);
  const strips = [
    ...(earlier.length > 0 ? [figureStrip({ title: career.title, figures: earlier })] : []),
    ...(extras.length > 0 ? [figureStrip({ figures: extras })] : []),
    ...sections.flatMap(({ strip }) => strip ?? []),
  ];
  const isFull = strips.length >= MOST_STRIPS;
  const notes = lines(
    ...sections.flatMap(({ line, figure }) => (figure || isFull ? [] : small(line))),
    status ? small(status) : false,
  );
  return {
    content: lines(
      bold(dotted(name, subtitle)),
      notes || lines(...counts.slice(0, isFull ? 1 : FIGURES_IN_TEXT).map(figureText)),
    ),
    pictures: [
      {
        ...statsCard({
          names: [nameOf(person), person.username, '?'],
          subtitle,
          figures: [...counts, ...people],
          graphLabel: records.by.rating,
          ratings: series,
          emptyGraph: thisSeason ? records.noRatings : career.noGameYet(profile.season),
          ...(accuracy && { accuracy }),
          strips: strips.slice(0, status ? MOST_STRIPS - 1 : MOST_STRIPS),
        }),
        alt: lines(
          fullName(person, plain),
          ...counts.map(figureText),
          ...pairings.map(
            ([label, other]) =>
              `${label}: ${fullName(other.person, plain)} · ${other.wins} / ${other.losses}`,
          ),
          earlier.length > 0 && dotted(career.title, ...earlier.map(figureText)),
          ...boasts.map(figureText),
          ...sections.map(({ line }) => line),
          series.length > 0 && `${records.by.rating}: ${series.slice(-10).join(', ')}`,
          accuracy && `${accuracy.label}: ${accuracy.values.slice(-10).join(', ')}`,
        ),
      },
    ],
  };
}

/** For someone without a game that counts. The sections do not depend on one. */
export const noStatsText = (reason: string, sections: readonly StatsSection[]): string =>
  lines(reason, ...sections.map(({ line }) => line));
