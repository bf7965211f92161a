import { LRUCache } from 'lru-cache';
import PQueue from 'p-queue';
import { SECOND_MS } from '../../base/clock.ts';
import { runInSlices } from '../../base/slices.ts';
import type { Core } from '../../bot/feature.ts';
import type { Api, Attachment } from '../../platform/delivery/index.ts';
import { editByToken, textOf, withFiles } from '../../platform/delivery/index.ts';
import type { Request } from '../../platform/discord/index.ts';
import { lines, relativeTime, small } from '../../platform/discord/text.ts';
import { publicWords } from '../../table/index.ts';
import type { MatchRecord } from '../../table/model/index.ts';
import type { Words } from '../../words/en/index.ts';
import { sharedReplay } from './screens/animation.ts';
import type { WatchingServices } from './services.ts';

/** The least that Discord allows any server. */
export const MAX_GIF_BYTES = 10 * 2 ** 20;
/** One is painted at a time, and the rest wait. */
const MAX_IN_PROGRESS = 4;
const COOLDOWN_MS = 30 * SECOND_MS;

/** Posts a round, or else the match, as one GIF: the text at once, and the file when it is painted. */
export function replaySharer(core: Core): WatchingServices['shareReplay'] {
  const { api, applicationId, painter, bans, clock, report } = core;
  const painting = new PQueue({ concurrency: 1 });
  const nextShareAt = new LRUCache<string, number>({ max: 5000 });
  let inProgress = 0;

  async function post(
    request: Request,
    words: Words,
    record: MatchRecord,
    round?: number,
  ): Promise<void> {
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

    const data = await painting.add(() => painter.animation(scene)).catch(report);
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

  return async (request, record, round) => {
    const { reply, words, person } = request;
    const inPublic = await publicWords(request);
    const allowedAt = nextShareAt.get(person.id) ?? 0;
    if (!request.maySend) return reply.ephemeral(words.watching.mayNotSend);
    if (bans.has(request, true)) return reply.ephemeral(words.records.noUploads);
    if (clock.now() < allowedAt)
      return reply.ephemeral(words.watching.shareLater(relativeTime(allowedAt)));
    if (inProgress >= MAX_IN_PROGRESS) return reply.ephemeral(words.watching.shareBusy);
    nextShareAt.set(person.id, clock.now() + COOLDOWN_MS);
    inProgress++;
    const onlyRound = round !== undefined && record.log[round] ? round : undefined;
    return post(request, inPublic, record, onlyRound).finally(() => inProgress--);
  };
}
