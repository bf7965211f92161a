import type { Change } from '../database.ts';

/**
 * Changes with the same effect, of which no two touch one document or one member. The write script
 * can then group them into few commands, provided that it drops indexes first.
 */
export function netChanges(changes: readonly Change[]): Change[] {
  const documents = new Map<string, Change>();
  const indexes = new Map<string, Map<string | null, Change>>();
  for (const change of changes) {
    if ('key' in change) documents.set(change.key, change);
    else if (change.kind === 'drop') indexes.set(change.index, new Map([[null, change]]));
    else {
      const members = indexes.get(change.index) ?? new Map();
      indexes.set(change.index, members.set(change.member, change));
    }
  }
  return [documents, ...indexes.values()].flatMap((latest) => [...latest.values()]);
}
