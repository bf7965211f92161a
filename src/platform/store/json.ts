/** Undefined for text that is not JSON. The parser's error quotes the text, and so hidden tiles. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
