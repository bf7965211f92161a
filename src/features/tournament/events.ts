import type { Services } from '../../bot/services.ts';
import { showTournament } from './delivery.ts';
import { cancel } from './model/progress.ts';
import type { Tournament } from './model/tournament.ts';

// What happens to tournaments from outside.

async function liveIn(
  { tournaments }: Services,
  scopeId: string,
  channelId?: string,
): Promise<Tournament[]> {
  const live = await tournaments.live(scopeId);
  return live.filter((one) => channelId === undefined || one.channelId === channelId);
}

/** For a channel that is deleted or, without one, for a server that the bot has left. */
export async function cancelTournaments(
  services: Services,
  scopeId: string,
  channelId?: string,
): Promise<void> {
  for (const tournament of await liveIn(services, scopeId, channelId))
    await services.tournaments.change(tournament, cancel('channel-gone'));
}

export async function repostTournament(
  services: Services,
  scopeId: string,
  channelId: string,
  deletedIds: readonly string[],
): Promise<void> {
  for (const tournament of await liveIn(services, scopeId, channelId))
    await services.tournamentDelivery.noteDeleted(tournament, deletedIds);
}

export async function forgetInTournaments(
  services: Services,
  scopeId: string,
  userId: string,
): Promise<void> {
  for (const tournament of await services.tournaments.forget(scopeId, userId))
    await showTournament(services, tournament);
}

/** Runs before the records void the match, since they would refuse a second try after a failure. */
export async function voidInTournament(
  services: Services,
  scopeId: string,
  matchId: string,
): Promise<void> {
  if ((await services.records.voidable(scopeId, matchId)).ok)
    await showTournament(services, await services.tournaments.voidMatch(scopeId, matchId));
}
