import { createHash } from 'node:crypto';
import type { RawFile } from '@discordjs/rest';
import {
  type APIMessage,
  MessageFlags,
  type RESTPostAPIChannelMessageJSONBody,
  Routes,
} from 'discord.js';
import type { Call } from './api/api.ts';
import { clip, MAX_CONTENT, type Message, type Picture } from './message.ts';
import type { PaintQueue } from './paint-queue.ts';
import type { Priority } from './screen.ts';
import { type MessageToken, ORIGINAL } from './sent-messages.ts';

// Every request's body is made here, so that all have mentions off and stay within Discord's limits.

export interface Payload {
  readonly body: RESTPostAPIChannelMessageJSONBody;
  readonly files?: readonly RawFile[];
}

export interface Attachment extends RawFile {
  readonly description?: string;
}

const MAX_ALT = 1024;
const MAX_NONCE = 25;

export const isPublic = (message: { readonly flags?: number } | undefined): boolean =>
  ((message?.flags ?? 0) & MessageFlags.Ephemeral) === 0;

export const hasFiles = ({ pictures = [], download }: Message): boolean =>
  pictures.length > 0 || download !== undefined;

/** Whether a message now has pictures other than these. Alt texts tell, without asking the store. */
export const hasOtherPictures = (
  { attachments }: Pick<APIMessage, 'attachments'>,
  { pictures = [] }: Message,
): boolean =>
  pictures.length > 0 &&
  attachments.some(({ description }, index) => description !== altOf(pictures[index]));

const altOf = (picture: Picture | undefined): string => clip(picture?.alt ?? '', MAX_ALT);

/** Text that is too long loses lines from its middle, since it ends with what to do or to keep. */
function fit(content: string): string {
  const lines = content.split('\n');
  while (lines.length > 2 && lines.join('\n').length > MAX_CONTENT) {
    lines.splice(Math.floor(lines.length / 2) - 1, 2, '…');
  }
  return clip(lines.join('\n'), MAX_CONTENT);
}

/** Every edit must say again whom it may mention, even one that leaves the text alone. */
export const withoutText = ({ notifies }: Message): Payload => ({
  body: { allowed_mentions: notifies ? { users: [...notifies] } : { parse: [] } },
});

/** An edit with this leaves the message's files as they are. */
export const textOf = (message: Message): Payload => ({
  body: {
    ...withoutText(message).body,
    content: fit(message.content),
    components: [...(message.rows ?? [])],
  },
});

/** Lists the attachments in full, so that an edit replaces the old ones. */
export const withFiles = ({ body }: Payload, attachments: readonly Attachment[]): Payload => ({
  body: {
    ...body,
    attachments: attachments.map(({ name, description }, id) => ({
      id: `${id}`,
      filename: name,
      description,
    })),
  },
  files: attachments,
});

export const privately = ({ body, files }: Payload): Payload => ({
  body: { ...body, flags: MessageFlags.Ephemeral },
  files,
});

/** Without a target, it names the interaction's first response. */
type Token = Pick<MessageToken, 'value'> & Partial<Pick<MessageToken, 'target'>>;

/** The call that edits an interaction's message by its token or, given a method, reads or deletes it. */
export const editByToken = (
  applicationId: string,
  { value, target }: Token,
  request: Partial<Omit<Call, 'route' | 'by'>>,
): Call => ({
  method: 'PATCH',
  ...request,
  route: Routes.webhookMessage(applicationId, value, target ?? ORIGINAL),
  by: 'token',
});

/** Discord drops a second post with the same nonce, so a retry on the same occasion makes no copy. */
export function postOnce(channelId: string, { body, files }: Payload, occasion: string): Call {
  const nonce = createHash('sha1').update(occasion).digest('hex').slice(0, MAX_NONCE);
  const route = Routes.channelMessages(channelId);
  const once = { ...body, nonce, enforce_nonce: true };
  return { method: 'POST', route, by: 'bot', urgency: 'post', body: once, files };
}

/** A message's files, or null if there is no time to paint them. */
export type Attach = (message: Message, priority: Priority) => Promise<Attachment[] | null>;

export const attacher =
  (queue: PaintQueue, report: (error: unknown) => void): Attach =>
  async ({ pictures = [], download }, priority) => {
    if (download) {
      const data = Buffer.from(download.text);
      return [{ name: download.name, contentType: 'application/json', data }];
    }
    try {
      const painted = await Promise.all(
        pictures.map(async (picture, index) => {
          const data = await queue.paint(picture, priority);
          const name = `${picture.kind}${index || ''}.png`;
          const description = altOf(picture);
          return data && { name, contentType: 'image/png', description, data };
        }),
      );
      return painted.every((file) => file !== null) ? painted : null;
    } catch (error) {
      // The text and buttons are still of use without the picture.
      report(error);
      return [];
    }
  };
