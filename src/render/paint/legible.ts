import type { Names } from '../scene.ts';
import { canDraw } from './fonts.ts';

// Removes what the loaded fonts lack, which would be drawn as a box or in an arbitrary system font.

/** Far more than fits anywhere in a picture. */
const MAX_LENGTH = 200;
/** Discord's limit on a name, applied again because normalising turns one character into up to 18. */
const MAX_NAME = 32;
/** Direction overrides, controls and fillers. Persian and Indic spelling need the two joiners. */
const INVISIBLE =
  /(?!\p{Join_Control})[\p{Cc}\p{Cf}\p{Co}\p{Cs}\p{Default_Ignorable_Code_Point}\u2800]/gu;
const EMOJI =
  /(?![★♥♠♦♣])\p{Extended_Pictographic}|\p{Regional_Indicator}|\p{Emoji_Modifier}|\u20e3/gu;
/** Accents stacked for effect. Normalising has already composed those that spelling needs. */
const STACKED_MARKS = /[\u0300-\u036f\u0483-\u0489]{2,}|(?<=\p{M}{3})\p{M}+/gu;
const LETTER = /[\p{L}\p{N}]/u;

const segmenter = new Intl.Segmenter('en');
const graphemesOf = (text: string): string[] =>
  Array.from(segmenter.segment(text), ({ segment }) => segment);

const cleanGraphemes = (text: string): string[] =>
  graphemesOf(
    text
      .slice(0, MAX_LENGTH)
      .normalize('NFKC')
      .replace(/\s/g, ' ')
      .replace(EMOJI, '')
      .replace(INVISIBLE, '')
      .replace(STACKED_MARKS, ''),
  );

const joinDrawable = (graphemes: readonly string[]): string =>
  graphemes
    .filter(canDraw)
    .join('')
    .replace(/ +/g, ' ')
    .replace(/^[ \p{Join_Control}\p{M}]+|[ \p{Join_Control}]+$/gu, '');

/** Text without what cannot be drawn. */
export const legible = (text: string): string =>
  joinDrawable(cleanGraphemes(text).slice(0, MAX_LENGTH));

/** The ways to cut a text short, by how many of its `length` graphemes are kept. */
export function cutsOf(text: string): { length: number; keeping(count: number): string } {
  // A number at the end may be all that tells two names apart.
  const [number = ''] = /(?<=\D)\d{1,2}$/.exec(text) ?? [];
  const graphemes = graphemesOf(text.slice(0, text.length - number.length));
  return {
    length: graphemes.length,
    keeping: (count) =>
      count > 0 ? `${graphemes.slice(0, count).join('').trimEnd()}…${number}` : '…',
  };
}

function shortened(name: string): string {
  if (name.length <= MAX_NAME) return name;
  const cuts = cutsOf(name);
  return cuts.length > MAX_NAME ? cuts.keeping(MAX_NAME - 1) : name;
}

/** The first name that loses no letter and keeps at least one. Emoji and ornaments may go. */
export function nameOf(names: Names): string {
  for (const name of names) {
    const graphemes = cleanGraphemes(name);
    const letters = graphemes.filter((grapheme) => LETTER.test(grapheme));
    if (letters.length > 0 && letters.every(canDraw)) return shortened(joinDrawable(graphemes));
  }
  return shortened(legible(names.at(-1) ?? ''));
}
