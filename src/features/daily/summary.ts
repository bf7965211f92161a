import { ok, refuse } from '../../base/result.ts';
import type { Saved } from '../../bot/index.ts';
import type { PostKind } from '../../platform/delivery/index.ts';
import { channelLink } from '../../platform/discord/text.ts';
import { publicLocale } from '../../table/index.ts';
import { wordsFor } from '../../words/languages.ts';
import { withSummary } from './model/board.ts';
import { lastClosedAt } from './model/calendar.ts';
import { dayOf } from './model/days.ts';
import { summaryMessage, summarySetting } from './screens/share.ts';
import type { DailyContext, DailyServices } from './services.ts';
import { changeBoard } from './store.ts';

/** Sums up a puzzle when it closes, unless nobody played it or a later one has closed too. */
export const summaryPost = ({ daily, settings, clock }: DailyServices): PostKind => ({
  concurrency: 2,

  async compose({ scopeId, id }, post) {
    const [board, chosen] = await Promise.all([daily.board(scopeId), settings.load(scopeId)]);
    const day = dayOf(board, Number(id));
    if (!day || day.number < lastClosedAt(clock.now())) return null;
    return summaryMessage(wordsFor(publicLocale(post, chosen)), board, day);
  },

  async onFinish(tx, { scopeId, id }, outcome, { channelId }) {
    const next = Math.max(Number(id) + 1, lastClosedAt(clock.now()));
    await changeBoard(tx, scopeId, (board) => {
      const { summary } = board;
      const isChannelGone = outcome === 'no-channel' && summary?.channelId === channelId;
      return withSummary(board, summary && !isChannelGone ? { ...summary, next } : undefined);
    });
  },
});

export async function summaryState({ daily, words, scopeId }: DailyContext) {
  const { summary } = await daily.board(scopeId);
  const value = summary ? channelLink(summary.channelId) : words.editor.off;
  return { value, text: summarySetting(words, summary), channelId: summary?.channelId };
}

/** Turns the summary on in this channel, or off. Without `isWanted` it changes nothing. */
export async function setSummary(context: DailyContext, isWanted?: boolean): Promise<Saved> {
  const { daily, words, scopeId, channelId, clock } = context;
  if (isWanted === undefined) return ok(undefined);
  const lacks = context.botLacks.filter((permission) => permission !== 'AttachFiles');
  if (isWanted && lacks.length > 0)
    return refuse(words.daily.summary.lacks(lacks.map((it) => words.permissions[it])));

  await daily.changeBoard(scopeId, (board) => {
    const next = board.summary?.next ?? lastClosedAt(clock.now()) + 1;
    const wanted = { next, channelId, locale: publicLocale(context) };
    return withSummary(board, isWanted ? wanted : undefined);
  });
  return ok(undefined);
}
