import { forgetChallenges } from '../features/challenge/closing.ts';
import { forgetInTournaments } from '../features/tournament/events.ts';
import { showTable } from '../table/play/table-delivery.ts';
import type { Services } from './services.ts';

/** Deletes all that a scope stores of a person. It is safe to run again after a failure. */
export async function forgetPerson(
  services: Services,
  scopeId: string,
  userId: string,
): Promise<void> {
  // Before the tables, so that no tournament or queue seats them at a new one.
  await forgetInTournaments(services, scopeId, userId);
  await services.queues.withdraw(scopeId, userId);
  // Tables go first, since one that ends hands its players to the records and to its followers.
  const seated = await services.tables.forget(scopeId, userId);
  await services.queues.forget(scopeId, userId);
  await services.ladders.forget(scopeId, userId);
  await services.records.forget(scopeId, userId);
  await forgetChallenges(services, scopeId, userId);
  await services.daily.forget(scopeId, userId);
  await Promise.all(seated.map((table) => showTable(services, table)));
}
