import { type APIInteraction, ComponentType, InteractionType } from 'discord.js';
import type { Message, Row } from '../delivery/message.ts';
import { type Payload, withoutText } from '../delivery/payload.ts';
import { stamped } from './buttons.ts';

// Discord's client shows a pick until its message is updated, and picking it again sends nothing. A
// menu of people, roles or channels keeps its picks even then, and sends them again with the next
// one, unless its id changes. So `Reply` answers every pick first with an update of that message.

export const isPick = ({ type, data }: APIInteraction): boolean =>
  type === InteractionType.MessageComponent && data.component_type !== ComponentType.Button;

type Control = Row['components'][number];

const outlastsUpdates = (control: Control) =>
  control.type === ComponentType.UserSelect ||
  control.type === ComponentType.RoleSelect ||
  control.type === ComponentType.ChannelSelect;

const withNewIds = (rows: readonly Row[], { id }: APIInteraction): Row[] =>
  rows.map((row) => ({
    ...row,
    components: row.components.map((control) =>
      outlastsUpdates(control)
        ? { ...control, custom_id: stamped(control.custom_id, id) }
        : control,
    ),
  }));

/** A message that is to replace the one in which something was picked. */
export const withEmptyMenus = (message: Message, pick: APIInteraction): Message => ({
  ...message,
  rows: withNewIds(message.rows ?? [], pick),
});

/**
 * An update that only clears a pick. It sends the controls only if an id must change, since they
 * may have been edited since the pick was made.
 */
export function clearing(pick: APIInteraction): Payload['body'] {
  const rows = (pick.message?.components ?? []) as Row[];
  const needsNewIds = rows.some((row) => row.components.some(outlastsUpdates));
  const { body } = withoutText({ content: '' });
  return needsNewIds ? { ...body, components: withNewIds(rows, pick) } : body;
}
