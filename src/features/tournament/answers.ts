import type { Handler } from '../../platform/discord/buttons.ts';
import { answerPrivately } from '../../platform/discord/index.ts';
import { showUnlessSitting } from './delivery.ts';
import type { Change, Tournament, TournamentRef } from './model/tournament.ts';
import { ownMessage } from './screens/own.ts';
import type { TournamentContext } from './services.ts';

// The steps that a tournament's buttons share.

export interface Named {
  readonly tournament: string;
}

export type Loaded<Args> = (
  context: TournamentContext,
  tournament: Tournament,
  args: Args,
) => Promise<unknown>;

export const aboutTournament =
  <Args extends Named>(
    handle: (context: TournamentContext, ref: TournamentRef, args: Args) => Promise<unknown>,
  ): Handler<TournamentContext, Args> =>
  (context, args) =>
    handle(context, { scopeId: context.scopeId, id: args.tournament }, args);

/** Commits a change and shows it to the channel, or explains the refusal. */
export async function act(
  context: TournamentContext,
  ref: TournamentRef,
  change: Change,
  answer: (tournament: Tournament) => Promise<unknown>,
): Promise<unknown> {
  const changed = await context.tournaments.change(ref, change);
  if (!changed.ok)
    return context.reply.ephemeral(context.words.tournament.refusals[changed.refusal]);
  return Promise.all([answer(changed.value), showUnlessSitting(context, changed.value)]);
}

export const loaded = <Args extends Named>(
  handle: Loaded<Args>,
): Handler<TournamentContext, Args> =>
  aboutTournament(async (context, ref, args) => {
    const tournament = await context.tournaments.load(ref);
    if (!tournament) return context.reply.refuse(context.words.tournament.refusals.gone);
    return handle(context, tournament, args);
  });

export const ownAnswer = (context: TournamentContext) => (tournament: Tournament) =>
  answerPrivately(context, ownMessage(context.words, tournament, context.person.id));
