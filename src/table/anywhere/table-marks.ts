import type { APIMessage } from 'discord.js';
import type { Row } from '../../platform/delivery/message.ts';
import { isPublic } from '../../platform/delivery/payload.ts';
import { type Action, parseId } from '../../platform/discord/custom-id.ts';

type Kind = 'table' | 'notice' | 'result';

/** A button that marks each of a table's public messages. A lobby counts as the table. */
const MARKS: ReadonlyMap<string, Kind> = new Map<Action, Kind>([
  ['deal', 'table'],
  ['sit', 'table'],
  ['hand', 'table'],
  ['fetch', 'notice'],
  ['accept', 'notice'],
  ['rematch', 'result'],
]);

export function tableShownBy(message: APIMessage): { id: string; as: Kind } | undefined {
  if (!isPublic(message)) return undefined;
  return ((message.components ?? []) as Row[])
    .flatMap((row) => row.components)
    .map((control) => parseId('custom_id' in control ? control.custom_id : ''))
    .flatMap(({ action, args: [id] }) => {
      const as = MARKS.get(action);
      return as && id ? { id, as } : [];
    })[0];
}
