import type { CommandContext } from '../src/bot/feature.ts';
import { choice, flag, integer, subcommand, text } from '../src/bot/options/command.ts';
import { presetOption } from '../src/bot/options/game.ts';
import { parseDelay } from '../src/features/tournament/delay.ts';
import { tournamentFeature } from '../src/features/tournament/index.ts';
import { MAX_SITTINGS, planFor } from '../src/features/tournament/model/plan.ts';
import { CHECK_IN_MS } from '../src/features/tournament/model/progress.ts';
import { FORMATS, KNOCKOUTS } from '../src/features/tournament/model/tournament.ts';
import { tournamentScreens } from '../src/features/tournament/screens/screens.ts';
import { MAIN } from '../src/platform/delivery/screen.ts';
import { FOR_NEW_THREAD, lacking } from '../src/platform/discord/permissions.ts';
import { quoted } from '../src/platform/discord/text.ts';
import { isAllowedHere } from '../src/table/play/opening.ts';
import { publicLocale } from '../src/table/play/public-words.ts';
import type { OpeningContext } from '../src/table/services.ts';

/** Why no table could have its thread here, if so. */
function threadObjection({
  words,
  canHoldThreads,
  botPermissions,
}: CommandContext): string | undefined {
  if (!canHoldThreads) return words.tournament.noThreads;
  const lacks = lacking(botPermissions, ['SendMessages', ...FOR_NEW_THREAD]);
  return lacks.length > 0
    ? words.tournament.lacks(lacks.map((name) => words.permissions[name]))
    : undefined;
}

export const tournament = subcommand({
  name: 'tournament',
  describe: (words) => words.tournament.command,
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
  async run(context: CommandContext & OpeningContext, values) {
    const { reply, words, scopeId, channelId, tournaments, tournamentDelivery, clock } =
      context.within(tournamentFeature);
    const objection = threadObjection(context);
    if (objection) return reply.ephemeral(objection);
    const typed = values['starts-in'];
    const now = clock.now();
    const waitMs = typed === undefined ? CHECK_IN_MS : parseDelay(typed, now);
    if (!waitMs) return reply.ephemeral(words.tournament.badDelay(quoted(typed ?? '')));
    const settings = await context.settings.load(scopeId);
    if (!(await isAllowedHere(context, settings))) return undefined;
    const plan = planFor(values, settings);
    if (!plan.ok) return reply.ephemeral(words.tournament.refusals[plan.refusal]);

    // Taken from the interaction, so that one that arrives twice opens one tournament.
    const id = BigInt(context.id).toString(36);
    const opened = await tournaments.open({
      scopeId,
      id,
      channelId,
      locale: publicLocale(context, settings),
      organiserId: context.person.id,
      plan: plan.value,
      plannedAt: now + waitMs,
    });
    if (!opened.ok) return reply.ephemeral(words.tournament.refusals[opened.refusal]);
    const screens = tournamentScreens(opened.value);
    await tournamentDelivery.respond(screens, context, { slot: MAIN, kind: 'public' });
    return opened.value.id !== id && reply.ephemeral(words.tournament.channelTaken);
  },
});
