import type { APIChannel } from 'discord.js';
import { range } from '../../base/list.ts';
import { ok, type Result, refuse } from '../../base/result.ts';
import { fewestSeats, playedRules } from '../../engine/index.ts';
import { quotedName } from '../../platform/discord/index.ts';
import { channelLink } from '../../platform/discord/text.ts';
import type { Party } from '../../table/index.ts';
import {
  answerAt,
  canOpenThread,
  openTable,
  prefersThread,
  showTable,
  threadFor,
} from '../../table/index.ts';
import type { Table, Transition } from '../../table/model/index.ts';
import { accept, LOOKS_AWAY_MS, withSeat } from '../../table/model/index.ts';
import { refusalText } from '../../table/screens/index.ts';
import { wordsFor } from '../../words/languages.ts';
import { type Challenge, lapseMs, release, remove } from './model/challenges.ts';
import type { ChallengeContext } from './services.ts';
import { askOf } from './store.ts';

/** The two face each other. Computers take any further seats that the game needs. */
function partyOf(
  { person }: ChallengeContext,
  { id, from, preferences, locale }: Challenge,
): Party {
  const computers = range(fewestSeats(playedRules(preferences, 2)) - 2).map(() => null);
  const guests = [from, person, ...computers].map((one) => ({ person: one }));
  return { id, host: from, preferences, guests, origin: { locale } };
}

/** Opens the table here if it can, and else in a thread. A refusal is the text for the user. */
async function open(
  context: ChallengeContext,
  challenge: Challenge,
): Promise<Result<Table, string>> {
  const { scopeId, words, person, reply } = context;
  const settings = await context.settings.load(scopeId);
  const party = partyOf(context, challenge);
  const takeSeats: Transition = (lobby, now) => {
    // The table tells whoever has waited for a while of its deal. A challenger is always told.
    const askedAt = challenge.lapsesAt - lapseMs(party.preferences.pace);
    const agreedAt = Math.min(askedAt, now - LOOKS_AWAY_MS);
    const asked = withSeat(lobby, lobby.hostId, { agreedAt });
    return accept(person.id)({ ...asked, handled: [context.id] }, now);
  };
  const openIn = async (threadId?: string): Promise<Result<Table, string | null>> => {
    const opened = await openTable(context, settings, party, threadId, takeSeats);
    if (opened.ok) return opened;
    const { refusal } = opened;
    return refuse(refusal.reason === 'channel-busy' ? null : refusalText(words, refusal));
  };
  const inThread = async (): Promise<Result<Table, string | null>> => {
    if (!canOpenThread(context) || !(await reply.acknowledge())) return refuse(null);
    const thread = await threadFor(context, settings, party);
    return thread.ok ? openIn((thread.value as APIChannel).id) : refuse(null);
  };

  const ways = [() => openIn(), inThread];
  if (prefersThread(context, settings, party.preferences.pace)) ways.reverse();
  for (const way of ways) {
    const opened = await way();
    if (opened.ok) return ok(opened.value);
    if (opened.refusal !== null) return refuse(opened.refusal);
  }
  return refuse(words.challenge.noRoomYet);
}

/** The challenge's own message becomes the table, and both hands follow it. */
async function playHere(
  context: ChallengeContext,
  { from, origin }: Challenge,
  table: Table,
): Promise<void> {
  await answerAt(context, table, (replies) => replies.updateTable());
  if (context.clock.now() >= origin.expiresAt) return;
  const token = { value: origin.token, target: null, expiresAt: origin.expiresAt };
  await context.delivery.lendToken(table, from.id, token, origin.locale);
}

/** A token cannot post in another channel, so in a thread each player presses `My hand`. */
async function playInThread(
  context: ChallengeContext,
  challenge: Challenge,
  table: Table,
): Promise<void> {
  const { reply, person } = context;
  const { from, locale } = challenge;
  const said = wordsFor(locale).challenge;
  const link = channelLink(table.channelId);
  await reply.update({ content: said.inThread(quotedName(person), quotedName(from), link) });
  await showTable(context, table);
}

/** Deals a challenge that this interaction has claimed. If there is no room, it stays open. */
export async function dealChallenge(
  context: ChallengeContext,
  challenge: Challenge,
): Promise<unknown> {
  const { challenges, tables, scopeId, reply } = context;
  // An earlier `Accept` may have opened the table and then crashed.
  const earlier = await tables.load({ scopeId, id: challenge.id });
  const opened = earlier ? ok(earlier) : await open(context, challenge);
  await challenges.change(scopeId, (opened.ok ? remove : release)(challenge.id));
  if (!opened.ok) return reply.ephemeral(opened.refusal);
  await context.mentions.noteAnswer(askOf(scopeId, challenge), 'yes');
  const play = opened.value.channelId === context.channelId ? playHere : playInThread;
  return play(context, challenge, opened.value);
}
