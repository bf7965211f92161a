import { describe, expect, test } from 'vitest';
import { DURABLE, hasRedis } from '../../../support/redis.ts';
import { open, tempRedis } from '../../../support/stores.ts';

describe.runIf(hasRedis)('doctor', () => {
  test.each([
    ['synced', DURABLE, []],
    ['as installed', [], [['problem', 'CONFIG SET appendonly yes']]],
    ['syncing each second', ['--appendonly', 'yes'], [['warning', 'appendfsync always']]],
    ['evicting only what expires', [...DURABLE, '--maxmemory-policy', 'volatile-lru'], []],
    [
      'a cache without CONFIG',
      [...DURABLE, '--maxmemory-policy', 'allkeys-lru', '--rename-command', 'CONFIG', ''],
      [
        ['warning', 'Check with whoever runs it that appendfsync is always'],
        ['problem', 'maxmemory-policy noeviction'],
      ],
    ],
  ])('on a Redis that is %s', async (_, args, expected) => {
    const database = await open({ redisUrl: (await tempRedis(args)).url });
    const findings = (await database.diagnose()).filter(({ level }) => level !== 'ok');
    expect(findings).toMatchObject(
      expected.map(([level, fix]) => ({ level, fix: expect.stringContaining(fix!) })),
    );
  });
});
