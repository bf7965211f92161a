import {
  adoptMessage,
  oweDelivery,
  type Post,
  type PostKind,
} from '../../platform/delivery/index.ts';
import type { Job } from '../../platform/jobs/index.ts';
import { type Notifiable, takingPart } from '../../platform/mentions/index.ts';
import { wordsFor } from '../../words/languages.ts';
import type { News } from './model/news.ts';
import { memberOf, type Tournament } from './model/tournament.ts';
import { championMessage } from './screens/finale.ts';
import { EntrantRoster } from './screens/names.ts';
import { newsMessage } from './screens/news.ts';
import { CHAMPION_SLOT, titleSlot } from './screens/screens.ts';
import type { TournamentServices } from './services.ts';
import { aboutOf, showJob, storedTournament } from './store.ts';

// The posts that must appear once: news for entrants, and the champion's card.

/** The main message may be posted afresh, and must not land below the post. So it goes first. */
async function shownTournament(
  { tournaments, tournamentDelivery }: TournamentServices,
  { scopeId }: Job,
  post: Post,
): Promise<Tournament | null> {
  const ref = { scopeId, id: aboutOf(post).id };
  await tournamentDelivery.run(showJob(ref), { takeOver: false });
  return tournaments.load(ref);
}

/**
 * A tournament is cancelled once, and a match voided once. Other news can be caused at will, so it
 * passes the gate. There it counts by tournament, kind and reader, and so uses up nobody's invitations.
 */
async function notifiedOf(
  { mentions }: TournamentServices,
  { scopeId, id }: Tournament,
  { kind, userIds }: News,
  occasion: string,
): Promise<Notifiable[]> {
  if (kind === 'cancelled' || kind === 'title') return takingPart(userIds);
  const asks = userIds.map((toId) => ({
    scopeId,
    fromId: `${id}:${kind}:${toId}`,
    toId,
    occasion,
  }));
  return (await Promise.all(asks.map(mentions.pass))).flat();
}

/** Gives a post that names the champion to delivery, which keeps it up to date. */
const handOver =
  ({ clock }: TournamentServices): PostKind['onPosted'] =>
  async (tx, { scopeId }, post, messageId) => {
    const { id, part, news } = aboutOf(post);
    if (news && news.kind !== 'title') return;
    const tournament = await storedTournament.read(tx, { scopeId, id });
    if (!tournament || tournament.phase === 'archived') return;
    await adoptMessage(tx, showJob(tournament), news ? titleSlot(part) : CHAMPION_SLOT, messageId);
    oweDelivery(tx, showJob(tournament), tournament.edition, clock.now());
  };

export const newsPost = (services: TournamentServices): PostKind => ({
  concurrency: 4,
  async compose(job, post) {
    const tournament = await shownTournament(services, job, post);
    const { news: owed } = aboutOf(post);
    if (!tournament || !owed) return null;
    const news = { ...owed, userIds: owed.userIds.filter((id) => memberOf(tournament, id)) };
    const message = newsMessage(wordsFor(post.locale), tournament, news);
    return (
      message && { ...message, notifies: await notifiedOf(services, tournament, news, job.id) }
    );
  },
  onPosted: handOver(services),
});

export const championPost = (services: TournamentServices): PostKind => ({
  concurrency: 4,
  awaitsPermission: true,
  async compose(job, post) {
    const tournament = await shownTournament(services, job, post);
    const words = wordsFor(post.locale);
    return (
      (tournament && championMessage(words, tournament, new EntrantRoster(words, tournament))) ??
      null
    );
  },
  onPosted: handOver(services),
});
