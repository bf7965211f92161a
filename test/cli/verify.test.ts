import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { afterEach, expect, test, vi } from 'vitest';
import { MAX_TEXT_BYTES } from '../../src/cli/read-text.ts';
import { verify } from '../../src/cli/verify.ts';
import { hashOf } from '../../src/engine/deal/shuffle.ts';
import { startMatch } from '../../src/engine/match.ts';
import { makeRecord } from '../../src/table/model/record-file.ts';
import { recordOf } from '../records/club.ts';
import { randomMatch, rulesOf, seedOf } from '../support/games.ts';
import { tempFolder } from '../support/stores.ts';

const MATCH = randomMatch(rulesOf('block', { target: 50 }), 2, 1);
const RECORD = makeRecord(recordOf(MATCH));
const HASH = hashOf(MATCH.seed.secret);

afterEach(() => vi.restoreAllMocks());

function saved(content: string | Buffer) {
  const path = join(tempFolder(), 'match.json');
  writeFileSync(path, content);
  return path;
}

async function run(...args: string[]) {
  const said = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const) {
    vi.spyOn(process[stream], 'write').mockImplementation((text) => {
      said[stream] += text;
      return true;
    });
  }
  return { status: await verify(args), ...said };
}

test('reports a sound record, and asks for the hash to be compared', async () => {
  const { status, stdout, stderr } = await run(saved(RECORD));
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toContain(`Consistent: 2 seats, ${MATCH.log.length} rounds`);
  expect(stdout).toContain(MATCH.round.scores.join(', '));
  expect(stdout).toContain(`Hash: ${HASH}\nThis shows a fair deal only if`);
});

test('says who resigned, and who won by it', async () => {
  const begun = JSON.parse(makeRecord(recordOf(startMatch(MATCH.rules, MATCH.seed))));
  const resigned = { resigned: [1], wonByResignation: [0] };
  expect((await run(saved(JSON.stringify({ ...begun, ...resigned })))).stdout).toContain(
    'Seat 1 resigned, the record says. Side 0 won by resignation.',
  );
  const playedOut = await run(saved(JSON.stringify({ ...JSON.parse(RECORD), ...resigned })));
  expect(playedOut.stderr).toContain('won by resignation, but was played to its end');
});

test.each([
  HASH,
  `\`${HASH.toUpperCase()}\``,
  HASH.replace(/.{8}/g, '$& '),
  `${HASH.slice(0, 32)}…`,
])('takes the hash as %s', async (hash) => {
  const { status, stdout } = await run(saved(RECORD), '--hash', hash);
  expect([status, stdout]).toEqual([0, expect.stringContaining('matches the hash')]);
});

test('fails with status 1 on another hash, or a record that was changed', async () => {
  expect(await run(saved(RECORD), `--hash=${'0'.repeat(64)}`)).toEqual({
    status: 1,
    stdout: '',
    stderr: `Inconsistent: the secret's hash is ${HASH}, but the lobby showed ${'0'.repeat(64)}.\n`,
  });
  const changed = await run(saved(RECORD.replace('"moves": [', '"moves": ["\\u001b[2J\\nfine", ')));
  expect(changed.status).toBe(1);
  expect(changed.stderr).toMatch(
    /^Inconsistent: round 1: move 1 \(\uFFFD\[2J fine\) is not a move/,
  );
});

const ACCENTED = makeRecord(recordOf(startMatch(MATCH.rules, { ...seedOf(1, 2), cut: 'café' })));

test.each(
  Object.entries({
    'with a byte order mark and CRLF': `\uFEFF${ACCENTED.replaceAll('\n', '\r\n')}`,
    'as UTF-16': Buffer.from(`\uFEFF${ACCENTED}`, 'utf16le'),
    'as big-endian UTF-16': Buffer.from(`\uFEFF${ACCENTED}`, 'utf16le').swap16(),
    'on one line with its keys reversed': JSON.stringify(JSON.parse(ACCENTED), (_, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value,
    ),
  }),
)('reads a record saved %s', async (_, content) => {
  expect((await run(saved(content))).stdout).toContain('cut "café"');
});

test('reads standard input', async () => {
  const piped = Readable.from([Buffer.from(RECORD)]) as typeof process.stdin;
  vi.spyOn(process, 'stdin', 'get').mockReturnValue(piped);
  expect((await run('-')).status).toBe(0);
});

function huge() {
  const path = saved('');
  truncateSync(path, MAX_TEXT_BYTES + 1);
  return path;
}

test.each<[string, () => string[]]>([
  ['Give one record file', () => []],
  ["Unknown option '--hsah'", () => [saved(RECORD), '--hsah', HASH]],
  ['--hash takes the 64', () => [saved(RECORD), '--hash', '']],
  ['there is no such file', () => [join(tempFolder(), 'none.json')]],
  ['it is a folder', () => [tempFolder()]],
  ['it is larger than 32 MB', () => [huge()]],
  ['it is not text', () => [saved(Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\r', 'latin1'))]],
  ['it is not text in UTF-8', () => [saved(Buffer.from(RECORD, 'utf16le'))]],
  ['a cut that is not in UTF-8', () => [saved(Buffer.from(ACCENTED, 'latin1'))]],
  ['it is empty', () => [saved('\n')]],
  ['it is not JSON', () => [saved(RECORD.slice(0, 500))]],
  ['it lacks a "version"', () => [saved('[]')]],
])('says in one line, with status 2: %s', async (cause, args) => {
  const { status, stdout, stderr } = await run(...args());
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr.split('\n')).toEqual([expect.stringContaining(cause), '']);
});

test('explains itself', async () => {
  expect(await run('--help')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('--hash'),
  });
});
