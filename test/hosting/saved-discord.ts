import type { Channel, Message, StandIn, User } from '../../src/playground/index.ts';

// Discord's side of a sample: the people, the channels and the messages, with their ids. Pictures
// and interaction tokens are left out, so the bot finds every old token dead.

export function saveDiscord({ world, users }: StandIn) {
  const saveMessage = ({ id, content, components, flags, origin, createdAt }: Message) => ({
    id,
    createdAt,
    content,
    components,
    flags,
    origin: origin && { ...origin, user: origin.user.id },
  });
  return {
    guild: [...world.guilds.keys()][0]!,
    users: users.map(({ id, name, permissions, hasApp }) => ({
      id,
      name,
      permissions: String(permissions),
      hasApp,
    })),
    channels: [...world.channels.values()].map(({ id, name, type, thread, recipients, posts }) => ({
      id,
      name,
      type,
      parent: thread?.parent.id,
      recipients: recipients?.map((user) => user.id),
      messages: [...posts.values()].map(({ message }) => saveMessage(message)),
    })),
  };
}

type SavedDiscord = ReturnType<typeof saveDiscord>;

/** Adds all that to a stand-in, and gives ways to find the people and channels by name. */
export function restoreDiscord(standIn: StandIn, saved: SavedDiscord) {
  const { world } = standIn;
  const guild = standIn.addGuild({ id: saved.guild });
  for (const { id, name, permissions, hasApp } of saved.users)
    Object.assign(standIn.addUser({ id, name }), { permissions: BigInt(permissions), hasApp });
  const userWith = (id: string) => standIn.users.find((user) => user.id === id)!;

  for (const { id, name, type, parent, recipients, messages } of saved.channels) {
    let channel: Channel;
    if (parent) channel = world.addThread(world.channels.get(parent)!, { id, name, type });
    else if (recipients) channel = standIn.addDm(recipients.map(userWith), id);
    else channel = standIn.addChannel({ id, name, guild });

    for (const { origin, ...shown } of messages) {
      const controls = shown.components.flatMap((row) => (row.type === 1 ? row.components : []));
      const message: Message = {
        ...shown,
        channel,
        author: world.bot,
        origin: origin && { ...origin, user: userWith(origin.user) },
        buttons: controls.filter((control) => control.type === 2),
        selects: controls.filter((control) => control.type !== 2),
        ephemeral: (shown.flags & 64) !== 0,
        loading: false,
        embeds: [],
        attachments: [],
        mentions: [],
        notified: [],
      };
      channel.posts.set(message.id, { message, deleted: false });
    }
  }
  const idOf = (name: string, among: { id: string; name: string }[]) =>
    among.find((one) => one.name === name)!.id;
  return {
    people: (...names: string[]) =>
      names.map((name) => userWith(idOf(name, saved.users))) as [User, User, User, User],
    channel: (name: string) => world.channels.get(idOf(name, saved.channels))!,
  };
}
