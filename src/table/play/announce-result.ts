import { Routes } from 'discord.js';
import { MINUTE_MS, SECOND_MS } from '../../base/clock.ts';
import { textOf } from '../../platform/delivery/payload.ts';
import { wordsFor } from '../../words/languages.ts';
import type { AnnouncementStore } from '../model/storage.ts';
import type { TableRef } from '../model/table.ts';
import { announcementMessage } from '../screens/announcement.ts';
import type { TableServices } from '../services.ts';

const RETRY_MS = 15 * SECOND_MS;
/** Discord drops a second post with the same nonce, but only for a few minutes. */
const NONCE_MS = 2 * MINUTE_MS;

/**
 * Tells a channel the result from one of its threads. A post that may have gone through is tried
 * again only while its nonce holds, since a missing line is better than two.
 */
export async function announceResult(
  { announcements, records, api, clock }: TableServices & { announcements: AnnouncementStore },
  ref: TableRef,
): Promise<void> {
  const record = await records.match(ref.scopeId, ref.id);
  const now = clock.now();
  const owed = await announcements.postpone(ref, now + RETRY_MS, (stored) => ({
    ...stored,
    triedAt: stored.triedAt ?? now,
  }));
  if (!owed) return;
  if (!record || clock.now() - (owed.triedAt ?? now) > NONCE_MS) return announcements.remove(ref);

  const { body } = textOf(announcementMessage(wordsFor(owed.locale), record, owed.threadId));
  const sent = await api({
    method: 'POST',
    route: Routes.channelMessages(owed.parentId),
    by: 'bot',
    scopeId: ref.scopeId,
    body: { ...body, nonce: `result-${ref.id}`, enforce_nonce: true },
  });
  if (!sent.ok && sent.refusal.kind === 'unsure') return;
  if (sent.ok || sent.refusal.kind !== 'limited') return announcements.remove(ref);
  await announcements.postpone(ref, clock.now() + sent.refusal.retryMs, (stored) => ({
    ...stored,
    triedAt: stored.triedAt === now ? undefined : stored.triedAt,
  }));
}
