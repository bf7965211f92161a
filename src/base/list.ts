/** The item at an index that the caller knows to exist, such as a seat's hand. */
export function at<T>(items: readonly T[], index: number): T {
  const item = items.at(index);
  if (item === undefined) throw new RangeError(`No item ${index} among ${items.length}`);
  return item;
}

export const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

export const chunks = <T>(items: readonly T[], size: number): T[][] =>
  range(Math.ceil(items.length / size)).map((n) => items.slice(n * size, (n + 1) * size));

export const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);
