import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { FontFace, fonts } from 'canvas';
import { create } from 'fontkit';

/** In order of preference. Nunito has Latin and Cyrillic; DejaVu adds Greek, Arabic, Hebrew and more. */
const FILES = [
  '@expo-google-fonts/nunito/800ExtraBold/Nunito_800ExtraBold.ttf',
  'dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf',
  '@expo-google-fonts/noto-sans-devanagari/700Bold/NotoSansDevanagari_700Bold.ttf',
  '@expo-google-fonts/noto-sans-thai/700Bold/NotoSansThai_700Bold.ttf',
];

// Names of our own, so that no font of the machine's is ever taken for one of these.
const familyOf = (index: number): string => `Dominoes${index}`;
const FAMILIES = FILES.map((_, index) => familyOf(index)).join(', ');

export const fontOf = (size: number): string => `${size}px ${FAMILIES}`;

/** For each face, the characters that it has. */
const coverage: ReadonlySet<number>[] = [];

async function load(): Promise<void> {
  const { resolve } = createRequire(import.meta.url);
  const files = await Promise.all(FILES.map((file) => readFile(resolve(file))));
  for (const [index, data] of files.entries()) {
    const font = create(data);
    if (!('characterSet' in font)) throw new Error(`${FILES[index]} is not a single font`);
    coverage.push(new Set(font.characterSet.filter((point) => font.hasGlyphForCodePoint(point))));
    fonts.add(new FontFace(familyOf(index), data));
  }
}

let loading: Promise<void> | undefined;

/** Fonts belong to the process, so they load once. */
export function loadFonts(): Promise<void> {
  loading ??= load();
  return loading;
}

/** A letter and its accents must come from one face. */
export const canDraw = (grapheme: string): boolean =>
  coverage.some((face) =>
    [...grapheme].every((character) => face.has(character.codePointAt(0) ?? 0)),
  );
