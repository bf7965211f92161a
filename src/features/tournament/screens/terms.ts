import { MINUTE_MS } from '../../../base/clock.ts';
import type { Message } from '../../../platform/delivery/index.ts';
import { pagedMessage } from '../../../platform/discord/index.ts';
import { bold, dotted, lines, small } from '../../../platform/discord/text.ts';
import { briefRules, clockText } from '../../../table/screens/index.ts';
import type { Words } from '../../../words/en/index.ts';
import { goalText } from '../../../words/rules-text.ts';
import { TOURNAMENT } from '../buttons.ts';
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
  return dotted(
    said.formats[plan.format],
    swissSittings > 0 ? said.sittings(swissSittings) : said.someSittings,
    plan.knockout && said.knockoutOf(plan.knockout),
    goalText(words, rules),
    said.timeLimit((rules.minutes ?? 0) * MINUTE_MS),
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

/** `How it works`: the sittings, the ranking and the game, a page each. */
export function rulesMessage(words: Words, tournament: Tournament, wanted: number): Message {
  const { format, setup, knockout } = tournament.plan;
  const said = words.tournament.rules;
  const list = (...points: (string | false)[]): string =>
    lines(...points.map((point) => point && `- ${point}`));
  const pages = [
    lines(
      termsText(words, tournament),
      list(said.pairing[format], said.ready(READY_MS), said.late),
    ),
    list(
      said.time,
      said.ranking,
      said.unplayed(Math.ceil(setup.rules.target / 2)),
      !!knockout && said.knockout,
    ),
    lines(
      bold(gameName(words, tournament)),
      briefRules(words, setup, seatsFor(format)),
      small(clockText(words, setup.pace)),
    ),
  ];
  return pagedMessage(
    words,
    pages.map((page) => ({ content: lines(bold(words.buttons.howItWorks), page) })),
    wanted,
    (page) => TOURNAMENT.tournamentRules({ tournament: tournament.id, page }),
  );
}
