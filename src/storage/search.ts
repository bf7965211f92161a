import { ALL_PARTITIONS } from '../base/scope.ts';
import { type Database, findItems, type Item } from '../platform/store/index.ts';

/** A channel's scope is `c<channel>`, with `s<server>` if it lies in one. */
const SCOPE = /^(c?\d+(?:s\d+)?):/;

const nameOf = (item: Item): string => (item.kind === 'put' ? item.key : item.index);

/**
 * The scopes whose data holds a Discord id anywhere. It reads these partitions whole: an index from
 * users to scopes would be one more thing to store of everybody.
 */
export async function scopesHolding(
  database: Database,
  id: string,
  partitions: Iterable<number> = ALL_PARTITIONS,
): Promise<string[]> {
  const whole = new RegExp(`(?<!\\d)${id}(?!\\d)`);
  const scopes = new Set<string>();
  for (const partition of partitions) {
    const found = await findItems(database, partition, '', (item) => {
      const texts = [nameOf(item), item.kind === 'put' ? item.value : item.member];
      return texts.some((text) => whole.test(text)) && SCOPE.exec(nameOf(item))?.[1];
    });
    for (const scopeId of found) scopes.add(scopeId);
  }
  return [...scopes];
}
