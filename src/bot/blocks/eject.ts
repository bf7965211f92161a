import { serverOf } from '../../base/scope.ts';
import { EJECT } from '../../platform/blocks/index.ts';
import type { JobHandlers } from '../../platform/jobs/index.ts';
import { showTable } from '../../table/index.ts';
import { close, type Transition, vanish } from '../../table/model/index.ts';
import type { Core, Features } from '../feature.ts';

/** The job that follows a block. A user leaves tables as in `forget-me`, and a server's are ended unrated. */
export function ejectJobs({ blocks, jobs, table }: Core, features: Features): JobHandlers {
  async function changeTables(change: Transition, scopeId: string, userId?: string): Promise<void> {
    for (const one of await table.tables.list(scopeId, userId)) {
      const changed = !one.solo && (await table.tables.wake(one, change));
      if (changed) await showTable(table, changed);
    }
  }

  // The block may have been lifted before the job ran.
  async function eject(scopeId: string, id: string): Promise<void> {
    const byHost = await blocks.reload();
    if (id === serverOf(scopeId)) {
      if (!byHost.has(id)) return;
      await features.tell((feature, services) => feature.channelGone?.(services, scopeId));
      await changeTables(close('moderator'), scopeId);
    } else if (await blocks.among(scopeId, [id])) {
      await features.tell((feature, services) => feature.withdraw?.(services, scopeId, id));
      await changeTables(vanish(id), scopeId, id);
    }
  }

  return {
    [EJECT]: {
      concurrency: 4,
      run: (job) => eject(job.scopeId, job.id).then(() => jobs.remove(job)),
    },
  };
}
