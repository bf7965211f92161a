import { isServer } from '../../base/scope.ts';
import { lines } from '../../platform/discord/text.ts';
import type { Settings } from '../../table/model/settings.ts';
import { publicLocale } from '../../table/play/public-words.ts';
import { withForgetButton } from '../../table/screens/anywhere/guests.ts';
import { wordsFor } from '../../words/languages.ts';
import type { Progress } from './model/attempt.ts';
import { dayOf } from './model/days.ts';
import { shareMessage, shareText } from './screens/share.ts';
import type { DailyContext } from './services.ts';

async function mayPostHere(context: DailyContext, { channels }: Settings): Promise<boolean> {
  if (!context.canPostInPublic || !context.maySend) return false;
  if (channels.includes(context.parentId ?? context.channelId)) return true;
  return (await context.allowedChannels.existing(context.scopeId, channels)).length === 0;
}

/** Posts a player's result, once for each puzzle. Where it cannot, they get it to copy. */
export async function share(context: DailyContext, number: number): Promise<unknown> {
  const { daily, reply, words, scopeId, person, id } = context;

  const mark = (from: string | undefined, to: string | undefined): Promise<Progress> =>
    daily.changeAttempt(scopeId, person, number, (attempt) =>
      attempt?.end && attempt.sharedBy === from ? { ...attempt, sharedBy: to } : undefined,
    );
  const settings = await context.settings.load(scopeId);
  const mayPost = await mayPostHere(context, settings);
  const progress = await (mayPost ? mark(undefined, id) : daily.progress(scopeId, person.id));
  const attempt = dayOf(progress, number);
  if (!attempt?.end) return reply.ephemeral(words.daily.nothingToShare);
  if (attempt.sharedBy !== id) {
    const why = mayPost ? words.daily.shared : words.daily.notHere;
    return reply.ephemeral(lines(why, shareText(words, progress, attempt)));
  }
  const inPublic = wordsFor(publicLocale(context, settings));
  const message = shareMessage(inPublic, person, progress, attempt);
  // Its button lets a guest start a streak in a chat that may never have a table.
  const sent = await reply.public(
    isServer(scopeId) ? message : withForgetButton(inPublic, message),
  );
  // Nobody saw it, so the button must work again.
  if (sent.ok ? !sent.value.isPublic : sent.refusal.kind !== 'already-answered')
    await mark(id, undefined);
  return undefined;
}
