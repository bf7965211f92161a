import { expect, test } from 'vitest';
import { Lanes } from '../../src/discord/delivery/lanes.ts';

test('a table’s jobs run in order, past a failure, and each knows if an answer waits behind it', async () => {
  const lanes = new Lanes();
  const seen: string[] = [];
  const job = (id: string, name: string) => async () => {
    await Promise.resolve();
    seen.push(`${name} ${lanes.holdsUpAnswer(id)}`);
  };
  const failed = lanes.run('a', () => Promise.reject(new Error('no')));
  void lanes.run('a', job('a', 'before'));
  void lanes.run('a', job('a', 'answer'), { isAwaited: true });
  void lanes.run('a', job('a', 'after'));
  void lanes.run('b', job('b', 'elsewhere'));
  await expect(failed).rejects.toThrow('no');
  await lanes.idle();
  expect(seen).toEqual(['elsewhere false', 'before true', 'answer false', 'after false']);
});
