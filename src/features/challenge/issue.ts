import { isServer } from '../../base/scope.ts';
import type { PresetName } from '../../engine/presets/index.ts';
import { quotedName } from '../../platform/discord/names.ts';
import type { Account } from '../../platform/discord/request.ts';
import { sayRepliesArePrivate } from '../../table/anywhere/limits.ts';
import { type Preferences, setUp } from '../../table/model/lobby.ts';
import { playable } from '../../table/model/playable.ts';
import {
  canOpenThread,
  isAllowedHere,
  isChannelFree,
  tableIdFor,
} from '../../table/play/opening.ts';
import { publicLocale } from '../../table/play/public-words.ts';
import { withForgetButton } from '../../table/screens/anywhere/guests.ts';
import { switchMessage } from '../../table/screens/invitation-switch.ts';
import { refusalText } from '../../table/screens/refusal.ts';
import { wordsFor } from '../../words/languages.ts';
import { type Challenge, issue, LAPSE_MS, remove } from './model/challenges.ts';
import { challengeMessage, limitText } from './screens/challenge.ts';
import type { ChallengeContext } from './services.ts';

async function refuseTarget(
  context: ChallengeContext,
  { person, isBot }: Account,
): Promise<boolean> {
  const { scopeId, words, reply } = context;
  const said = words.challenge;
  const isOff = await context.invitations.isOff(scopeId, person.id);
  if (person.id === context.person.id)
    await reply.ephemeral(switchMessage(words, isOff, said.self));
  else if (isBot) await reply.ephemeral(said.otherBot(quotedName(person)));
  else if (isOff) await reply.ephemeral(said.theirsAreOff(quotedName(person)));
  else return false;
  return true;
}

/** `/domino challenge` and `Challenge to dominoes`. Without a game, it is the server's default. */
export async function issueChallenge(
  context: ChallengeContext,
  target: Account,
  preset?: PresetName,
): Promise<unknown> {
  const { challenges, scopeId, words, reply, clock } = context;

  if (await refuseTarget(context, target)) return undefined;
  if (!context.canPostInPublic) return sayRepliesArePrivate(context);
  const settings = await context.settings.load(scopeId);
  if (!(await isAllowedHere(context, settings))) return undefined;
  if (!canOpenThread(context) && !(await isChannelFree(context)))
    return reply.ephemeral(words.challenge.noRoom);

  const preferences: Preferences = {
    preset: preset ?? settings.preset,
    house: preset ? {} : playable(settings).house,
    pace: settings.pace,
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
    lapsesAt: clock.now() + LAPSE_MS,
  };
  const issued = await challenges.change(scopeId, issue(asked, clock.now()));
  if (!issued.ok) return reply.ephemeral(limitText(words, issued.refusal, asked.to));

  const message = challengeMessage(asked, setup.value);
  await reply.public(
    isServer(scopeId) ? message : withForgetButton(wordsFor(asked.locale), message),
  );
  if (!reply.wasMadePrivate) return undefined;
  await challenges.change(scopeId, remove(asked.id));
  return reply.replaceMadePrivate({ content: words.anywhere.madePrivate });
}
