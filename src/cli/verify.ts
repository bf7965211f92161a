import { parseArgs } from 'node:util';
import { exceededLimit } from '../base/json-limits.ts';
import { ok, type Result, refuse } from '../base/result.ts';
import { type Verified, verifyRecord } from '../records/model/index.ts';
import { parseRecord } from '../table/model/index.ts';
import { UnreadableText } from './problem.ts';
import { isMisread, readText } from './read-text.ts';

/** Half of the hash still rules out a second secret made to match. */
const MIN_HASH_DIGITS = 32;
/** Errors quote the record, which may be of any length. */
const MAX_ERROR_CHARS = 1000;

const USAGE = 'Usage: domino verify FILE [--hash HASH]';

const HELP = `${USAGE}

Checks a match record downloaded from Replay: the secret against its hash, every
deal and lead against the secret, and every move and score against the rules.

  FILE         the record, or - for standard input
  --hash HASH  the hash that the lobby showed before the deal

Exit status: 0 if all is consistent, 1 if not, 2 if there is no record to check.
`;

const EXIT = { consistent: 0, inconsistent: 1, unusable: 2 } as const;

interface Request {
  readonly path: string;
  readonly hash: string | undefined;
}

function parseRequest(args: string[]): Result<Request | 'help', string> {
  const options = { hash: { type: 'string' }, help: { type: 'boolean', short: 'h' } } as const;
  try {
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    if (values.help) return ok('help');
    const [path, ...others] = positionals;
    if (path === undefined || others.length > 0) return refuse('Give one record file.');
    // As copied out of a message: in backticks, in groups, or cut short with an ellipsis.
    const hash = values.hash?.toLowerCase().replace(/[\s`'".…-]/g, '');
    if (hash !== undefined && !new RegExp(`^[0-9a-f]{${MIN_HASH_DIGITS},64}$`).test(hash)) {
      return refuse(
        `--hash takes the 64 hexadecimal digits, or at least the first ${MIN_HASH_DIGITS}.`,
      );
    }
    return ok({ path, hash });
  } catch (error) {
    return refuse((error as Error).message);
  }
}

const numbered = (noun: string, numbers: readonly number[]): string =>
  `${noun}${numbers.length > 1 ? 's' : ''} ${numbers.join(' and ')}`;

const resignations = ({ resigned = [] }: Verified): string =>
  resigned.length > 0 ? `${numbered('Seat', resigned)} resigned, the record says. ` : '';

function outcome({ winners, wonByResignation = [] }: Verified): string {
  if (wonByResignation.length > 0)
    return `${numbered('Side', wonByResignation)} won by resignation.`;
  if (winners === null) return 'The match stopped before its end.';
  if (winners.length === 0) return 'It was a tie.';
  return `${numbered('Side', winners)} won.`;
}

const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? '' : 's'}`;

function report(verified: Verified, hashGiven: boolean): string {
  const { hash, cut, seats, rounds, moves, scores } = verified;
  return [
    `Consistent: ${seats} seats, ${counted(rounds, 'round')}, ${counted(moves, 'move')}, ${cut ? `cut ${JSON.stringify(cut)}` : 'no cut'}.`,
    `Scores by side, from side 0: ${scores.join(', ')}. ${resignations(verified)}${outcome(verified)}`,
    `Hash: ${hash}`,
    hashGiven
      ? 'It matches the hash that you gave.'
      : 'This shows a fair deal only if the lobby showed the same hash: compare them, or use --hash.',
  ].join('\n');
}

/** Records come from other people, so what they say must not be able to steer the terminal. */
function print(stream: NodeJS.WriteStream, text: string): void {
  stream.write(`${text.replace(/(?!\n)\p{Cc}/gu, '\uFFFD')}\n`);
}

function fail(status: number, message: string): number {
  print(process.stderr, message.slice(0, MAX_ERROR_CHARS).replaceAll('\n', ' '));
  return status;
}

async function check({ path, hash }: Request): Promise<number> {
  const text = await readText(path);
  const limit = exceededLimit(text);
  const record = limit ? refuse(limit) : parseRecord(text);
  const name = path === '-' ? 'Standard input' : path;
  if (!record.ok) return fail(EXIT.unusable, `${name} is not a match record: ${record.refusal}.`);
  const verified = verifyRecord(record.value, hash);
  // The cut decides every deal, so a misread one would make a fair match look rigged.
  if (!verified.ok && isMisread(record.value.cut))
    return fail(EXIT.unusable, `${name} has a cut that is not in UTF-8: download it again.`);
  if (!verified.ok) return fail(EXIT.inconsistent, `Inconsistent: ${verified.refusal}.`);
  print(process.stdout, report(verified.value, hash !== undefined));
  return EXIT.consistent;
}

/** `domino verify`. Resolves to the exit status. */
export async function verify(args: string[]): Promise<number> {
  const request = parseRequest(args);
  if (!request.ok) return fail(EXIT.unusable, `${request.refusal} ${USAGE}`);
  if (request.value === 'help') {
    process.stdout.write(HELP);
    return 0;
  }
  try {
    return await check(request.value);
  } catch (error) {
    if (error instanceof UnreadableText) return fail(EXIT.unusable, error.message);
    throw error;
  }
}
