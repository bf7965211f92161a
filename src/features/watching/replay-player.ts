import { MINUTE_MS, SECOND_MS } from '../../base/clock.ts';
import { nextSlice } from '../../base/slices.ts';
import type { Core } from '../../bot/feature.ts';
import type { Answer } from '../../platform/delivery/api/api.ts';
import { editByToken } from '../../platform/delivery/by-token.ts';
import type { Message } from '../../platform/delivery/message.ts';
import { textOf, withFiles } from '../../platform/delivery/payload.ts';
import type { Request } from '../../platform/discord/request.ts';
import type { Job, JobHandler } from '../../platform/jobs/job.ts';
import type { MatchRecord } from '../../table/model/record.ts';
import { wordsFor } from '../../words/languages.ts';
import {
  type Cursor,
  cursorAfter,
  positionAt,
  type ReplayPosition,
  replayMessage,
} from './screens/replay.ts';
import { PLAY_REPLAY, type Playback, type PlaybackStore } from './store.ts';

const MOVE_MS = 2 * SECOND_MS;
/** A round's last position has its arithmetic to read. */
const ROUND_END_MS = 6 * SECOND_MS;
/** For one press of `Play`. It allows at most 150 edits, well within the life of the token. */
const LONGEST_MS = 5 * MINUTE_MS;

interface ReplayPlayerOptions
  extends Pick<Core, 'records' | 'applicationId' | 'api' | 'attach' | 'files' | 'clock'> {
  readonly store: PlaybackStore;
}

const pauseAt = ({ move, lastMove }: ReplayPosition): number =>
  move === lastMove ? ROUND_END_MS : MOVE_MS;

const jobFor = ({ scopeId, messageId, id }: Request): Job => ({
  kind: PLAY_REPLAY,
  scopeId,
  id: messageId ?? id,
});

/** Makes replays play themselves: one job, and one edit, for each position. */
export class ReplayPlayer implements JobHandler {
  readonly concurrency = 8;

  readonly #options: ReplayPlayerOptions;

  constructor(options: ReplayPlayerOptions) {
    this.#options = options;
  }

  async play(request: Request, record: MatchRecord, from: Cursor): Promise<unknown> {
    const { store, clock } = this.#options;
    const { reply, words, channelId, locale, token } = request;
    await nextSlice();
    const position = positionAt(record, from);
    const next = cursorAfter(record, position);
    if (!next) return this.stop(request, record, from);
    const now = clock.now();
    const playback = {
      matchId: record.id,
      channelId,
      locale,
      token,
      endsAt: now + LONGEST_MS,
      next,
    };
    return (await store.start(jobFor(request), playback, now + pauseAt(position)))
      ? reply.update(replayMessage(words, record, position, 'playing'))
      : reply.ephemeral(words.watching.tooManyPlaying);
  }

  async stop(request: Request, record: MatchRecord, at: Cursor): Promise<unknown> {
    await this.#options.store.stop(jobFor(request));
    await nextSlice();
    return request.reply.update(replayMessage(request.words, record, positionAt(record, at)));
  }

  async run(job: Job): Promise<void> {
    const { store, records, clock } = this.#options;
    const playback = await store.load(job);
    const record = playback && (await records.match(job.scopeId, playback.matchId));
    if (!playback || !record) return store.stop(job);
    await nextSlice();
    const position = positionAt(record, playback.next);
    const show = (state: 'playing' | 'stopped'): Promise<Answer> =>
      this.#edit(job, playback, replayMessage(wordsFor(playback.locale), record, position, state));

    const next = clock.now() + pauseAt(position) < playback.endsAt && cursorAfter(record, position);
    if (next && (await show('playing')).ok) {
      if (await store.advance(job, { ...playback, next }, clock.now() + pauseAt(position))) return;
      // `Stop` was pressed meanwhile, and this edit may have landed after its answer.
    } else await store.stop(job);
    await show('stopped');
  }

  /** If there is no time to paint, the picture is left out rather than left behind. */
  async #edit({ scopeId }: Job, { channelId, token }: Playback, wanted: Message): Promise<Answer> {
    const { api, attach, files, applicationId } = this.#options;
    const message = files.sendable({ scopeId, channelId }, false, wanted);
    const payload = withFiles(textOf(message), (await attach(message, 'reply')) ?? []);
    return api(editByToken(applicationId, { value: token }, { scopeId, ...payload }));
  }
}
