import { Routes } from 'discord.js';
import { MINUTE_MS } from '../../base/clock.ts';
import { textOf } from '../../platform/delivery/payload.ts';
import type { Job } from '../../platform/jobs/job.ts';
import { publicLocale } from '../../table/play/public-words.ts';
import { wordsFor } from '../../words/languages.ts';
import { type Board, type Summary, withSummary } from './model/board.ts';
import { lastClosedAt } from './model/calendar.ts';
import { dayOf } from './model/days.ts';
import { summaryMessage } from './screens/summary.ts';
import type { DailyServices } from './services.ts';

/** Discord drops a second post with the same nonce, but only for a few minutes. */
const NONCE_MS = 2 * MINUTE_MS;

/**
 * Sums up the puzzle that closed last, unless nobody played it. A post that may have gone through
 * is tried again only while its nonce holds, since a missing summary is better than two.
 */
export async function postSummary(services: DailyServices, { scopeId }: Job): Promise<void> {
  const { daily, store, api, clock } = services;
  const now = clock.now();
  const number = lastClosedAt(now);
  /** Leaves alone a summary that is off, or that is owed only for a later puzzle. */
  const change = (to: (summary: Summary) => Summary | undefined): Promise<Board> =>
    daily.changeBoard(scopeId, clock.now(), (board) =>
      board.summary && board.summary.next <= number ? withSummary(board, to(board.summary)) : board,
    );
  const finish = (): Promise<Board> =>
    change((summary) => ({ ...summary, next: number + 1, triedAt: undefined }));

  const settings = await store.settings(scopeId);
  const board = await change((summary) => ({
    ...summary,
    next: number,
    triedAt: summary.next === number ? (summary.triedAt ?? now) : now,
  }));
  const { summary } = board;
  if (summary?.next !== number) return;
  const day = dayOf(board, number);
  if (!day || clock.now() - (summary.triedAt ?? now) > NONCE_MS) return void (await finish());

  const { body } = textOf(summaryMessage(wordsFor(publicLocale(summary, settings)), board, day));
  const sent = await api({
    method: 'POST',
    route: Routes.channelMessages(summary.channelId),
    by: 'bot',
    scopeId,
    body: { ...body, nonce: `${BigInt(scopeId).toString(36)}-day${number}`, enforce_nonce: true },
  });
  const failure = sent.ok ? undefined : sent.refusal.kind;
  if (failure === 'no-channel')
    await change((stored) => (stored.channelId === summary.channelId ? undefined : stored));
  // A rate limit posts nothing, so a first attempt that meets one does not start the nonce's time.
  else if (failure === 'limited' && summary.triedAt === now)
    await change((stored) => ({ ...stored, triedAt: undefined }));
  else if (failure !== 'unsure' && failure !== 'limited') await finish();
}
