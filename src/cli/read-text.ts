import { createReadStream } from 'node:fs';

/** The longest match's record is a small fraction of this. */
export const MAX_TEXT_BYTES = 32 * 2 ** 20;

/** Input that cannot be read as text. The message is one line that names the file and the cause. */
export class UnreadableText extends Error {
  override readonly name = 'UnreadableText';
}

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

/** Without a byte order mark, UTF-16 shows in the zero half of a first character that is ASCII. */
function encodingOf([first, second]: Buffer): string {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return 'utf-8';
}

function decode(bytes: Buffer): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    // What older Windows editors save as "ANSI".
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/**
 * The text of a file, or of standard input for no path or `-`, however an editor or a shell saved
 * it. Lines end in `\n`. Rejects with `UnreadableText`.
 */
export async function readText(path: string | undefined): Promise<string> {
  const piped = path === undefined || path === '-';
  try {
    const text = decode(await readBytes(piped ? process.stdin : createReadStream(path)));
    if (text.includes('\0')) throw new Error('it is not text in UTF-8 or UTF-16');
    return text.replace(/\r\n?/g, '\n');
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    const name = piped ? 'standard input' : path;
    throw new UnreadableText(`Cannot read ${name}: ${CAUSES[code] ?? message}.`);
  }
}
