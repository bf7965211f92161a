import { ChannelType } from 'discord.js';

interface Listed {
  readonly id: string;
  readonly type: ChannelType;
}

/** A server's channel ids by type, joined by spaces, which takes less memory than a set. */
type IdsByType = Partial<Record<ChannelType, string>>;

/**
 * Each server's channels as the gateway lists them, without threads. It alone tells of the channels
 * that are hidden from the bot, which HTTP leaves out, and of the type of a thread's parent.
 */
export class ServerChannels {
  readonly #servers = new Map<string, IdsByType>();

  noteServer(serverId: string, channels: readonly Listed[]): void {
    const types = [...new Set(channels.map(({ type }) => type))];
    const idsOf = (type: ChannelType): string =>
      channels.flatMap((one) => (one.type === type ? one.id : [])).join(' ');
    this.#servers.set(serverId, Object.fromEntries(types.map((type) => [type, idsOf(type)])));
  }

  /** A channel was made or changed or, without a type, deleted. */
  noteChannel(serverId: string, id: string, type?: ChannelType): void {
    const others = this.#list(serverId)?.filter((one) => one.id !== id);
    if (others) this.noteServer(serverId, type === undefined ? others : [...others, { id, type }]);
  }

  forget(serverId: string): void {
    this.#servers.delete(serverId);
  }

  /** Undefined until the gateway has described the server. */
  ids(serverId: string): string[] | undefined {
    return this.#list(serverId)?.map(({ id }) => id);
  }

  typeOf(serverId: string, channelId: string): ChannelType | undefined {
    const types = Object.entries(this.#servers.get(serverId) ?? {});
    const found = types.find(([, ids]) => ` ${ids} `.includes(` ${channelId} `));
    return found && Number(found[0]);
  }

  /** A forum or a media channel holds only posts, and takes no message. */
  isForum(serverId: string, channelId: string): boolean {
    const type = this.typeOf(serverId, channelId);
    return type === ChannelType.GuildForum || type === ChannelType.GuildMedia;
  }

  #list(serverId: string): Listed[] | undefined {
    const server = this.#servers.get(serverId);
    return (
      server &&
      Object.entries(server).flatMap(([type, ids]) =>
        ids.split(' ').map((id) => ({ id, type: Number(type) })),
      )
    );
  }
}
