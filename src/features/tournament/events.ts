import { showTournament } from './delivery.ts';
import { cancel } from './model/progress.ts';
import type { Tournament } from './model/tournament.ts';
import type { TournamentServices } from './services.ts';

// What happens to tournaments from outside.

async function liveIn(
  { tournaments }: TournamentServices,
  scopeId: string,
  channelId?: string,
): Promise<Tournament[]> {
  const live = await tournaments.live(scopeId);
  return live.filter((one) => channelId === undefined || one.channelId === channelId);
}

/** For a channel that is deleted or, without one, for a server that the bot has left. */
export async function cancelTournaments(
  services: TournamentServices,
  scopeId: string,
  channelId?: string,
): Promise<void> {
  for (const tournament of await liveIn(services, scopeId, channelId))
    await services.tournaments.change(tournament, cancel('channel-gone'));
}

export async function repostTournament(
  services: TournamentServices,
  scopeId: string,
  channelId: string,
  deletedIds: readonly string[],
): Promise<void> {
  for (const tournament of await liveIn(services, scopeId, channelId))
    await services.tournamentDelivery.noteDeleted(tournament, deletedIds);
}

export async function forgetInTournaments(
  services: TournamentServices,
  scopeId: string,
  userId: string,
): Promise<void> {
  for (const tournament of await services.tournaments.forget(scopeId, userId))
    await showTournament(services, tournament);
}
