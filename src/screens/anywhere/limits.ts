import { type APIButtonComponentWithURL, ButtonStyle, ComponentType } from 'discord.js';
import type { Words } from '../../words/en/index.ts';
import type { Message, Row } from '../message.ts';

// What is said where the bot is no member, with a way to what works.

export const linkRow = (label: string, url: string): Row => {
  const link: APIButtonComponentWithURL = {
    type: ComponentType.Button,
    style: ButtonStyle.Link,
    label,
    url,
  };
  return { type: ComponentType.ActionRow, components: [link] };
};

export const limitMessage = ({ anywhere }: Words, content: string, inviteUrl: string): Message => ({
  content,
  rows: [linkRow(anywhere.addBot, inviteUrl)],
});
