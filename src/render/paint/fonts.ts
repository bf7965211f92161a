import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { FontFace, fonts } from 'canvas';
import { create, type Font } from 'fontkit';
import { at } from '../../base/list.ts';
import { mayAfford, TEXT_BUDGET } from './text-budget.ts';

// Chinese, Japanese and Korean fonts are too large to install for everyone. These are used if the
// machine has them, in this order. Of a collection, the first face is used.

const WINDOWS = join(process.env.WINDIR ?? 'C:\\Windows', 'Fonts');

const SYSTEM: Partial<Record<NodeJS.Platform, readonly string[]>> = {
  linux: [
    // Noto, as Debian, Fedora, Arch and Alpine install it.
    '/usr/share/fonts/opentype/noto/NotoSansCJK-Bold.ttc',
    '/usr/share/fonts/google-noto-sans-cjk-fonts/NotoSansCJK-Bold.ttc',
    '/usr/share/fonts/noto-cjk/NotoSansCJK-Bold.ttc',
    '/usr/share/fonts/noto/NotoSansCJK-Bold.ttc',
    '/usr/share/fonts/truetype/wqy/wqy-microhei.ttc',
  ],
  darwin: [
    '/System/Library/Fonts/Hiragino Sans GB.ttc',
    '/System/Library/Fonts/AppleSDGothicNeo.ttc',
    '/System/Library/Fonts/Supplemental/Arial Unicode.ttf',
  ],
  win32: ['msyhbd.ttc', 'YuGothB.ttc', 'malgunbd.ttf'].map((name) => join(WINDOWS, name)),
};

/** Paths, and files of packages that a host without system fonts may add. */
export const CJK_FILES: readonly string[] = [
  ...(SYSTEM[process.platform] ?? []),
  '@expo-google-fonts/noto-sans-sc/700Bold/NotoSansSC_700Bold.ttf',
  '@expo-google-fonts/noto-sans-jp/700Bold/NotoSansJP_700Bold.ttf',
  '@expo-google-fonts/noto-sans-kr/700Bold/NotoSansKR_700Bold.ttf',
];

/** By script extension, which includes the punctuation and the long vowel mark that they share. */
const CJK = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Hangul}\p{scx=Bopomofo}]/u;

/** In order of preference. Nunito has Latin and Cyrillic; DejaVu adds Greek, Arabic, Hebrew and more. */
const FILES = [
  '@expo-google-fonts/nunito/800ExtraBold/Nunito_800ExtraBold.ttf',
  'dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf',
  '@expo-google-fonts/noto-sans-devanagari/700Bold/NotoSansDevanagari_700Bold.ttf',
  '@expo-google-fonts/noto-sans-thai/700Bold/NotoSansThai_700Bold.ttf',
];

const { resolve } = createRequire(import.meta.url);

/** Asked for one character at a time: listing those of a CJK font takes 100 ms. */
const faces: Font[] = [];
let families = '';

export const fontOf = (size: number): string => `${size}px ${families}`;

function addFace(file: string): void {
  const data = readFileSync(resolve(file));
  const parsed = create(data);
  const font = 'fonts' in parsed ? at(parsed.fonts, 0) : parsed;
  // Throws for a damaged font, which is then not added.
  font.hasGlyphForCodePoint(0);
  // A name of our own, so that no system font is ever taken for this one.
  const family = `Dominoes${faces.length}`;
  fonts.add(new FontFace(family, data));
  faces.push(font);
  families += families ? `, ${family}` : family;
}

let loading: Promise<void> | undefined;

/** Fonts belong to the process, so they load once. */
export function loadFonts(): Promise<void> {
  loading ??= Promise.resolve().then(() => FILES.forEach(addFace));
  return loading;
}

/** A letter and its accents must come from one face. */
const isCovered = (grapheme: string): boolean =>
  faces.some((face) =>
    [...grapheme].every((character) => face.hasGlyphForCodePoint(character.codePointAt(0) ?? 0)),
  );

const untried = [...CJK_FILES];

/** A CJK font takes tens of megabytes, so one is loaded only when a name needs it. */
export function canDraw(grapheme: string): boolean {
  while (!isCovered(grapheme)) {
    const [file] = untried;
    if (!file || !CJK.test(grapheme) || !mayAfford(TEXT_BUDGET)) return false;
    untried.shift();
    try {
      addFace(file);
    } catch {
      // The machine lacks this font, or it cannot be read. `domino doctor` says if none is found.
    }
  }
  return true;
}
