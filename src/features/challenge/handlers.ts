import { at } from '../../base/list.ts';
import type { Handler } from '../../bot/buttons/handler.ts';
import type { Context } from '../../bot/context.ts';
import { channelLink, small } from '../../platform/discord/text.ts';
import { publicWords } from '../../table/play/public-words.ts';
import { dealChallenge } from './accept.ts';
import { type AnswerRefusal, claim, decline } from './model/challenges.ts';
import { closedMessage, switchMessage } from './screens/challenge.ts';

async function explain(context: Context, id: string, { reason }: AnswerRefusal): Promise<unknown> {
  const { tables, records, scopeId, words, reply } = context;
  if (reason !== 'closed') return reply.ephemeral(words.challenge.cannotAnswer[reason]);
  // The message of an accepted challenge may be a table or a result by now, and must stay so.
  const table = await tables.load({ scopeId, id });
  if (table && !table.ended)
    return reply.ephemeral(words.challenge.underWay(channelLink(table.channelId)));
  if (!table && !(await records.match(scopeId, id))) {
    const { challenge } = await publicWords(context);
    await reply.update({ content: small(challenge.closed) });
  }
  return reply.ephemeral(words.challenge.cannotAnswer.closed);
}

const accept: Handler = async (context, [id = '']) => {
  const { challenges, scopeId, person, clock } = context;
  const claimed = await challenges.change(scopeId, claim(id, person.id, clock.now()));
  return claimed.ok
    ? dealChallenge(context, at(claimed.value, 0))
    : explain(context, id, claimed.refusal);
};

/** Declines or withdraws a challenge, or gives the reason why this user cannot. */
async function turnDown(context: Context, id: string): Promise<AnswerRefusal | undefined> {
  const { challenges, scopeId, person, clock, reply } = context;
  const declined = await challenges.change(scopeId, decline(id, person.id, clock.now()));
  if (!declined.ok) return declined.refusal;
  await reply.update(closedMessage(at(declined.value, 0), person.id));
  return undefined;
}

/** Pressed on one's own challenge, it also declines that. */
const flipSwitch: Handler = async (context, [to, id]) => {
  const { challenges, scopeId, person, words, reply } = context;
  await challenges.setOff(scopeId, person.id, to === 'off');
  if (id) await turnDown(context, id);
  const message = switchMessage(words, to === 'off');
  return context.pressedInPrivate ? reply.update(message) : reply.ephemeral(message);
};

export const challengeButtons = {
  'challenge-accept': accept,
  'challenge-decline': (async (context, [id = '']) => {
    const refusal = await turnDown(context, id);
    return refusal && explain(context, id, refusal);
  }) satisfies Handler,
  challenges: flipSwitch,
};
