import { ButtonStyle, ComponentType } from 'discord.js';
import type { Message } from '../../../platform/delivery/index.ts';
import type { Button } from '../../../platform/discord/components.ts';
import type { Words } from '../../../words/en/index.ts';

/** Says what cannot be done without the bot. It offers what can, and a link that adds the bot. */
export const limitMessage = (
  { anywhere }: Words,
  content: string,
  url: string,
  offers: readonly Button[],
): Message => ({
  content,
  rows: [
    {
      type: ComponentType.ActionRow,
      components: [
        ...offers,
        { type: ComponentType.Button, style: ButtonStyle.Link, label: anywhere.addBot, url },
      ],
    },
  ],
});
