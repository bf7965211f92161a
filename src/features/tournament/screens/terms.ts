import { MINUTE_MS } from '../../../base/clock.ts';
import type { Message } from '../../../platform/delivery/index.ts';
import { bold, dotted, lines, small } from '../../../platform/discord/text.ts';
import { briefRules, clockText } from '../../../table/screens/index.ts';
import type { Words } from '../../../words/en/index.ts';
import { goalText } from '../../../words/rules-text.ts';
import { READY_MS } from '../model/opening.ts';
import { seatsFor } from '../model/plan.ts';
import type { Tournament } from '../model/tournament.ts';

// What is played, and by which rules the tournament is decided.

export const gameName = (words: Words, { plan }: Tournament): string =>
  words.presets[plan.setup.preset].name;

export const headingOf = (words: Words, tournament: Tournament): string =>
  `## ${words.tournament.title(gameName(words, tournament))}`;

export function termsText(words: Words, { plan, swissSittings }: Tournament): string {
  const said = words.tournament;
  const { rules } = plan.setup;
  return lines(
    dotted(
      said.formats[plan.format],
      swissSittings > 0 ? said.sittings(swissSittings) : said.someSittings,
    ),
    plan.knockout && said.knockoutOf(plan.knockout),
    dotted(goalText(words, rules), said.timeLimit((rules.minutes ?? 0) * MINUTE_MS)),
  );
}

/** Such as "Sitting 2 of 3" or "Final", also for the sitting that comes next. */
export function sittingName(words: Words, tournament: Tournament, index: number): string {
  const { sittings, swissSittings } = tournament;
  const { stages } = words.tournament;
  if (index < swissSittings) return stages.swiss(index + 1, swissSittings);
  const stage = sittings[index]?.stage ?? (index > swissSittings ? 'final' : 'knockout');
  return stage === 'swiss' ? stages.knockout : stages[stage];
}

export function rulesMessage(words: Words, tournament: Tournament): Message {
  const { format, setup, knockout } = tournament.plan;
  const said = words.tournament.rules;
  const points = [
    said.pairing[format],
    said.ready(READY_MS),
    said.time,
    said.ranking,
    said.unplayed(Math.ceil(setup.rules.target / 2)),
    said.late,
    knockout && said.knockout,
  ];
  return {
    content: lines(
      headingOf(words, tournament),
      termsText(words, tournament),
      ...points.map((point) => point && `- ${point}`),
      bold(gameName(words, tournament)),
      briefRules(words, setup, seatsFor(format)),
      small(clockText(words, setup.pace)),
    ),
  };
}
