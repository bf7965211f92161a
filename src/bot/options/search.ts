/** As many choices as an autocomplete can offer. */
export const MAX_CHOICES = 25;

/** In lower case, without accents. */
export const folded = (text: string): string =>
  text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/** A test for `folded` texts that have every word that was typed, in any order. */
export function withFoldedWords(typed: string): (text: string) => boolean {
  const wanted = [...new Set(folded(typed).split(/[\s,@]+/))];
  return (text) => wanted.every((word) => text.includes(word));
}

/** The same for any texts, ignoring case and accents. */
export function withTypedWords(typed: string): (text: string) => boolean {
  const hasWords = withFoldedWords(typed);
  return (text) => hasWords(folded(text));
}
