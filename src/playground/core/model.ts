import type { CommandDefinition, UserCommandDefinition } from './command-schema.ts';
import type { Button, Component, Select } from './component-schema.ts';
import type { Embed } from './message-schema.ts';

export interface Account {
  readonly id: string;
  readonly username: string;
  /** The global display name. */
  readonly name: string;
  readonly nick?: string;
  readonly bot: boolean;
}

/** A person. For simplicity each is a member of every guild, with the same permissions. */
export interface Member extends Account {
  locale: string;
  permissions: bigint;
  /** The app is installed on this person's account. */
  hasApp: boolean;
  /** The latest messages that pinged this person, deleted since or not. */
  readonly notifications: Message[];
}

export interface Guild {
  readonly id: string;
  readonly name: string;
  /** Set only in a Community server. */
  locale?: string;
  hasBot: boolean;
  /** When it added the bot. Long ago if unset. */
  joinedAt?: number;
  systemChannel?: Channel;
  /** It has installed the commands without the bot. */
  hasCommands?: boolean;
  /** As AutoMod can: it makes replies of user-installed apps private, whatever the permissions. */
  hidesApps?: boolean;
  readonly channels: Set<Channel>;
}

export const CHANNEL = {
  text: 0,
  dm: 1,
  groupDm: 3,
  publicThread: 11,
  privateThread: 12,
  forum: 15,
} as const;

export interface Thread {
  readonly parent: Channel;
  readonly memberIds: Set<string>;
  archived: boolean;
  locked: boolean;
  autoArchiveMinutes: number;
  activeAt: number;
}

export interface Channel {
  readonly id: string;
  readonly type: number;
  /** Unset for a DM or a group DM, which has `recipients` instead. */
  readonly guild?: Guild;
  /** One person alone is in a DM with the bot. */
  readonly recipients?: readonly Member[];
  readonly thread?: Thread;
  name: string;
  deleted: boolean;
  /** A thread's own value is unused: it inherits its parent's. */
  botPermissions: bigint;
  /** Reported beside the bot's own. The stand-in does not enforce them. */
  overwrites?: readonly { id: string; type: 0 | 1; allow: string; deny: string }[];
  /** What is on anybody's screen, oldest first. */
  readonly posts: Map<string, Post>;
}

export interface Attachment {
  readonly id: string;
  readonly filename: string;
  /** Alt text. */
  readonly description?: string;
  readonly contentType: string;
  readonly data: Uint8Array;
}

/** The part of a message that its author writes. */
export interface Contents {
  readonly content: string;
  readonly embeds: readonly Embed[];
  readonly components: readonly Component[];
  /** The buttons and selects among `components`, in reading order. */
  readonly buttons: readonly Button[];
  readonly selects: readonly Select[];
  readonly attachments: readonly Attachment[];
  readonly flags: number;
  /** Who is highlighted: user ids, `&` and a role id, or `everyone`. */
  readonly mentions: readonly string[];
}

/** The installations that allow an interaction: a server's id under 0, and a user's under 1. */
export type Owners = { readonly 0?: string; readonly 1?: string };

/** The interaction that a message answers. */
export interface Origin {
  readonly id: string;
  readonly type: number;
  readonly user: Member;
  readonly owners: Owners;
  readonly commandName?: string;
  /** Set on a follow-up, which clients show as a reply to the original response. */
  readonly originalId?: string;
}

/** A snapshot: an edit makes a new one. */
export interface Message extends Contents {
  readonly id: string;
  readonly channel: Channel;
  readonly author: Account;
  readonly origin?: Origin;
  /** Seen by `origin.user` alone. */
  readonly ephemeral: boolean;
  /** Still shows "thinking…". */
  readonly loading: boolean;
  /** The `mentions` that were pinged when it was posted. Edits add none. */
  readonly notified: readonly string[];
  readonly createdAt: number;
  readonly editedAt?: number;
}

/** What a person's client still shows in a menu. */
export interface KeptPick {
  readonly userId: string;
  readonly customId: string;
  readonly values: readonly string[];
}

/** A message through all its edits. A token holds on to one that has left the screen. */
export interface Post {
  message: Message;
  deleted: boolean;
  picks?: readonly KeptPick[];
}

interface Registered {
  readonly id: string;
  readonly version: string;
}

export type Command = CommandDefinition & Registered;
export type UserCommand = UserCommandDefinition & Registered;

/** The bot's user id, which is also its application's id. */
export const BOT_ID = '1100000000000000001';
