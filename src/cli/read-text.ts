import { createReadStream } from 'node:fs';
import { decodeBuffer } from 'encoding-sniffer';
import { UnreadableText } from './problem.ts';

/** The longest match's record is a small fraction of this. */
export const MAX_TEXT_BYTES = 32 * 2 ** 20;

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

async function readBytes(source: AsyncIterable<Buffer>): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of source) {
    size += chunk.length;
    if (size > MAX_TEXT_BYTES) throw new Error(`it is larger than ${MAX_TEXT_BYTES / 2 ** 20} MB`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/**
 * The text of a file, or of standard input for no path or `-`. It is UTF-8, unless a byte order
 * mark says otherwise. Lines end in `\n`. Rejects with `UnreadableText`.
 */
export async function readText(path: string | undefined): Promise<string> {
  const piped = path === undefined || path === '-';
  try {
    const bytes = await readBytes(piped ? process.stdin : createReadStream(path));
    const text = decodeBuffer(bytes, { transportLayerEncodingLabel: 'utf-8' });
    if (text.includes('\0')) throw new Error('it is not text in UTF-8 or UTF-16');
    return text.replace(/\r\n?/g, '\n');
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    const name = piped ? 'standard input' : path;
    throw new UnreadableText(`Cannot read ${name}: ${CAUSES[code] ?? message}.`);
  }
}

/** Whether `readText` met bytes here that are not UTF-8, as an accent saved in Windows' ANSI is. */
export const isMisread = (text: string): boolean => text.includes('\uFFFD');
