import { cancel } from '../../club/tournament/progress.ts';
import { SHOW_TOURNAMENT } from '../../club/tournament/storage.ts';
import type { Tournament } from '../../club/tournament/tournament.ts';
import type { Tournaments } from '../../club/tournament/tournaments.ts';
import { Delivery, type DeliveryOptions } from '../../delivery/delivery.ts';
import { tournamentScreens } from '../../screens/tournament/screens.ts';

export type TournamentDelivery = Delivery<never>;

export const tournamentDelivery = (
  options: Omit<DeliveryOptions<never>, 'jobKind' | 'load' | 'onChannelGone'>,
  tournaments: Tournaments,
): TournamentDelivery =>
  new Delivery({
    ...options,
    jobKind: SHOW_TOURNAMENT,
    async load(ref) {
      const tournament = await tournaments.load(ref);
      return tournament && tournament.phase !== 'archived' ? tournamentScreens(tournament) : null;
    },
    onChannelGone: (ref) =>
      void tournaments
        .change(ref, cancel('channel-gone'))
        .catch((error: unknown) => options.report(error, ref)),
  });

/** Begins to show a tournament that has just been committed. It does not wait for Discord. */
export function showTournament(
  services: { readonly tournamentDelivery: TournamentDelivery },
  tournament: Tournament | null,
): void {
  if (tournament && tournament.phase !== 'archived')
    services.tournamentDelivery.show(tournamentScreens(tournament));
}
