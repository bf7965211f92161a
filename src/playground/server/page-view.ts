import { accountsIn, type Typist } from '../client/command-data.ts';
import { optionsOf } from '../client/controls.ts';
import type { User } from '../client/user.ts';
import type { Button, Select } from '../core/component-schema.ts';
import { isInstalled, ownersIn } from '../core/installs.ts';
import type { Embed } from '../core/message-schema.ts';
import type { Channel, Message } from '../core/model.ts';
import { can } from '../core/permissions.ts';
import { rolesIn } from '../core/roles.ts';
import type {
  ButtonView,
  ChannelView,
  MessageView,
  PersonView,
  SelectView,
  View,
  Viewpoint,
} from '../page/protocol.ts';
import { instant } from '../routes/latency.ts';
import type { StandIn } from '../stand-in.ts';

export interface Viewer {
  readonly user: User;
  readonly channel: Channel;
}

/** Undefined only while the stand-in has no people or no channels. */
export function viewerAt(standIn: StandIn, viewpoint: Viewpoint): Viewer | undefined {
  const user = standIn.users.find(({ id }) => id === viewpoint.user) ?? standIn.users[0];
  const open = [...standIn.world.channels.values()].filter((one) => user?.canOpen(one));
  const channel = open.find(({ id }) => id === viewpoint.channel) ?? open[0];
  return user && channel && { user, channel };
}

function personView({ id, name, nick, locale, permissions, notifications }: User): PersonView {
  const moderator = can(permissions, 'ManageGuild');
  return { id, name: nick ?? name, locale, moderator, lastPing: notifications.at(-1)?.id };
}

function channelView(
  { id, name, thread, recipients }: Channel,
  { world, member }: Typist,
): ChannelView {
  if (recipients) {
    const others = recipients.length > 1 ? recipients.filter((one) => one !== member) : [world.bot];
    return { id, name: others.map((one) => one.name).join(', '), isDm: true };
  }
  if (!thread) return { id, name };
  return { id, name, thread: thread.locked ? 'locked' : thread.archived ? 'archived' : 'open' };
}

function labelOf({ emoji, label }: Pick<Button, 'emoji' | 'label'>): string {
  return [emoji?.name, label].filter(Boolean).join(' ');
}

function controlView(
  control: Button | Select,
  typist: Typist,
  kept?: readonly string[],
): ButtonView | SelectView {
  const common = { customId: control.custom_id ?? '', disabled: control.disabled ?? false };
  if (control.type === 2) {
    return {
      ...common,
      kind: 'button',
      label: labelOf(control),
      style: control.style,
      url: control.url,
    };
  }
  return {
    ...common,
    kind: 'select',
    placeholder: control.placeholder ?? 'Make a selection',
    multiple: (control.max_values ?? 1) > 1,
    options: optionsOf(control, typist).map((option) => ({
      label: labelOf(option),
      value: option.value,
      description: option.description ?? '',
      selected: kept ? kept.includes(option.value) : (option.default ?? false),
    })),
  };
}

function embedText({ title, description, fields, footer }: Embed): string {
  const inFields = (fields ?? []).map(({ name, value }) => `**${name}**\n${value}`);
  const parts = [title && `### ${title}`, description, ...inFields, footer && `-# ${footer.text}`];
  return parts.filter(Boolean).join('\n');
}

const commandLabel = (name: string, { world }: Typist): string =>
  world.userCommands.some((command) => command.name === name) ? name : `/${name}`;

function messageView(message: Message, viewer: User, typist: Typist): MessageView {
  const { id, channel, author, origin, mentions } = message;
  return {
    id,
    author: { id: author.id, name: author.nick ?? author.name, bot: author.bot },
    command: origin?.commandName
      ? { userId: origin.user.id, name: commandLabel(origin.commandName, typist) }
      : undefined,
    originalDeleted: viewer.seesDeletedHeader(message),
    createdAt: message.createdAt,
    edited: message.editedAt !== undefined,
    ephemeral: message.ephemeral,
    loading: message.loading,
    highlighted: mentions.includes(viewer.id) || mentions.includes('everyone'),
    content: message.content,
    embeds: message.embeds.map(embedText),
    files: message.attachments.map((file) => ({
      url: `/page/files/${channel.id}/${id}/${file.id}`,
      name: file.filename,
      bytes: file.data.length,
      picture: file.contentType.startsWith('image/'),
      alt: file.description ?? '',
    })),
    rows: message.components.flatMap((row) =>
      row.type === 1
        ? [
            row.components.map((control) =>
              controlView(control, typist, viewer.picksIn(message, control.custom_id ?? '')),
            ),
          ]
        : [],
    ),
  };
}

function withoutApp({ world, member, channel }: Typist): string | undefined {
  if (isInstalled(ownersIn(channel, member.hasApp ? member.id : undefined))) return undefined;
  const installer = (channel.recipients ?? [...world.members.values()]).find((one) => one.hasApp);
  const way = installer ? ` ${installer.name} has it, and anyone can press its buttons.` : '';
  return `${member.name} has not added the app.${way}`;
}

export function viewFrom(standIn: StandIn, { user, channel }: Viewer, online: boolean): View {
  const { world } = standIn;
  const { id, name } = world.bot;
  const typist = { world, member: user, channel };
  const guild = channel.guild ?? world.guilds.values().next().value;
  const inGuild = [...(guild?.channels ?? [])]
    .filter(({ thread }) => !thread)
    .flatMap((parent) => [parent, ...standIn.threadsOf(parent)]);
  const dms = [...world.channels.values()].filter(({ recipients }) => recipients);
  return {
    server: guild?.name ?? '',
    speed: standIn.latency === instant ? 'instant' : 'discord',
    bot: { id, name, online },
    invitation: standIn.invitationIn?.(user.locale),
    people: standIn.users.map(personView),
    roles: rolesIn(channel.guild).map(({ id, name }) => ({ id, name })),
    channels: [...inGuild, ...dms]
      .filter((one) => user.canOpen(one))
      .map((one) => channelView(one, typist)),
    members: accountsIn(world, channel).map((one) => ({ id: one.id, name: one.nick ?? one.name })),
    userCommands: user.userCommandsIn(channel).map((command) => command.name),
    withoutApp: withoutApp(typist),
    me: personView(user),
    channel: channelView(channel, typist),
    messages: user.sees(channel).map((message) => messageView(message, user, typist)),
  };
}
