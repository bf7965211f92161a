import { at } from '../../base/list.ts';
import type { Binding } from '../../platform/discord/buttons.ts';
import { bind } from '../../platform/discord/buttons.ts';
import { channelLink, small } from '../../platform/discord/text.ts';
import { publicWords } from '../../table/index.ts';
import { dealChallenge } from './accept.ts';
import { CHALLENGE } from './buttons.ts';
import { type AnswerRefusal, claim, decline } from './model/challenges.ts';
import { closedMessage, declinedMessage } from './screens/challenge.ts';
import type { ChallengeContext } from './services.ts';
import { askOf } from './store.ts';

async function explain(
  context: ChallengeContext,
  id: string,
  { reason }: AnswerRefusal,
): Promise<unknown> {
  const { tables, records, scopeId, words, reply } = context;
  if (reason !== 'closed') return reply.refuse(words.challenge.cannotAnswer[reason]);
  // The message of an accepted challenge may be a table or a result by now, and must stay so.
  const table = await tables.load({ scopeId, id });
  if (table && !table.ended)
    return reply.ephemeral(words.challenge.underWay(channelLink(table.channelId)));
  if (!table && !(await records.match(scopeId, id))) {
    const { challenge } = await publicWords(context);
    await reply.update({ content: small(challenge.closed) });
  }
  return reply.refuse(words.challenge.cannotAnswer.closed);
}

/** Declines or withdraws a challenge, or gives the reason why this user cannot. */
export async function turnDown(
  context: ChallengeContext,
  id: string,
): Promise<AnswerRefusal | undefined> {
  const { challenges, scopeId, person, clock, reply } = context;
  const declined = await challenges.change(scopeId, decline(id, person.id, clock.now()));
  if (!declined.ok) return declined.refusal;
  const challenge = at(declined.value, 0);
  await reply.update(closedMessage(challenge, person.id));
  if (challenge.to.id !== person.id) return undefined;
  await context.mentions.noteAnswer(askOf(scopeId, challenge), 'no');
  await reply.public(declinedMessage(challenge, context.addedTo));
  return undefined;
}

export const challengeHandlers: Binding<ChallengeContext>[] = bind(
  CHALLENGE,
  {
    async challengeAccept(context, { challenge }) {
      const { challenges, scopeId, person, clock } = context;
      const claimed = await challenges.change(scopeId, claim(challenge, person.id, clock.now()));
      return claimed.ok
        ? dealChallenge(context, at(claimed.value, 0))
        : explain(context, challenge, claimed.refusal);
    },

    async challengeDecline(context, { challenge }) {
      const refusal = await turnDown(context, challenge);
      return refusal && explain(context, challenge, refusal);
    },
  },
  { isPlay: true },
);
