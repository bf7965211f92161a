import { Delivery, type DeliveryOptions } from '../../platform/delivery/index.ts';
import { cancel } from './model/progress.ts';
import type { Tournament } from './model/tournament.ts';
import { tournamentScreens } from './screens/screens.ts';
import { SHOW_TOURNAMENT } from './store.ts';
import type { Tournaments } from './tournaments.ts';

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

type Services = { readonly tournamentDelivery: TournamentDelivery };

/**
 * Begins to show a tournament that has just been committed, without waiting for Discord. It also
 * retries a channel that refused a message: the players are mostly in threads, so no interaction in
 * the channel would reveal that a lost permission is back.
 */
export async function showTournament(
  { tournamentDelivery }: Services,
  tournament: Tournament | null,
): Promise<void> {
  if (!tournament || tournament.phase === 'archived') return;
  tournamentDelivery.show(tournamentScreens(tournament));
  await tournamentDelivery.retryChannel(tournament);
}

/** Changes during a sitting wait for the next regular delivery, which spares an edit for each. */
export const showUnlessSitting = (
  services: Services,
  tournament: Tournament | null,
): Promise<void> => showTournament(services, tournament?.phase === 'sitting' ? null : tournament);
