import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { DecodeStream } from 'encoding-sniffer';
import split from 'split2';
import { z } from 'zod';
import { exceededLimit } from '../../base/json-limits.ts';
import { PARTITIONS } from '../../base/scope.ts';
import { type Change, isStorable } from './database.ts';
import { parseJson } from './json-document.ts';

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
/** Several times the largest document, which is the log of the longest match. */
const MAX_LINE_CHARS = 8 * 2 ** 20;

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
export async function* makeBackup(
  lines: AsyncIterable<Line>,
  format: number,
): AsyncIterable<string> {
  const hash = createHash('sha256');
  let chunk = makeLine({ backup: PRODUCT, format });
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

const damaged = (file: string, detail: string): UnfitFile =>
  new UnfitFile('damaged', `${file} ${detail}: use another copy, or make a new backup.`);

/** A backup's lines. They can be trusted only once it has ended without throwing `UnfitFile`. */
export async function* readBackup(
  file: string,
  onFormat?: (format: number) => void,
): AsyncIterable<Line> {
  const hash = createHash('sha256');
  let stage: 'header' | 'changes' | 'ended' = 'header';
  let count = 0;
  let number = 0;
  for await (const raw of textLines(file)) {
    number++;
    const text = raw.trim();
    if (text === '') continue;
    if (stage === 'ended') throw damaged(file, `goes on after its end, at line ${number}`);
    const limit = exceededLimit(text);
    if (limit) throw damaged(file, `is damaged at line ${number} (${limit})`);
    const json = parseJson(text);
    const line = lineSchema.safeParse(json).data;
    if (stage === 'header') {
      const format = headerSchema.safeParse(json).data?.format;
      if (format === undefined) throw damaged(file, 'is not a backup of this bot');
      onFormat?.(format);
      stage = 'changes';
    } else if (line) {
      count++;
      yield line;
    } else {
      const trailer = trailerSchema.safeParse(json).data;
      if (!trailer) throw damaged(file, `is damaged at line ${number}`);
      if (trailer.count !== count || trailer.sha256 !== hash.copy().digest('hex')) {
        throw damaged(file, 'does not match its checksum');
      }
      stage = 'ended';
    }
    hash.update(`${text}\n`);
  }
  if (stage !== 'ended') throw damaged(file, stage === 'header' ? 'is empty' : 'is cut short');
}

/** JSON leaves two line separators bare, at which editors and newer Nodes would break the line. */
function makeLine(value: object): string {
  const json = JSON.stringify(value);
  return `${json.replaceAll('\u2028', '\\u2028').replaceAll('\u2029', '\\u2029')}\n`;
}

/** UTF-8, unless a byte order mark says otherwise: Windows PowerShell redirects output as UTF-16. */
async function* textLines(file: string): AsyncIterable<string> {
  const lines = split(/\r\n?|\n/, String, { maxLength: MAX_LINE_CHARS });
  const decoder = new DecodeStream({ transportLayerEncodingLabel: 'utf-8' });
  // The last stream is destroyed with any error, which its reader then receives.
  pipeline(createReadStream(file, { highWaterMark: 2 ** 20 }), decoder, lines, () => {});
  try {
    yield* lines;
  } catch (error) {
    if ((error as Error).message !== 'maximum buffer reached') throw error;
    throw damaged(file, `has a line longer than ${MAX_LINE_CHARS / 2 ** 20} MB`);
  }
}
