import {
  type APIButtonComponentWithCustomId,
  ButtonStyle,
  ChannelType,
  ComponentType,
} from 'discord.js';
import { range } from '../../base/list.ts';
import type { Row } from '../delivery/message.ts';

export type Button = APIButtonComponentWithCustomId;

const STYLES = {
  main: ButtonStyle.Primary,
  grey: ButtonStyle.Secondary,
  green: ButtonStyle.Success,
  red: ButtonStyle.Danger,
} as const;

export interface Look {
  readonly style?: keyof typeof STYLES;
  readonly disabled?: boolean;
  readonly emoji?: string;
}

export const button = (
  label: string,
  id: string,
  { style = 'grey', disabled, emoji }: Look = {},
): Button => ({
  type: ComponentType.Button,
  custom_id: id,
  label,
  style: STYLES[style],
  ...(disabled && { disabled }),
  ...(emoji && { emoji: { name: emoji } }),
});

export const row = (...buttons: readonly (Button | false)[]): Row => ({
  type: ComponentType.ActionRow,
  components: buttons.filter((each) => each !== false),
});

/** Discord's limits. */
export const BUTTONS_A_ROW = 5;
export const ROWS_A_MESSAGE = 5;

/** As many rows as the buttons need, which may be none. */
export const rowsOf = (buttons: readonly Button[], width = BUTTONS_A_ROW): Row[] =>
  range(Math.ceil(buttons.length / width)).map((index) =>
    row(...buttons.slice(index * width, (index + 1) * width)),
  );

export interface MenuOption {
  readonly label: string;
  readonly value: string;
  readonly description?: string;
  readonly emoji?: { readonly name: string };
  readonly default?: boolean;
}

export const menu = (id: string, options: readonly MenuOption[], placeholder?: string): Row => ({
  type: ComponentType.ActionRow,
  components: [
    { type: ComponentType.StringSelect, custom_id: id, options: [...options], placeholder },
  ],
});

/** Discord's limit for one menu. */
const MAX_OPTIONS = 25;

/** As many menus as the options need, which may be none. */
export const menus = (
  idOf: (page: number) => string,
  options: readonly MenuOption[],
  placeholder: string,
): Row[] =>
  range(Math.ceil(options.length / MAX_OPTIONS)).map((page) =>
    menu(idOf(page), options.slice(page * MAX_OPTIONS, (page + 1) * MAX_OPTIONS), placeholder),
  );

/** Discord's own menu of the server's roles. */
export const roleMenu = (id: string, placeholder: string): Row => ({
  type: ComponentType.ActionRow,
  components: [{ type: ComponentType.RoleSelect, custom_id: id, placeholder }],
});

export const PLAYABLE_CHANNELS = [
  ChannelType.GuildText,
  ChannelType.GuildVoice,
  ChannelType.GuildForum,
];

/** Discord's own menu of the server's channels in which games can start. */
export const channelMenu = (id: string, placeholder: string): Row => ({
  type: ComponentType.ActionRow,
  components: [
    {
      type: ComponentType.ChannelSelect,
      custom_id: id,
      placeholder,
      channel_types: PLAYABLE_CHANNELS,
    },
  ],
});
