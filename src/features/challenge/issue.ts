import { isServer } from '../../base/scope.ts';
import { wasUnseen } from '../../platform/delivery/index.ts';
import { rowsOf } from '../../platform/discord/components.ts';
import { type Account, quotedName } from '../../platform/discord/index.ts';
import {
  canOpenThread,
  isAllowedHere,
  isChannelFree,
  publicLocale,
  refusesBlocked,
  sayRepliesArePrivate,
  tableIdFor,
} from '../../table/index.ts';
import { type Preferences, playable, setUp } from '../../table/model/index.ts';
import { refusalText, switchMessage, withForgetButton } from '../../table/screens/index.ts';
import { wordsFor } from '../../words/languages.ts';
import { type Challenge, lapseMs, notePosted, POSTING_MS, type Terms } from './model/challenges.ts';
import { challengeMessage, limitText } from './screens/challenge.ts';
import type { ChallengeContext } from './services.ts';

async function refuseTarget(
  context: ChallengeContext,
  { person, isBot }: Account,
): Promise<boolean> {
  const { scopeId, words, reply } = context;
  const said = words.challenge;
  if (person.id === context.person.id) {
    const isOff = await context.mentions.isOff(scopeId, person.id);
    const { content, rows = [] } = switchMessage(words, isOff, said.self);
    const alone = rowsOf(context.addedTo('wayOn', words).buttons);
    await reply.ephemeral({ content, rows: [...alone, ...rows] });
  } else if (isBot) await reply.refuse(said.otherBot(quotedName(person)));
  else return false;
  return true;
}

/** `/domino challenge` and `Challenge to dominoes`. */
export async function issueChallenge(
  context: ChallengeContext,
  target: Account,
  terms: Terms,
): Promise<unknown> {
  const { challenges, scopeId, words, reply, clock } = context;

  if (await refuseTarget(context, target)) return undefined;
  if (await refusesBlocked(context, target.person.id)) return undefined;
  if (!context.canPostInPublic) return sayRepliesArePrivate(context);
  const settings = await context.settings.load(scopeId);
  if (!(await isAllowedHere(context, settings))) return undefined;
  if (!canOpenThread(context) && !(await isChannelFree(context)))
    return reply.refuse(words.challenge.noRoom);

  const { preset, pace = settings.pace } = terms;
  const preferences: Preferences = {
    preset: preset ?? settings.preset,
    house: preset ? {} : playable({ ...settings, pace }).house,
    pace,
    level: 'normal',
    byInvitation: true,
  };
  const setup = setUp(preferences, 2);
  if (!setup.ok) return reply.ephemeral(refusalText(words, setup.refusal));
  const { value: token, expiresAt } = reply.token(null);
  const asked: Challenge = {
    id: tableIdFor(context),
    from: context.person,
    to: target.person,
    preferences,
    locale: publicLocale(context, settings),
    origin: { token, expiresAt, locale: context.locale },
    lapsesAt: clock.now() + lapseMs(pace),
    postBy: clock.now() + POSTING_MS,
  };
  const issued = await challenges.issue(scopeId, asked, clock.now());
  if (!issued.ok) return reply.refuse(limitText(words, issued.refusal, asked.to));

  const message = challengeMessage(asked, setup.value, issued.value);
  const sent = await reply.public(
    isServer(scopeId) ? message : withForgetButton(wordsFor(asked.locale), message),
  );
  if (wasUnseen(sent)) {
    await challenges.takeBack(scopeId, asked);
    return reply.replaceMadePrivate({ content: words.anywhere.madePrivate });
  }
  if (!sent.ok) return undefined;
  const {
    messageId: id,
    token: { target: name },
  } = sent.value;
  const posted = { channelId: context.channelId, id, target: name };
  return challenges.change(scopeId, notePosted(asked.id, posted));
}
