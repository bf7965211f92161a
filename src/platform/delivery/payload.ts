import type { RawFile } from '@discordjs/rest';
import { MessageFlags, type RESTPostAPIChannelMessageJSONBody } from 'discord.js';
import { clip, MAX_CONTENT, type Message } from './message.ts';
import type { PaintQueue } from './paint-queue.ts';
import type { Priority } from './screen.ts';

// The one way from a message to a request's body, so that all have mentions off and stay within
// Discord's limits.

export interface Payload {
  readonly body: RESTPostAPIChannelMessageJSONBody;
  readonly files?: readonly RawFile[];
}

export interface Attachment extends RawFile {
  readonly description?: string;
}

const MAX_ALT = 1024;

export const isPublic = (message: { readonly flags?: number } | undefined): boolean =>
  ((message?.flags ?? 0) & MessageFlags.Ephemeral) === 0;

export const hasFiles = ({ pictures = [], download }: Message): boolean =>
  pictures.length > 0 || download !== undefined;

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
          const description = clip(picture.alt, MAX_ALT);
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
