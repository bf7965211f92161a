import { Routes } from 'discord.js';
import { MINUTE_MS, SECOND_MS } from '../../base/clock.ts';
import type { Answer } from '../../platform/delivery/api/api.ts';
import { type Payload, textOf, withFiles } from '../../platform/delivery/payload.ts';
import type { Job } from '../../platform/jobs/job.ts';
import { publicLocale } from '../../table/play/public-words.ts';
import { wordsFor } from '../../words/languages.ts';
import { seasonOverMessage } from './screens/final-board.ts';
import type { SeasonsServices } from './services.ts';

const RETRY_MS = 15 * SECOND_MS;
/** Discord drops a second post with the same nonce, but only for a few minutes. */
const NONCE_MS = 2 * MINUTE_MS;

/**
 * Announces a season's champion. A post that may have gone through is tried again only while its
 * nonce holds, so the champion is never announced twice.
 */
export async function announceSeason(
  { records, settings, attach, api, clock }: SeasonsServices,
  { scopeId, id }: Job,
): Promise<void> {
  const { monthly, fame } = records;
  const season = Number(id);
  const [final, saved] = await Promise.all([
    fame.board(scopeId, season, null),
    settings.load(scopeId),
  ]);
  if (!final?.total) return monthly.finish(scopeId, season, 'empty');
  const audience = await monthly.postpone(scopeId, season, clock.now() + RETRY_MS, (owed) => owed);
  if (!audience) return;
  const message = seasonOverMessage(wordsFor(publicLocale(audience, saved)), final);
  const attachments = await attach(message, 'public');

  // Marked only now, so that a crash while painting cannot cost the announcement.
  const now = clock.now();
  const owed = await monthly.postpone(scopeId, season, now + RETRY_MS, (stored) => ({
    ...stored,
    triedAt: stored.triedAt ?? now,
  }));
  if (!owed) return;
  if (clock.now() - (owed.triedAt ?? now) > NONCE_MS)
    return monthly.finish(scopeId, season, 'missed');

  const post = ({ body, files }: Payload): Promise<Answer> =>
    api({
      method: 'POST',
      route: Routes.channelMessages(owed.channelId),
      by: 'bot',
      scopeId,
      body: { ...body, nonce: `${scopeId}s${season % 10_000}`, enforce_nonce: true },
      files,
    });
  let sent = await post(withFiles(textOf(message), attachments ?? []));
  if (!sent.ok && ['forbidden', 'no-uploads'].includes(sent.refusal.kind))
    sent = await post(textOf(message));
  if (sent.ok) return monthly.finish(scopeId, season, 'posted');
  if (sent.refusal.kind === 'unsure') return;
  if (sent.refusal.kind !== 'limited') return monthly.finish(scopeId, season, 'missed');
  await monthly.postpone(scopeId, season, clock.now() + sent.refusal.retryMs, (stored) => ({
    ...stored,
    triedAt: stored.triedAt === now ? undefined : stored.triedAt,
  }));
}
