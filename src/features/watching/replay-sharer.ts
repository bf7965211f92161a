import { LRUCache } from 'lru-cache';
import PQueue from 'p-queue';
import { SECOND_MS } from '../../base/clock.ts';
import { runInSlices } from '../../base/slices.ts';
import type { Core } from '../../bot/feature.ts';
import type { Api } from '../../platform/delivery/api/api.ts';
import { editByToken } from '../../platform/delivery/by-token.ts';
import { type Attachment, textOf, withFiles } from '../../platform/delivery/payload.ts';
import type { Request } from '../../platform/discord/request.ts';
import { lines, relativeTime, small } from '../../platform/discord/text.ts';
import type { MatchRecord } from '../../table/model/record.ts';
import type { Words } from '../../words/en/index.ts';
import { sharedReplay } from './screens/animation.ts';

/** The least that Discord allows any server. */
export const MAX_GIF_BYTES = 10 * 2 ** 20;
/** One is painted at a time, and the rest wait. */
const MAX_IN_PROGRESS = 4;
const COOLDOWN_MS = 30 * SECOND_MS;

type ReplaySharerOptions = Pick<
  Core,
  'applicationId' | 'api' | 'painter' | 'bans' | 'clock' | 'report'
>;

interface Sharing {
  readonly record: MatchRecord;
  /** Unset: the whole match. */
  readonly round?: number;
  /** The language of the channel. */
  readonly words: Words;
}

/** Posts a replay in the channel as one GIF: the text at once, and the file when it is painted. */
export class ReplaySharer {
  readonly #options: ReplaySharerOptions;
  readonly #painting = new PQueue({ concurrency: 1 });
  readonly #nextShareAt = new LRUCache<string, number>({ max: 5000 });
  #inProgress = 0;

  constructor(options: ReplaySharerOptions) {
    this.#options = options;
  }

  async share(request: Request, sharing: Sharing): Promise<unknown> {
    const { bans, clock } = this.#options;
    const { reply, words, person } = request;
    const allowedAt = this.#nextShareAt.get(person.id) ?? 0;
    if (!request.maySend) return reply.ephemeral(words.watching.mayNotSend);
    if (bans.has(request, true)) return reply.ephemeral(words.records.noUploads);
    if (clock.now() < allowedAt)
      return reply.ephemeral(words.watching.shareLater(relativeTime(allowedAt)));
    if (this.#inProgress >= MAX_IN_PROGRESS) return reply.ephemeral(words.watching.shareBusy);
    this.#nextShareAt.set(person.id, clock.now() + COOLDOWN_MS);
    this.#inProgress++;
    return this.#post(request, sharing).finally(() => this.#inProgress--);
  }

  async #post(request: Request, { record, round, words }: Sharing): Promise<void> {
    const { api, applicationId, painter, report } = this.#options;
    const { reply, person, scopeId } = request;
    const { watching } = words;
    const { content, scene } = await runInSlices(sharedReplay(words, person, record, round));
    const noted = (note: string): string => lines(content, small(note));
    const sent = await reply.public({ content: noted(watching.painting) });
    if (!sent.ok) return;
    const edit = (text: string, files: Attachment[] = []): ReturnType<Api> => {
      const payload = withFiles(textOf({ content: text }), files);
      return api(editByToken(applicationId, sent.value.token, { scopeId, ...payload }));
    };

    const data = await this.#painting.add(() => painter.animation(scene)).catch(report);
    if (!data) return void (await edit(noted(watching.notSent)));
    if (data.length > MAX_GIF_BYTES) return void (await edit(noted(watching.tooLarge)));
    const name = `dominoes-${record.id}.gif`;
    const file = { name, contentType: 'image/gif', description: watching.animationAlt, data };
    const uploaded = await edit(content, [file]);
    if (uploaded.ok) return;
    await edit(
      noted(uploaded.refusal.kind === 'no-uploads' ? words.records.noUploads : watching.notSent),
    );
  }
}
