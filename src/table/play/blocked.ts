import type { Request } from '../../platform/discord/index.ts';
import { refusalText } from '../screens/refusal.ts';
import type { TableServices } from '../services.ts';

/**
 * For a way to a seat that is no table yet, such as a line: tables check for themselves. Whether the
 * user, or one of these others, is blocked. If so, the user is told.
 */
export async function refusesBlocked(
  { blocks, scopeId, person, reply, words }: Request & Pick<TableServices, 'blocks'>,
  ...otherIds: string[]
): Promise<boolean> {
  const block = await blocks.among(scopeId, [person.id, ...otherIds]);
  if (block) await reply.refuse(refusalText(words, block));
  return block !== undefined;
}
