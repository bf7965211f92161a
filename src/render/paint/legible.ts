import type { Names } from '../scene.ts';
import { canDraw } from './fonts.ts';

// Whatever our fonts lack would come out as a box, or in some font of the machine's.

/** Far more than fits anywhere in a picture. */
const LONGEST = 200;
/** Direction overrides, controls and fillers. Persian and Indic spelling need the two joiners. */
const UNSEEN =
  /(?!\p{Join_Control})[\p{Cc}\p{Cf}\p{Co}\p{Cs}\p{Default_Ignorable_Code_Point}\u2800]/gu;
const EMOJI =
  /(?![★♥♠♦♣])\p{Extended_Pictographic}|\p{Regional_Indicator}|\p{Emoji_Modifier}|\u20e3/gu;
/** Accents heaped up for effect. Those that spelling needs are composed by then, or stand alone. */
const HEAPED = /[\u0300-\u036f\u0483-\u0489]{2,}|(?<=\p{M}{3})\p{M}+/gu;
const LETTER = /[\p{L}\p{N}]/u;

const segmenter = new Intl.Segmenter('en');
export const graphemesOf = (text: string): string[] =>
  Array.from(segmenter.segment(text), ({ segment }) => segment);

const tidy = (text: string): string[] =>
  graphemesOf(
    text
      .slice(0, LONGEST)
      .normalize('NFKC')
      .replace(/\s/g, ' ')
      .replace(EMOJI, '')
      .replace(UNSEEN, '')
      .replace(HEAPED, ''),
  );

const drawn = (graphemes: readonly string[]): string =>
  graphemes
    .filter(canDraw)
    .join('')
    .replace(/ +/g, ' ')
    .replace(/^[ \p{Join_Control}\p{M}]+|[ \p{Join_Control}]+$/gu, '');

/** Text without what cannot be drawn. */
export const legible = (text: string): string => drawn(tidy(text));

/** The first name that loses no letter and keeps at least one. Emoji and ornaments may go. */
export function nameOf(names: Names): string {
  for (const name of names) {
    const graphemes = tidy(name);
    const letters = graphemes.filter((grapheme) => LETTER.test(grapheme));
    if (letters.length > 0 && letters.every(canDraw)) return drawn(graphemes);
  }
  return legible(names.at(-1) ?? '');
}
