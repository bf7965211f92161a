import { MINUTE_MS, SECOND_MS } from '../../base/clock.ts';
import { nextSlice } from '../../base/slices.ts';
import type { Answer, Message } from '../../platform/delivery/index.ts';
import { editByToken, textOf, withFiles } from '../../platform/delivery/index.ts';
import type { Request } from '../../platform/discord/index.ts';
import type { Job } from '../../platform/jobs/index.ts';
import type { MatchRecord } from '../../table/model/index.ts';
import type { Words } from '../../words/en/index.ts';
import { wordsFor } from '../../words/languages.ts';
import {
  type Cursor,
  cursorAfter,
  positionAt,
  type ReplayPosition,
  replayMessage,
} from './screens/replay.ts';
import type { WatchingContext, WatchingServices } from './services.ts';
import { PLAY_REPLAY } from './store.ts';

const MOVE_MS = 2 * SECOND_MS;
/** A round's last position has its arithmetic to read. */
const ROUND_END_MS = 6 * SECOND_MS;
/** For one press of `Play`. It allows at most 150 edits, well within the life of the token. */
const LONGEST_MS = 5 * MINUTE_MS;

const pauseAt = ({ move, lastMove }: ReplayPosition): number =>
  move === lastMove ? ROUND_END_MS : MOVE_MS;

const jobFor = ({ scopeId, messageId, id }: Request): Job => ({
  kind: PLAY_REPLAY,
  scopeId,
  id: messageId ?? id,
});

/** Replaying a round takes milliseconds, which would add up over presses that arrive together. */
export async function replayAt(
  words: Words,
  record: MatchRecord,
  cursor: Cursor,
): Promise<Message> {
  await nextSlice();
  return replayMessage(words, record, positionAt(record, cursor));
}

export async function play(
  context: WatchingContext,
  record: MatchRecord,
  from: Cursor,
): Promise<unknown> {
  const { playbacks, clock, reply, words, channelId, locale, token } = context;
  await nextSlice();
  const position = positionAt(record, from);
  const next = cursorAfter(record, position);
  if (!next) return stop(context, record, from);
  const now = clock.now();
  const endsAt = now + LONGEST_MS;
  const playback = { matchId: record.id, channelId, locale, token, endsAt, next };
  return (await playbacks.start(jobFor(context), playback, now + pauseAt(position)))
    ? reply.update(replayMessage(words, record, position, 'playing'))
    : reply.ephemeral(words.watching.tooManyPlaying);
}

export async function stop(
  context: WatchingContext,
  record: MatchRecord,
  at: Cursor,
): Promise<unknown> {
  await context.playbacks.stop(jobFor(context));
  return context.reply.update(await replayAt(context.words, record, at));
}

/** The job of a replay that plays itself: one run, and one edit, for each position. */
export async function showNextPosition(services: WatchingServices, job: Job): Promise<void> {
  const { playbacks, records, clock, api, attach, files, applicationId } = services;
  const { scopeId } = job;
  const playback = await playbacks.load(job);
  const record = playback && (await records.match(scopeId, playback.matchId));
  if (!playback || !record) return playbacks.stop(job);
  await nextSlice();
  const { channelId, locale, token, endsAt } = playback;
  const position = positionAt(record, playback.next);
  const show = async (state: 'playing' | 'stopped'): Promise<Answer> => {
    const wanted = replayMessage(wordsFor(locale), record, position, state);
    const message = files.sendable({ scopeId, channelId }, false, wanted);
    // If there is no time to paint, the picture is removed, since the old one would mislead.
    const payload = withFiles(textOf(message), (await attach(message, 'reply')) ?? []);
    return api(editByToken(applicationId, { value: token }, { scopeId, ...payload }));
  };

  const next = clock.now() + pauseAt(position) < endsAt && cursorAfter(record, position);
  if (next && (await show('playing')).ok) {
    const dueAt = clock.now() + pauseAt(position);
    if (await playbacks.advance(job, { ...playback, next }, dueAt)) return;
    // `Stop` was pressed meanwhile, and this edit may have landed after its answer.
  } else await playbacks.stop(job);
  await show('stopped');
}
