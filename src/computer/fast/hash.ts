/** Adds a number to a 32-bit hash. */
export function mix(hash: number, value: number): number {
  const product = Math.imul(hash + value + 0x3c6ef372, 0x2c1b3c6d);
  return product ^ (product >>> 15);
}
