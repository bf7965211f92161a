import { constants, crc32, deflateRawSync } from 'node:zlib';
import type { Canvas } from 'canvas';
import { sum } from '../../base/list.ts';
import { WIDTH } from '../layout/frame.ts';

// Compressing is most of a picture's cost, and every hand's picture has the table's felt in it. An
// encoder that takes whole images would compress the felt once for each player, so the PNG is put
// together here from strips that are compressed once.

/** Rows of a picture, compressed so that other strips can follow them in one zlib stream. */
export interface Strip {
  readonly height: number;
  /** Deflate blocks that end on a whole byte, with no final block. */
  readonly blocks: Buffer;
  /** The Adler-32 checksum of the rows. */
  readonly checksum: number;
}

/** Flat colours compress well as they are. */
const NO_FILTER = 0;
/** A filter type, then red, green and blue for each pixel. */
const ROW_BYTES = 1 + 3 * WIDTH;
/** The next level takes three times as long, to save a tenth of the file. */
const COMPRESSION = { level: 3, finishFlush: constants.Z_SYNC_FLUSH };

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
/** 8 bits for each of red, green and blue; the standard compression and filters; not interlaced. */
const FORMAT = Buffer.of(8, 2, 0, 0, 0);
const ZLIB_HEADER = Buffer.from('785e', 'hex');
const FINAL_BLOCK = Buffer.from('0300', 'hex');
const ADLER_MODULUS = 65_521;

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

/** Reused, and grown as needed. */
let scratch = new DataView(new ArrayBuffer(0));

/** Lays a canvas's pixels out as PNG rows, and sums them in the same pass: Node has no Adler-32. */
function rowsOf(pixels: Int32Array, height: number): { rows: Buffer; checksum: number } {
  const length = height * ROW_BYTES;
  if (scratch.byteLength <= length) scratch = new DataView(new ArrayBuffer(length + 1));
  const view = scratch;
  let low = 1;
  let high = 0;
  for (let from = 0, to = 0; from < pixels.length; ) {
    view.setUint8(to++, NO_FILTER);
    high += low;
    for (const rowEnd = from + WIDTH; from < rowEnd; ) {
      // Colours are flat, so most pixels are part of a long run.
      const start = from;
      const pixel = pixels[from] as number;
      for (; from < rowEnd && pixels[from] === pixel; from++, to += 3)
        view.setInt32(to, pixel << 8);
      const count = from - start;
      const red = (pixel >> 16) & 255;
      const green = (pixel >> 8) & 255;
      const total = red + green + (pixel & 255);
      high +=
        count * (3 * low + total + 2 * red + green) + 3 * total * ((count * (count - 1)) >> 1);
      low += count * total;
    }
    low %= ADLER_MODULUS;
    high %= ADLER_MODULUS;
  }
  return { rows: Buffer.from(view.buffer, 0, length), checksum: high * 0x10000 + low };
}

const { port1: closedPort } = new MessageChannel();
closedPort.close();

/** A copy of a canvas's pixels. Each reads 0xAARRGGBB. */
export function pixelsOf(canvas: Canvas): Int32Array {
  const raw = canvas.toBuffer('raw');
  return new Int32Array(raw.buffer, raw.byteOffset, raw.length / 4);
}

export function stripOf(canvas: Canvas): Strip {
  const pixels = pixelsOf(canvas);
  const { rows, checksum } = rowsOf(pixels, canvas.height);
  // Transferring the copy to a closed port frees it now. Left to the garbage collector, these
  // megabytes cause so many full collections that a picture costs half as much again.
  closedPort.postMessage(null, [pixels.buffer as ArrayBuffer]);
  return { height: canvas.height, blocks: deflateRawSync(rows, COMPRESSION), checksum };
}

/** The checksum of the rows so far and a strip after them, as zlib's `adler32_combine` finds it. */
function checksumWith(before: number, { checksum, height }: Strip): number {
  const lowBefore = (before & 0xffff) + ADLER_MODULUS - 1;
  const low = (lowBefore + (checksum & 0xffff)) % ADLER_MODULUS;
  const high =
    ((before >>> 16) + (checksum >>> 16) + height * ROW_BYTES * lowBefore) % ADLER_MODULUS;
  return high * 0x10000 + low;
}

function chunk(type: string, ...data: Buffer[]): Buffer[] {
  const parts = [Buffer.from(type), ...data];
  const crc = parts.reduce((soFar, part) => crc32(part, soFar), 0);
  return [uint32(sum(data.map(({ length }) => length))), ...parts, uint32(crc)];
}

/** A PNG file of strips, from the top down. */
export function pngOf(...strips: Strip[]): Buffer {
  const blocks = strips.map((strip) => strip.blocks);
  return Buffer.concat([
    SIGNATURE,
    ...chunk('IHDR', uint32(WIDTH), uint32(sum(strips.map(({ height }) => height))), FORMAT),
    ...chunk('IDAT', ZLIB_HEADER, ...blocks, FINAL_BLOCK, uint32(strips.reduce(checksumWith, 1))),
    ...chunk('IEND'),
  ]);
}
