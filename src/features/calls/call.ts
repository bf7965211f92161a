import { wasUnseen } from '../../platform/delivery/index.ts';
import { isPlayingAt, sayRepliesArePrivate } from '../../table/index.ts';
import { peopleAt, seatOf, type Table, tableView } from '../../table/model/index.ts';
import { wordsFor } from '../../words/languages.ts';
import { delist, hasIgnoredLong, withInterest } from './model/call-list.ts';
import { callMessage, hasOpenSeat, refusalMessage } from './screens/call.ts';
import type { CallContext } from './services.ts';

/** Someone who has played since the first call that they ignored stays on the list. */
async function dropUninterested({ calls, records, clock, scopeId }: CallContext): Promise<void> {
  const { people } = await calls.load(scopeId);
  const [kept, dropped]: [string[], string[]] = [[], []];
  for (const { id, ignored } of people.filter((one) => hasIgnoredLong(one, clock.now()))) {
    const [latest] = (await records.history(scopeId, id, 1)).rows;
    (latest && ignored && latest.endedAt > ignored.since ? kept : dropped).push(id);
  }
  if (kept.length + dropped.length > 0)
    await calls.change(scopeId, (list) => delist(withInterest(list, kept), dropped));
}

/** Those at this lobby or removed from it, and those who are playing at another table. */
async function unavailable({ tables, scopeId }: CallContext, lobby: Table): Promise<Set<string>> {
  const playing = (await tables.list(scopeId)).flatMap((table) =>
    peopleAt(table).filter(({ id }) => isPlayingAt(table, id)),
  );
  return new Set([...peopleAt(lobby), ...playing].map(({ id }) => id));
}

function objectionTo(context: CallContext, lobby: Table): string | false {
  const { words, person, hasBot, parentId, inPublicThread } = context;
  const said = words.callPlayers;
  if (!seatOf(lobby, person.id)?.showedUp) return said.joinFirst;
  if (!hasOpenSeat(tableView(lobby))) return said.noSeat;
  // A mention would add those who are called to the thread.
  return hasBot && parentId !== null && !inPublicThread && said.privateThread;
}

/** `Call players`. */
export async function callPlayers(context: CallContext, lobby: Table): Promise<unknown> {
  const { calls, scopeId, person, reply, words, clock } = context;
  const objection = objectionTo(context, lobby);
  if (objection) return reply.note(objection);
  if (!context.canPostInPublic) return sayRepliesArePrivate(context);

  await dropUninterested(context);
  const call = { scopeId, fromId: person.id, occasion: context.id };
  const called = await calls.make(call, await unavailable(context, lobby), clock.now());
  if (!called.ok) return reply.note(refusalMessage(words, called.refusal));
  const message = callMessage(wordsFor(lobby.locale), tableView(lobby), person, called.value);
  return wasUnseen(await reply.public(message)) && calls.takeBack(call);
}
