import { choice, flag, integer, presetOption, subcommand, text } from '../src/bot/index.ts';
import {
  announceTournament,
  FORMATS,
  KNOCKOUTS,
  MAX_SITTINGS,
  tournamentFeature,
} from '../src/features/tournament/index.ts';

export const tournament = subcommand({
  name: 'tournament',
  describe: (words) => words.tournament.command,
  more: {
    label: (words) => words.home.tournament,
    isOffered: ({ canHoldThreads }) => canHoldThreads,
  },
  options: {
    rules: presetOption,
    target: integer((words) => words.tournament.options.target, [1, 1000]),
    format: choice(
      (words) => words.tournament.options.format,
      FORMATS,
      (words, format) => words.tournament.formats[format],
    ),
    sittings: integer((words) => words.tournament.options.sittings, [1, MAX_SITTINGS]),
    minutes: integer((words) => words.tournament.options.minutes, [1, 120]),
    'starts-in': text((words) => words.tournament.options.startsIn, 40),
    knockout: choice(
      (words) => words.tournament.options.knockout,
      KNOCKOUTS,
      (_, size) => `${size}`,
    ),
    weekly: flag((words) => words.tournament.options.weekly),
  },
  run: (context, { 'starts-in': startsIn, ...wishes }) =>
    announceTournament(context.within(tournamentFeature), wishes, startsIn),
});
