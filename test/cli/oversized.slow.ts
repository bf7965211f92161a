import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { exceededLimit, MAX_LIST_LENGTH, MAX_VALUES } from '../../src/base/json-limits.ts';
import { makeRecord } from '../../src/table/model/record-file.ts';
import { BUILT, startProcess } from '../hosting/process.ts';
import { recordOf } from '../records/club.ts';
import { randomMatch, rulesOf } from '../support/games.ts';
import { tempFolder } from '../support/stores.ts';

const MB = 2 ** 20;
const MATCH = randomMatch(rulesOf('dutch', { target: 0 }), 2, 4);
const SAMPLE = new URL('../hosting/samples/format-1.backup', import.meta.url);
const HEADER = readFileSync(SAMPLE, 'utf8').split('\n')[0];

/** Each command's exit status for unusable input, and a valid input with the hands replaced. */
const COMMANDS: Record<string, [number, (hands: string) => string]> = {
  referee: [1, (hands) => `{"rules":"dutch","starter":0,"hands":${hands}}`],
  verify: [
    2,
    (hands) => makeRecord(recordOf(MATCH)).replace('"hands":', `"hands":${hands},"replaced":`),
  ],
  restore: [1, (hands) => `${HEADER}\n{"partition":0,"change":${hands}}`],
};

const nested = (depth: number) => '['.repeat(depth) + ']'.repeat(depth);
const listOf = (length: number, item: string) => `[${Array(length).fill(item)}]`;

async function refusalOf(command: string, content: string, size?: number) {
  const folder = tempFolder();
  writeFileSync(join(folder, 'input'), content);
  if (size) truncateSync(join(folder, 'input'), size);
  const node = [process.execPath, '--max-old-space-size=512', BUILT];
  const { status, stdout, stderr } = await startProcess([...node, command, 'input'], folder).ended;
  expect(stdout + stderr).toMatch(/^.{1,1000}\n$/);
  expect(status).toBe(COMMANDS[command]![0]);
  return stdout + stderr;
}

describe.each(Object.entries(COMMANDS))('%s answers in one line', (command, [, withHands]) => {
  test.each<[string, () => string, RegExp]>([
    ['100,000 levels of nesting', () => nested(100_000), /nested more than 32 deep/],
    ['30 MB of nesting', () => nested(15 * MB), /nested|longer than/],
    ['200,000 bad tiles', () => `[${listOf(200_000, '7')}]`, /list of more than 5000/],
    ['6 MB of bad tiles', () => `[${listOf(1.5 * MB, '"x"')}]`, /list of more|longer than/],
    ['many lists of bad tiles', () => listOf(400, listOf(1000, '7')), /more than 300000 values/],
    [
      'as many bad tiles as the limits allow',
      () => listOf(MAX_VALUES / MAX_LIST_LENGTH - 1, listOf(MAX_LIST_LENGTH, '7')),
      /hands|damaged/,
    ],
    ['one huge tile', () => `[["${'x'.repeat(MB / 2)}"]]`, /hands|damaged/],
  ])('%s', async (_, hands, cause) => {
    expect(await refusalOf(command, withHands(hands()))).toMatch(cause);
  });

  test('a line of 600 MB', async () => {
    expect(await refusalOf(command, '[', 600 * MB)).toMatch(/larger than 32 MB|longer than 8 MB/);
  });
});

test.each([nested(100_000), '{"toString":0,"valueOf":0}'])('a `round` %#', async (round) => {
  const line = JSON.stringify({ rules: 'dutch', ...MATCH.log[0], round: 0 });
  expect(await refusalOf('referee', line.replace('"round":0', `"round":${round}`))).toMatch(
    /nested|round/,
  );
});

test('a hundred rounds with the largest set are within the limits', () => {
  const match = randomMatch(rulesOf('draw', { set: 18, target: 0 }), 8, 1);
  const record = JSON.parse(makeRecord(recordOf(match)));
  const rounds = Array(2 * 100).fill(record.rounds[0]);
  expect(exceededLimit(JSON.stringify({ ...record, rounds }))).toBeUndefined();
});
