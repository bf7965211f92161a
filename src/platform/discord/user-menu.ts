import { ComponentType, SelectMenuDefaultValueType } from 'discord.js';
import type { Row } from '../delivery/message.ts';

interface UserMenu {
  readonly placeholder: string;
  /** How many may be picked, up to 25. None need be. */
  readonly most: number;
  /** The ids of those who are shown as picked. */
  readonly picked?: readonly string[];
}

/** A menu of the people in the channel. Its handler finds the choice in `context.picked`. */
export const userMenu = (id: string, { placeholder, most, picked = [] }: UserMenu): Row => ({
  type: ComponentType.ActionRow,
  components: [
    {
      type: ComponentType.UserSelect,
      custom_id: id,
      placeholder,
      min_values: 0,
      max_values: most,
      default_values: picked.map((userId) => ({
        id: userId,
        type: SelectMenuDefaultValueType.User,
      })),
    },
  ],
});
