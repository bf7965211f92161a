import { ButtonStyle, ComponentType } from 'discord.js';
import { soloId } from '../../../features/solo/screens/buttons.ts';
import type { Message } from '../../../platform/delivery/message.ts';
import { type Button, button } from '../../../platform/discord/components.ts';
import type { Words } from '../../../words/en/index.ts';

export const playAloneButton = ({ anywhere }: Words): Button =>
  button(anywhere.playAlone, soloId(), { style: 'green' });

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
