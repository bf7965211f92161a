import { BLANK, compose } from '../core/compose.ts';
import { Refusal } from '../core/errors.ts';
import { FLAGS, type MessageBody } from '../core/message-schema.ts';
import type { Channel, Origin, Post } from '../core/model.ts';
import { botCan } from '../core/permissions.ts';
import type { Upload } from '../core/requests.ts';
import type { World } from '../core/world.ts';

const EDIT_FLAGS = FLAGS.noEmbeds | FLAGS.componentsV2;

/** What a request wants written; one with an `origin` came on an interaction's token. */
interface Writing {
  readonly body: MessageBody;
  readonly files: readonly Upload[];
  readonly origin?: Origin;
}

export function lockRefusal(channel: Channel): Refusal | undefined {
  const barred = channel.thread?.locked && !botCan(channel, 'ManageThreads');
  return barred ? new Refusal('threadLocked') : undefined;
}

/** Why a message cannot be edited or deleted now. A thread's state binds only public ones. */
function changeRefusal(world: World, { message, deleted }: Post): Refusal | undefined {
  if (deleted) return new Refusal('unknownMessage');
  if (message.ephemeral) return undefined;
  world.archiveIfIdle(message.channel);
  if (message.channel.thread?.archived) return new Refusal('threadArchived');
  return lockRefusal(message.channel);
}

export function create(world: World, channel: Channel, writing: Writing): Post | Refusal {
  const { body, files, origin } = writing;
  const allowedFlags = EDIT_FLAGS | FLAGS.silent | (origin ? FLAGS.ephemeral : 0);
  const contents = compose(BLANK, { body, files, allowedFlags, parsesAll: !origin }, world.ids);
  if (contents instanceof Refusal) return contents;
  const locked = contents.flags & FLAGS.ephemeral ? undefined : lockRefusal(channel);
  return locked ?? world.post(channel, world.bot, contents, origin);
}

export function change(world: World, post: Post, writing: Writing): Post | Refusal {
  const { body, files, origin } = writing;
  const draft = { body, files, allowedFlags: EDIT_FLAGS, parsesAll: !origin };
  const contents = changeRefusal(world, post) ?? compose(post.message, draft, world.ids);
  if (contents instanceof Refusal) return contents;
  world.edit(post, contents);
  return post;
}

export function remove(world: World, post: Post): Refusal | undefined {
  const refusal = changeRefusal(world, post);
  if (!refusal) world.delete(post);
  return refusal;
}
