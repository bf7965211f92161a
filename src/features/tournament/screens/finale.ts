import { at } from '../../../base/list.ts';
import { wallTime } from '../../../base/time-zone.ts';
import type { Message, Picture } from '../../../platform/delivery/index.ts';
import { bold, dotted, sentences } from '../../../platform/discord/text.ts';
import { monthText } from '../../../words/dates.ts';
import type { Words } from '../../../words/en/index.ts';
import { advancing, championOf, knockoutOf, placesOf, seedsOf } from '../model/knockout.ts';
import { standingsOf } from '../model/standings.ts';
import { summaryOf } from '../model/summary.ts';
import {
  type Entrant,
  entrantById,
  isComputer,
  type Pairing,
  type Tournament,
} from '../model/tournament.ts';
import { bracketCard } from '../pictures/bracket.ts';
import { championCard } from '../pictures/champion.ts';
import type { BracketMatch, BracketSide } from '../pictures/scenes.ts';
import type { EntrantRoster } from './names.ts';
import { gameName } from './terms.ts';

// The knockout's bracket and the champion's card.

export function bracketPicture(
  words: Words,
  tournament: Tournament,
  roster: EntrantRoster,
): Picture | undefined {
  const stages = knockoutOf(tournament);
  if (stages.length === 0) return undefined;
  const said = words.tournament;
  const seeds = seedsOf(tournament);
  const pairingsOf = (stage: string): readonly Pairing[] =>
    stages.find((sitting) => sitting.stage === stage)?.pairings ?? [];
  const [semis, [final]] = [pairingsOf('semi-final'), pairingsOf('final')];

  const sideOf = (entrant: Entrant, pairing?: Pairing): BracketSide => {
    const { outcome, sides, voided } = pairing ?? {};
    const isScored = outcome && outcome.how !== 'forfeit' && !voided;
    return {
      seed: seeds.indexOf(entrant.id) + 1,
      names: roster.drawn(entrant),
      score: isScored ? `${outcome.scores[sides?.[0].includes(entrant.id) ? 0 : 1]}` : '',
      isWinner: pairing?.outcome !== undefined && advancing(tournament, pairing) === entrant,
    };
  };
  const entrantsIn = ({ sides }: Pairing): Entrant[] =>
    sides.flat().map((id) => entrantById(tournament, id));
  const matchOf = (pairing: Pairing): BracketMatch =>
    entrantsIn(pairing).map((one) => sideOf(one, pairing));
  // A final that has been paired stands, even if a semi-final is voided afterwards.
  const finalistFrom = (semi: Pairing): BracketSide | null => {
    const paired = final && entrantsIn(final).find((one) => entrantsIn(semi).includes(one));
    const entrant = paired ?? (semi.outcome && advancing(tournament, semi));
    return entrant ? sideOf(entrant, final) : null;
  };
  // The best of three seeds stands alone in the first semi-final.
  const byes = stages.flatMap(({ bye }) => (bye === undefined ? [] : entrantById(tournament, bye)));
  const told = stages.map(({ stage, pairings }) => {
    const meetings = pairings.map((pairing) => {
      const names = entrantsIn(pairing).map((entrant) => roster.plain(entrant));
      return said.pairings.versus(at(names, 0), at(names, 1));
    });
    return `${stage === 'final' ? said.stages.final : said.stages['semi-final']}: ${meetings.join(', ')}.`;
  });
  const scene = {
    title: said.stages.knockout,
    subtitle: said.title(gameName(words, tournament)),
    labels: { semiFinals: said.stages['semi-final'], final: said.stages.final },
    semiFinals: [...byes.map((one) => [sideOf(one)]), ...semis.map(matchOf)],
    final:
      final && semis.length === 0
        ? matchOf(final)
        : [...byes.map((one) => sideOf(one, final)), ...semis.map(finalistFrom)],
  };
  return { ...bracketCard(scene), alt: sentences(...told) };
}

function recordOf(words: Words, tournament: Tournament, champion: Entrant): string {
  const swiss = standingsOf(tournament).find(({ entrant }) => entrant === champion);
  const knockout = knockoutOf(tournament)
    .flatMap(({ pairings }) => pairings)
    .filter(({ sides, voided }) => !voided && sides.flat().includes(champion.id));
  // A better seed can go on from a match that it did not win.
  const won = knockout.filter(
    ({ sides, outcome }) => sides.findIndex((ids) => ids.includes(champion.id)) === outcome?.winner,
  );
  const { wins = 0, losses = 0 } = swiss ?? {};
  return words.tournament.champion.record(wins + won.length, wins + losses + knockout.length);
}

export function championLine(
  { tournament: said }: Words,
  tournament: Tournament,
  roster: EntrantRoster,
): string {
  const champion = championOf(tournament);
  if (champion) return `🏆 ${said.standings.champion(bold(roster.quoted(champion)))}`;
  const [first] = placesOf(tournament);
  return first && isComputer(first.entrant) ? said.champion.computer : said.champion.none;
}

export function championMessage(
  words: Words,
  tournament: Tournament,
  roster: EntrantRoster,
): Message | undefined {
  const champion = championOf(tournament);
  if (!champion) return undefined;
  const said = words.tournament;
  const { people, endedAt, zone, champion: titled } = summaryOf(tournament);
  const record = recordOf(words, tournament, champion);
  const scene = {
    names: roster.drawn(champion),
    ribbon: said.champion.ribbon[titled.length > 1 ? 'pair' : 'one'],
    record,
    caption: dotted(
      gameName(words, tournament),
      said.champion.people(people),
      monthText(words, wallTime(endedAt, zone)),
    ),
    runnersUp: placesOf(tournament)
      .slice(1, 3)
      .map(({ entrant }) => roster.drawn(entrant)),
  };
  const alt = dotted(said.standings.champion(roster.plain(champion)), record);
  return {
    content: `## 🏆 ${said.standings.champion(roster.quoted(champion))}`,
    pictures: [{ ...championCard(scene), alt }],
  };
}
