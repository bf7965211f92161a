import { ok, refuse } from '../../base/result.ts';
import type { Saved } from '../../bot/index.ts';
import type { PostKind } from '../../platform/delivery/index.ts';
import { channelLink } from '../../platform/discord/text.ts';
import { publicLocale } from '../../table/index.ts';
import { wordsFor } from '../../words/languages.ts';
import { postsLeft, withSummary } from './model/board.ts';
import { endsWeek, lastClosedAt, opensAt, WEEK } from './model/calendar.ts';
import { dayOf } from './model/days.ts';
import { summaryMessage, summarySetting } from './screens/summary.ts';
import type { DailyContext, DailyServices } from './services.ts';
import { changeBoard, readCalendar } from './store.ts';

/** Sums up a puzzle when it closes and invites to the next, unless that one has closed too. */
export const summaryPost = ({ daily, settings, records, clock }: DailyServices): PostKind => ({
  concurrency: 2,

  async compose({ scopeId, id }, post) {
    const number = Number(id);
    const calendar = await daily.calendar(scopeId);
    if (number < lastClosedAt(calendar, clock.now())) return null;
    const [board, chosen, week] = await Promise.all([
      daily.board(scopeId),
      settings.load(scopeId),
      endsWeek(number)
        ? records.winsBetween(
            scopeId,
            opensAt(calendar, number + 1 - WEEK),
            opensAt(calendar, number + 1),
          )
        : undefined,
    ]);
    return summaryMessage(wordsFor(publicLocale(post, chosen)), board, number, week);
  },

  async onFinish(tx, { scopeId, id }, outcome, { channelId }) {
    const calendar = await readCalendar(tx, scopeId);
    const next = Math.max(Number(id) + 1, lastClosedAt(calendar, clock.now()));
    await changeBoard(tx, scopeId, (board) => {
      const { summary } = board;
      const isChannelGone = outcome === 'no-channel' && summary?.channelId === channelId;
      if (!summary || isChannelGone) return withSummary(board, undefined);
      // The next puzzle opens a little before this post, and may have been tried already.
      const isUnanswered = outcome !== 'empty' && !dayOf(board, next);
      const unanswered = (summary.unanswered ?? 0) + Number(isUnanswered);
      return withSummary(board, { ...summary, next, unanswered });
    });
  },
});

export async function summaryState({ daily, words, scopeId }: DailyContext) {
  const [{ summary }, calendar] = await Promise.all([
    daily.board(scopeId),
    daily.calendar(scopeId),
  ]);
  const value = summary ? channelLink(summary.channelId) : words.editor.off;
  return { value, text: summarySetting(words, summary, calendar), channelId: summary?.channelId };
}

/** Turns the summary on in this channel, or off. Without `isWanted` it changes nothing. */
export async function setSummary(context: DailyContext, isWanted?: boolean): Promise<Saved> {
  const { daily, words, scopeId, channelId, clock } = context;
  if (isWanted === undefined) return ok(undefined);
  const lacks = context.botLacks.filter((permission) => permission !== 'AttachFiles');
  if (isWanted && lacks.length > 0)
    return refuse(words.daily.summary.lacks(lacks.map((it) => words.permissions[it])));

  const calendar = await daily.calendar(scopeId);
  await daily.changeBoard(scopeId, (board) => {
    const { summary } = board;
    const next =
      summary && postsLeft(summary) > 0 ? summary.next : lastClosedAt(calendar, clock.now()) + 1;
    const wanted = { next, channelId, locale: publicLocale(context) };
    return withSummary(board, isWanted ? wanted : undefined);
  });
  return ok(undefined);
}
