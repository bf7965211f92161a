import type { Clock } from '../base/clock.ts';
import type { Painter } from '../render/index.ts';
import { Blocks } from './blocks/blocks.ts';
import { type Api, banIn } from './delivery/api/api.ts';
import { Chatter } from './delivery/chatter.ts';
import { createOutbox, type Outbox } from './delivery/outbox.ts';
import { PaintQueue } from './delivery/paint-queue.ts';
import { type Attach, attacher } from './delivery/payload.ts';
import { ReplyFiles } from './delivery/reply-files.ts';
import { UploadBans } from './delivery/upload-bans.ts';
import { ServerChannels } from './discord/server-channels.ts';
import type { Job } from './jobs/job.ts';
import { type JobStore, jobStore, type StoreWatcher, watchedDatabase } from './jobs/store.ts';
import { Uptime } from './jobs/uptime.ts';
import { createMentions, type Mentions } from './mentions/gate.ts';
import { withCache } from './store/cache.ts';
import type { Database } from './store/database.ts';

export interface Chance {
  hex(bytes: number): string;
  /** A random whole number under the bound. */
  below(bound: number): number;
}

/** What a bot takes from outside, so that a test or a simulation can supply its own. */
export interface Dependencies {
  readonly applicationId: string;
  readonly database: Database;
  readonly api: Api;
  readonly painter: Painter;
  readonly clock: Clock;
  readonly chance: Chance;
  readonly shardOf: (scopeId: string) => number;
  readonly report: (error: unknown, ref?: Pick<Job, 'scopeId' | 'id'>) => void;
  /** For a host's command: messages are left to the jobs that its writes owe, which a bot runs. */
  readonly leavesDelivery?: true;
}

/** One process's means to store, schedule and send. */
export interface Platform extends Dependencies {
  /** Tells this process from any other, past or present. */
  readonly processId: string;
  readonly jobs: JobStore;
  readonly uptime: Uptime;
  readonly outbox: Outbox;
  readonly mentions: Mentions;
  readonly blocks: Blocks;
  readonly chatter: Chatter;
  readonly serverChannels: ServerChannels;
  readonly pictures: PaintQueue;
  readonly attach: Attach;
  readonly bans: UploadBans;
  readonly files: ReplyFiles;
}

export function createPlatform(dependencies: Dependencies): Platform {
  const { applicationId, painter, clock, chance, shardOf, report } = dependencies;
  const processId = chance.hex(4);
  const watchers = new Set<StoreWatcher>();
  const database = { ...withCache(watchedDatabase(dependencies.database, watchers)), report };
  const jobs = jobStore(database, watchers);
  const uptime = new Uptime({ database, clock, shardOf, processId });
  const api: Api = async (call) => {
    const answer = await dependencies.api(call);
    const ban = banIn(answer);
    if (ban) uptime.noteBan(ban.ms);
    return answer;
  };
  const pictures = new PaintQueue(painter, clock);
  const attach = attacher(pictures, report);
  const bans = new UploadBans(clock);
  return {
    ...dependencies,
    processId,
    database,
    jobs,
    api,
    uptime,
    outbox: createOutbox({ database, api, attach, clock }),
    mentions: createMentions(database, clock),
    blocks: new Blocks(database, clock),
    chatter: new Chatter(clock),
    serverChannels: new ServerChannels(),
    pictures,
    attach,
    bans,
    files: new ReplyFiles({ applicationId, attach, bans }),
  };
}
