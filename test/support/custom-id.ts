/** Splits any id without its declaration, as someone who only sees the bytes would. */
export function parseId(id: string) {
  const [action = '', ...args] = id.split(':');
  return { action, args };
}
