import { Cluster, type Redis } from 'ioredis';
import type { Finding } from '../database.ts';
import { isErrorReply, redisFailure } from './failure.ts';
import { addressOf } from './url.ts';

const CLUSTER_SLOTS = 16_384;
const NEARLY_FULL = 0.9;

/** Whether each master is set up to keep what it is given. */
export async function diagnose(client: Redis | Cluster): Promise<Finding[]> {
  if (!(client instanceof Cluster)) return diagnoseNode(client);
  // ioredis forgets a master that it has lost. Asking the cluster brings it back, dead or alive.
  if (client.status === 'ready') await new Promise((done) => client.refreshSlotsCache(done));
  const masters = client.nodes('master');
  const known = new Set(masters.map(({ options }) => addressOf(options)));
  const served = client.slots.filter(([master]) => master && known.has(master)).length;
  const findings = (await Promise.all(masters.map(diagnoseNode))).flat();
  if (served < CLUSTER_SLOTS) {
    findings.push({
      level: 'problem',
      text: 'Part of the Redis Cluster has no master that answers.',
      fix: 'Run `redis-cli --cluster check` on any node.',
    });
  }
  return findings;
}

async function diagnoseNode(node: Redis): Promise<Finding[]> {
  const address = addressOf(node.options);
  let info = '';
  try {
    info = await node.info();
  } catch (error) {
    // A user who may not run INFO can still run the bot.
    if (!isErrorReply(error))
      return [{ level: 'problem', text: redisFailure(address, error).message }];
  }
  // Hosted Redis often disables CONFIG, so whatever INFO tells is taken from there.
  const field = (name: string): string | undefined =>
    new RegExp(`^${name}:(\\S+)`, 'm').exec(info)?.[1];
  const setting = (name: string): Promise<string> =>
    node.config('GET', name).then(
      (reply) => (Array.isArray(reply) ? String(reply[1] ?? '') : ''),
      () => '',
    );
  const appends = field('aof_enabled');
  return [
    judgeAppendOnly(appends),
    ...(appends === '0' ? [] : [judgeFsync(await setting('appendfsync'))]),
    judgeEviction(field('maxmemory_policy') ?? (await setting('maxmemory-policy'))),
    ...judgeMemory(Number(field('used_memory')) / Number(field('maxmemory'))),
  ].map((finding) => ({ ...finding, text: `Redis at ${address}: ${finding.text}` }));
}

function judgeAppendOnly(enabled: string | undefined): Finding {
  if (!enabled) return unreadable('appendonly', 'yes');
  if (enabled === '1') return { level: 'ok', text: 'appendonly is yes.' };
  return {
    level: 'problem',
    text: 'appendonly is no, so a restart loses everything since the last snapshot.',
    fix: howToSet('appendonly', 'yes'),
  };
}

function judgeFsync(fsync: string): Finding {
  if (!fsync) return unreadable('appendfsync', 'always');
  if (fsync === 'always') return { level: 'ok', text: 'appendfsync is always.' };
  const loss = fsync === 'everysec' ? 'a second or two' : 'half a minute';
  return {
    level: 'warning',
    text: `appendfsync is ${fsync}, so a crash can lose ${loss} of moves.`,
    fix: howToSet('appendfsync', 'always'),
  };
}

function judgeEviction(policy: string): Finding {
  if (!policy) return unreadable('maxmemory-policy', 'noeviction');
  // The volatile policies evict only keys that expire, and no game or record does.
  if (!policy.startsWith('allkeys')) return { level: 'ok', text: `maxmemory-policy is ${policy}.` };
  return {
    level: 'problem',
    text: `maxmemory-policy is ${policy}, so games and records are thrown away when it is full.`,
    fix: `${howToSet('maxmemory-policy', 'noeviction')} On a hosted Redis, turn eviction off in its settings.`,
    discardsData: true,
  };
}

/** The share is not finite where there is no limit, or INFO hides it. */
function judgeMemory(share: number): Finding[] {
  if (!Number.isFinite(share) || share < NEARLY_FULL) return [];
  const text = `its memory is ${Math.min(100, Math.floor(100 * share))}% full. A full Redis refuses every move.`;
  return [{ level: 'warning', text, fix: 'Raise its maxmemory, or move to a larger plan.' }];
}

function unreadable(name: string, value: string): Finding {
  return {
    level: 'warning',
    text: `${name} cannot be read.`,
    fix: `Check with whoever runs it that ${name} is ${value}.`,
  };
}

function howToSet(name: string, value: string): string {
  return `Run \`CONFIG SET ${name} ${value}\` on it, then put \`${name} ${value}\` in redis.conf.`;
}
