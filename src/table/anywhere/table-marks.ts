import type { APIMessage } from 'discord.js';
import { isPublic, type Row } from '../../platform/delivery/index.ts';
import { HAND, INVITATION, LOBBY, MATCH, TABLE, VOTE } from '../buttons.ts';

/** A button that marks each of a table's public messages. A lobby counts as the table. */
const MARKS = [
  [LOBBY.deal, 'table'],
  [LOBBY.sit, 'table'],
  [TABLE.hand, 'table'],
  [HAND.fetch, 'notice'],
  [INVITATION.accept, 'notice'],
  [VOTE.playOn, 'notice'],
  [MATCH.rematch, 'result'],
  [MATCH.playAgain, 'result'],
] as const;

export function tableShownBy(
  message: APIMessage,
): { id: string; as: (typeof MARKS)[number][1] } | undefined {
  if (!isPublic(message)) return undefined;
  return ((message.components ?? []) as Row[])
    .flatMap((row) => row.components)
    .flatMap((control) => ('custom_id' in control ? control.custom_id : []))
    .flatMap((customId) =>
      MARKS.flatMap(([mark, as]) => {
        const args: { table: string; on?: 'table' } | undefined = mark.read(customId);
        return args ? { id: args.table, as: args.on ?? as } : [];
      }),
    )[0];
}
