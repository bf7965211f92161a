import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { scribe } from '../support/scribe.ts';

const SOURCE = fileURLToPath(new URL('../../src/', import.meta.url));

const cardKinds = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
  .filter((file) => /\bpictures\b.*\.ts$/.test(file))
  .flatMap((file) => [...readFileSync(SOURCE + file, 'utf8').matchAll(/cardOf\('([\w-]+)'/g)])
  .map(([, kind]) => kind!);

/** The painter's own kinds and every declared card, except `rivals`, which is a part of `stats`. */
export const PICTURE_KINDS = [...Object.keys(scribe), ...cardKinds]
  .filter((kind) => kind !== 'card' && kind !== 'rivals')
  .sort();
