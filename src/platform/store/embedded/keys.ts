import type { Entry } from '../database.ts';

/** Keys are bytes, so that the embedded store orders entries exactly as Redis does. */
export interface Span {
  start: Buffer;
  end: Buffer;
}

const SCORE_BYTES = 8;
const SIGN = 1n << 63n;
const ALL_BITS = (1n << 64n) - 1n;

/** A byte that follows all text, since UTF-8 never uses it. */
const LAST = Buffer.of(0xff);

export const documentKey = (partition: number, key: string): Buffer =>
  Buffer.concat([Buffer.of(partition), Buffer.from(key)]);

export const parseDocumentKey = (key: Buffer): string => key.toString('utf8', 1);

export const memberKey = (partition: number, index: string, member: string): Buffer =>
  documentKey(partition, `${index}\0${member}`);

export function parseMemberKey(key: Buffer): { index: string; member: string } {
  const gap = key.indexOf(0, 1);
  return { index: key.toString('utf8', 1, gap), member: key.toString('utf8', gap + 1) };
}

/** An entry of an index, as a key that sorts by score and then by member. */
export const makeSortKey = (partition: number, index: string, { member, score }: Entry): Buffer =>
  Buffer.concat([memberKey(partition, index, ''), scoreBytes(score), Buffer.from(member)]);

export function parseSortKey(key: Buffer): Entry {
  const at = key.indexOf(0, 1) + 1;
  const bits = key.readBigUInt64BE(at);
  const bytes = Buffer.alloc(SCORE_BYTES);
  bytes.writeBigUInt64BE(bits ^ (bits & SIGN ? SIGN : ALL_BITS));
  return { member: key.toString('utf8', at + SCORE_BYTES), score: bytes.readDoubleBE() };
}

/** What comes before all the sort keys of this sort key's index. */
export const indexStartOf = (key: Buffer): Buffer => key.subarray(0, key.indexOf(0, 1) + 1);

/** The document keys, or member keys, that start with this text. */
export function prefixSpan(partition: number, prefix: string): Span {
  const start = documentKey(partition, prefix);
  return { start, end: Buffer.concat([start, LAST]) };
}

/** The sort keys of an index, up to and including a score. */
export function sortKeySpan(partition: number, index: string, max = Infinity): Span {
  return {
    start: memberKey(partition, index, ''),
    end: Buffer.concat([makeSortKey(partition, index, { member: '', score: max }), LAST]),
  };
}

/** Doubles sort as bytes once positives have the sign flipped, and negatives every bit. */
function scoreBytes(score: number): Buffer {
  const bytes = Buffer.alloc(SCORE_BYTES);
  bytes.writeDoubleBE(score === 0 ? 0 : score);
  bytes.writeBigUInt64BE(bytes.readBigUInt64BE() ^ (score < 0 ? ALL_BITS : SIGN));
  return bytes;
}
