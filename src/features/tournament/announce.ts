import { SECOND_MS } from '../../base/clock.ts';
import { MAIN } from '../../platform/delivery/index.ts';
import { FOR_NEW_THREAD, lacking } from '../../platform/discord/index.ts';
import { quoted } from '../../platform/discord/text.ts';
import { isAllowedHere, publicLocale, refusesBlocked } from '../../table/index.ts';
import { parseDelay } from './delay.ts';
import { type Choices, planFor } from './model/plan.ts';
import { CHECK_IN_MS } from './model/progress.ts';
import { isBlank } from './model/replan.ts';
import { hasBegun, mayOrganise } from './model/tournament.ts';
import { tournamentScreens } from './screens/screens.ts';
import { settingsMessage } from './screens/settings.ts';
import type { TournamentContext } from './services.ts';

/** Why the bot cannot make threads for tables in this channel, if it cannot. */
function threadObjection({
  words,
  canHoldThreads,
  botPermissions,
}: TournamentContext): string | undefined {
  if (!canHoldThreads) return words.tournament.noThreads;
  const lacks = lacking(botPermissions, ['SendMessages', ...FOR_NEW_THREAD]);
  return lacks.length > 0
    ? words.tournament.lacks(lacks.map((name) => words.permissions[name]))
    : undefined;
}

/**
 * Opens the sign-up in the interaction's channel or, for the organiser of one that is open, offers
 * to change it. `startsIn` is as the organiser typed it.
 */
export async function announceTournament(
  context: TournamentContext,
  choices: Choices,
  startsIn?: string,
): Promise<unknown> {
  const { reply, words, scopeId, channelId, tournaments, tournamentDelivery, clock } = context;
  const objection = threadObjection(context);
  if (objection) return reply.ephemeral(objection);
  if (await refusesBlocked(context)) return undefined;
  const settings = await context.settings.load(scopeId);
  const now = clock.now();
  const waitMs = startsIn === undefined ? CHECK_IN_MS : parseDelay(startsIn, now, settings.zone);
  if (!waitMs) return reply.ephemeral(words.tournament.badDelay(quoted(startsIn ?? '')));
  if (!(await isAllowedHere(context, settings))) return undefined;

  // The id comes from the interaction's, so an interaction that arrives twice opens one tournament.
  const id = BigInt(context.id).toString(36);
  const [earlier] = await tournaments.live(scopeId, channelId);
  const start = startsIn === undefined ? undefined : Math.ceil((now + waitMs) / SECOND_MS);
  const draft = { ...choices, start };
  const canChange =
    earlier && earlier.id !== id && !hasBegun(earlier) && mayOrganise(earlier, context);
  if (canChange && !isBlank(draft))
    return reply.ephemeral(settingsMessage(words, earlier, draft, { now, zone: settings.zone }));

  const plan = planFor(choices, settings);
  if (!plan.ok) return reply.ephemeral(words.tournament.refusals[plan.refusal]);
  const opened = await tournaments.open({
    scopeId,
    id,
    channelId,
    locale: publicLocale(context, settings),
    organiserId: context.person.id,
    plan: plan.value,
    plannedAt: now + waitMs,
    zone: settings.zone,
  });
  if (!opened.ok) return reply.ephemeral(words.tournament.refusals[opened.refusal]);
  const screens = tournamentScreens(opened.value);
  await tournamentDelivery.respond(screens, context, { slot: MAIN, kind: 'public' });
  return opened.value.id !== id && reply.ephemeral(words.tournament.channelTaken);
}
