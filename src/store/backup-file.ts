import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { z } from 'zod';
import { type Change, isStorable } from './database.ts';
import { FORMAT, newerFormat } from './format.ts';
import { parseJson } from './json.ts';
import { PARTITIONS } from './partition.ts';

// A backup is JSON lines: a header, the changes that rebuild the store, and a trailer.

export interface Line {
  partition: number;
  change: Change;
}

/** Why a file cannot be restored. It is thrown only to end the reading. */
export class UnfitFile extends Error {
  readonly reason: 'damaged' | 'newer-format';

  constructor(reason: UnfitFile['reason'], message: string) {
    super(message);
    this.reason = reason;
  }
}

const PRODUCT = 'discord-dominoes';
const CHUNK_CHARS = 65_536;

const headerSchema = z.object({ backup: z.literal(PRODUCT), format: z.int().positive() });
const trailerSchema = z.object({ count: z.int(), sha256: z.string() });
const lineSchema = z.object({
  partition: z.int().min(0).lt(PARTITIONS),
  change: z
    .discriminatedUnion('kind', [
      z.object({ kind: z.literal('put'), key: z.string(), value: z.string() }),
      z.object({ kind: z.literal('delete'), key: z.string() }),
      z.object({
        kind: z.literal('rank'),
        index: z.string(),
        member: z.string(),
        score: z.number(),
      }),
      z.object({ kind: z.literal('unrank'), index: z.string(), member: z.string() }),
      z.object({ kind: z.literal('drop'), index: z.string() }),
    ])
    .refine(isStorable),
});

/** The text of a backup, in chunks. */
export async function* makeBackup(lines: AsyncIterable<Line>): AsyncIterable<string> {
  const hash = createHash('sha256');
  let chunk = makeLine({ backup: PRODUCT, format: FORMAT });
  let count = 0;
  for await (const line of lines) {
    chunk += makeLine(line);
    count++;
    if (chunk.length < CHUNK_CHARS) continue;
    hash.update(chunk);
    yield chunk;
    chunk = '';
  }
  yield chunk + makeLine({ count, sha256: hash.update(chunk).digest('hex') });
}

/** A backup's lines. They can be trusted only once it has ended without throwing `UnfitFile`. */
export async function* readBackup(file: string): AsyncIterable<Line> {
  const damaged = (detail: string): UnfitFile =>
    new UnfitFile('damaged', `${file} ${detail}: use another copy, or make a new backup.`);
  const hash = createHash('sha256');
  let stage: 'header' | 'changes' | 'ended' = 'header';
  let count = 0;
  let number = 0;
  for await (const raw of textLines(file)) {
    number++;
    // This also takes off a byte order mark.
    const text = raw.trim();
    if (text === '') continue;
    if (stage === 'ended') throw damaged(`goes on after its end, at line ${number}`);
    const json = parseJson(text);
    const line = lineSchema.safeParse(json).data;
    if (stage === 'header') {
      const format = headerSchema.safeParse(json).data?.format;
      if (format === undefined) throw damaged('is not a backup of this bot');
      if (format > FORMAT) throw new UnfitFile('newer-format', newerFormat(file, format));
      stage = 'changes';
    } else if (line) {
      count++;
      yield line;
    } else {
      const trailer = trailerSchema.safeParse(json).data;
      if (!trailer) throw damaged(`is damaged at line ${number}`);
      if (trailer.count !== count || trailer.sha256 !== hash.copy().digest('hex')) {
        throw damaged('does not match its checksum');
      }
      stage = 'ended';
    }
    hash.update(`${text}\n`);
  }
  if (stage !== 'ended') throw damaged(stage === 'header' ? 'is empty' : 'is cut short');
}

/** JSON leaves two line separators bare, at which editors and newer Nodes would break the line. */
function makeLine(value: object): string {
  const json = JSON.stringify(value);
  return `${json.replaceAll('\u2028', '\\u2028').replaceAll('\u2029', '\\u2029')}\n`;
}

async function* textLines(file: string): AsyncIterable<string> {
  // Windows PowerShell writes UTF-16 when its output is sent to a file.
  const start = Buffer.concat(await createReadStream(file, { end: 1 }).toArray());
  const input = createReadStream(file, start.toString('hex') === 'fffe' ? 'utf16le' : 'utf8');
  try {
    yield* createInterface({ input, crlfDelay: Infinity });
  } finally {
    input.destroy();
  }
}
