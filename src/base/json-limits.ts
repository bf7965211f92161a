// Parsing and validating JSON take memory and stack in proportion to its depth and its number of
// values. These limits are several times what the longest match needs.

const MAX_DEPTH = 32;
export const MAX_LIST_LENGTH = 5000;
export const MAX_VALUES = 300_000;

/** Says which limit a JSON text exceeds, if any, without parsing it. */
export function exceededLimit(json: string): string | undefined {
  /** For each open list or object, its entries so far. */
  const lengths: number[] = [];
  let values = 0;
  let inString = false;
  for (let at = 0; at < json.length; at++) {
    const character = json[at];
    if (character === '"') inString = !inString;
    else if (inString) at += character === '\\' ? 1 : 0;
    else if (character === ']' || character === '}') lengths.pop();
    else if (character === '[' || character === '{' || character === ',') {
      const length = character === ',' ? (lengths.pop() ?? 0) + 1 : 1;
      if (lengths.push(length) > MAX_DEPTH) return `it is nested more than ${MAX_DEPTH} deep`;
      if (length > MAX_LIST_LENGTH) return `it has a list of more than ${MAX_LIST_LENGTH} entries`;
      if (++values > MAX_VALUES) return `it has more than ${MAX_VALUES} values`;
    }
  }
  return undefined;
}

/** Options for zod, whose stack overflows when it collects an issue for each of many bad entries. */
export const FIRST_ISSUE_ONLY = { abortEarly: true, reportInput: false } as const;
