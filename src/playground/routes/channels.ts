import { z } from 'zod';
import { invalidBody, Refusal } from '../core/errors.ts';
import { CHANNEL, type Channel } from '../core/model.ts';
import { channelPayload } from '../core/payloads.ts';
import { botCan, type Permission } from '../core/permissions.ts';
import { type ApiResponse, NO_CONTENT, ok } from '../core/requests.ts';
import { parseBody, text } from '../core/schema.ts';
import type { World } from '../core/world.ts';
import type { Handler, Input } from './route.ts';
import { lockRefusal } from './writing.ts';

/** A route on a channel that must exist and be visible to the bot. */
export function onChannel(
  act: (world: World, channel: Channel, input: Input) => ApiResponse,
): Handler {
  return (world, input) => {
    const channel = world.channels.get(input.params[0] ?? '');
    if (!channel) return new Refusal('unknownChannel');
    if (!channel.guild?.hasBot || lacks(channel, 'ViewChannel'))
      return new Refusal('missingAccess');
    world.archiveIfIdle(channel);
    return act(world, channel, input);
  };
}

export function lacks(channel: Channel, permission: Permission): Refusal | undefined {
  return botCan(channel, permission) ? undefined : new Refusal('missingPermissions');
}

const threadSettings = {
  name: text(1, 100),
  auto_archive_duration: z.literal([60, 1440, 4320, 10080]).optional(),
  rate_limit_per_user: z.int().min(0).max(21600).nullish(),
  invitable: z.boolean().nullish(),
};

const newThread = z.strictObject({
  ...threadSettings,
  type: z.literal([CHANNEL.publicThread, CHANNEL.privateThread]).default(CHANNEL.privateThread),
});

const threadEdit = z
  .strictObject({ ...threadSettings, archived: z.boolean(), locked: z.boolean() })
  .partial();

export const getChannel = onChannel((_, channel) => ok(channelPayload(channel)));

export const startThread = onChannel((world, channel, input) => {
  if (channel.thread) return new Refusal('wrongChannelType');
  // A forum's post must come with its first message, which the stand-in does not take.
  if (channel.type === CHANNEL.forum)
    return invalidBody({
      path: ['message'],
      code: 'BASE_TYPE_REQUIRED',
      message: 'This field is required',
    });
  const body = parseBody(newThread, input.body);
  if (body instanceof Refusal) return body;
  const { name, type, auto_archive_duration: autoArchiveMinutes } = body;
  const needed = type === CHANNEL.publicThread ? 'CreatePublicThreads' : 'CreatePrivateThreads';
  return (
    lacks(channel, needed) ??
    ok(channelPayload(world.addThread(channel, { name, type, autoArchiveMinutes })), 201)
  );
});

export const editChannel = onChannel((world, channel, input) => {
  const { thread } = channel;
  if (!thread) return lacks(channel, 'ManageChannels') ?? new Refusal('wrongChannelType');
  const body = parseBody(threadEdit, input.body);
  if (body instanceof Refusal) return body;
  if (thread.archived && body.archived !== false) return new Refusal('threadArchived');
  const needed = body.locked ? 'ManageThreads' : 'SendMessagesInThreads';
  const refusal = lockRefusal(channel) ?? lacks(channel, needed);
  if (refusal) return refusal;
  channel.name = body.name ?? channel.name;
  world.updateThread(channel, {
    archived: body.archived ?? thread.archived,
    locked: body.locked ?? thread.locked,
    autoArchiveMinutes: body.auto_archive_duration ?? thread.autoArchiveMinutes,
    activeAt: thread.archived || body.auto_archive_duration ? world.now() : thread.activeAt,
  });
  return ok(channelPayload(channel));
});

export const deleteChannel = onChannel((world, channel) => {
  const refusal = lacks(channel, channel.thread ? 'ManageThreads' : 'ManageChannels');
  if (!refusal) world.deleteChannel(channel);
  return refusal ?? ok(channelPayload(channel));
});

export const addThreadMember = onChannel((world, channel, { params: [, userId = ''] }) => {
  if (!channel.thread) return new Refusal('wrongChannelType');
  if (channel.thread.archived) return new Refusal('threadArchived');
  if (userId === '@me') return NO_CONTENT;
  if (!world.members.has(userId)) return new Refusal('unknownMember');
  const refusal = lacks(channel, 'SendMessagesInThreads');
  if (!refusal) channel.thread.memberIds.add(userId);
  return refusal ?? NO_CONTENT;
});
