import { invalidBody, Refusal } from '../core/errors.ts';
import { type MessageBody, messageBody } from '../core/message-schema.ts';
import { CHANNEL, type Channel, type Post } from '../core/model.ts';
import { messagePayload } from '../core/payloads.ts';
import { type ApiResponse, NO_CONTENT, ok, type Upload } from '../core/requests.ts';
import { parseBody } from '../core/schema.ts';
import type { World } from '../core/world.ts';
import { lacks, onChannel } from './channels.ts';
import type { Handler, Input } from './route.ts';
import { change, create, remove } from './writing.ts';

const NONCE_LIFE_MS = 3 * 60_000;

function onMessage(act: (world: World, post: Post, input: Input) => ApiResponse): Handler {
  return onChannel((world, channel, input) => {
    const post = channel.posts.get(input.params[1] ?? '');
    return post && !post.message.ephemeral
      ? act(world, post, input)
      : new Refusal('unknownMessage');
  });
}

function mediaRefusal(
  channel: Channel,
  body: MessageBody,
  files: readonly Upload[],
): Refusal | undefined {
  const forFiles = files.length ? lacks(channel, 'AttachFiles') : undefined;
  return forFiles ?? (body.embeds?.length ? lacks(channel, 'EmbedLinks') : undefined);
}

function replyRefusal(channel: Channel, { message_reference }: MessageBody): Refusal | undefined {
  if (!message_reference) return undefined;
  const { message_id, fail_if_not_exists } = message_reference;
  if (channel.posts.has(message_id) || fail_if_not_exists === false) {
    return lacks(channel, 'ReadMessageHistory');
  }
  const code = 'REPLIES_UNKNOWN_MESSAGE';
  return invalidBody({ path: ['message_reference'], code, message: 'Unknown message' });
}

function forgetOldNonces(world: World): void {
  for (const [key, { message }] of world.nonces) {
    if (world.now() - message.createdAt < NONCE_LIFE_MS) return;
    world.nonces.delete(key);
  }
}

export const postMessage = onChannel((world, channel, { body: raw, files }) => {
  if (channel.type === CHANNEL.forum) return new Refusal('messageInForum');
  const body = parseBody(messageBody, raw ?? {});
  if (body instanceof Refusal) return body;
  const refusal =
    lacks(channel, channel.thread ? 'SendMessagesInThreads' : 'SendMessages') ??
    mediaRefusal(channel, body, files) ??
    replyRefusal(channel, body);
  if (refusal) return refusal;
  forgetOldNonces(world);
  const nonce = body.nonce ?? undefined;
  const key = `${channel.id}:${nonce}`;
  const ignored = files.length > 0 && world.broken.has('noncesWithUploads');
  const earlier = body.enforce_nonce && !ignored ? world.nonces.get(key) : undefined;
  const post = earlier ?? create(world, channel, { body, files });
  if (post instanceof Refusal) return post;
  if (nonce !== undefined && !world.nonces.has(key)) world.nonces.set(key, post);
  return ok({ ...messagePayload(post.message), nonce });
});

export const getMessage = onMessage(
  (_, { message }) => lacks(message.channel, 'ReadMessageHistory') ?? ok(messagePayload(message)),
);

export const editMessage = onMessage((world, post, { body: raw, files }) => {
  if (!post.message.author.bot) return new Refusal('notAuthor');
  const body = parseBody(messageBody, raw ?? {});
  if (body instanceof Refusal) return body;
  const edited =
    mediaRefusal(post.message.channel, body, files) ?? change(world, post, { body, files });
  return edited instanceof Refusal ? edited : ok(messagePayload(edited.message));
});

export const deleteMessage = onMessage((world, post) => {
  const { author, channel } = post.message;
  const refusal = author.bot ? undefined : lacks(channel, 'ManageMessages');
  return refusal ?? remove(world, post) ?? NO_CONTENT;
});
