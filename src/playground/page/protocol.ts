// What the page and its server say to each other.

export interface PersonView {
  readonly id: string;
  readonly name: string;
  readonly locale: string;
  readonly moderator: boolean;
  /** The id of the latest message that pinged them. */
  readonly lastPing?: string;
}

export interface ChannelView {
  readonly id: string;
  readonly name: string;
  readonly thread?: 'open' | 'archived' | 'locked';
  readonly isDm?: boolean;
}

export interface ButtonView {
  readonly kind: 'button';
  readonly customId: string;
  readonly label: string;
  readonly style: number;
  readonly url?: string;
  readonly disabled: boolean;
}

export interface SelectView {
  readonly kind: 'select';
  readonly customId: string;
  readonly placeholder: string;
  readonly multiple: boolean;
  readonly disabled: boolean;
  readonly options: readonly {
    readonly label: string;
    readonly value: string;
    readonly description: string;
    readonly selected: boolean;
  }[];
}

export interface FileView {
  readonly url: string;
  readonly name: string;
  readonly bytes: number;
  readonly picture: boolean;
  readonly alt: string;
}

export interface MessageView {
  readonly id: string;
  readonly author: { readonly id: string; readonly name: string; readonly bot: boolean };
  readonly command?: { readonly userId: string; readonly name: string };
  /** A follow-up whose original response is not on this screen. */
  readonly originalDeleted: boolean;
  readonly createdAt: number;
  readonly edited: boolean;
  readonly ephemeral: boolean;
  readonly loading: boolean;
  readonly highlighted: boolean;
  readonly content: string;
  /** Each as Markdown. */
  readonly embeds: readonly string[];
  readonly files: readonly FileView[];
  readonly rows: readonly (readonly (ButtonView | SelectView)[])[];
}

/** How long the bot's calls take. */
export type Speed = 'instant' | 'discord';

/** What an empty channel offers: a few commands, each behind a button. */
export interface Invitation {
  readonly text: string;
  readonly starters: readonly { readonly label: string; readonly line: string }[];
}

/** One person's screen. */
export interface View {
  readonly server: string;
  readonly speed: Speed;
  readonly bot: { readonly id: string; readonly name: string; readonly online: boolean };
  readonly people: readonly PersonView[];
  readonly roles: readonly { readonly id: string; readonly name: string }[];
  readonly channels: readonly ChannelView[];
  /** Those in this channel on whom a user command can be used, and the names of those commands. */
  readonly members: readonly { readonly id: string; readonly name: string }[];
  readonly userCommands: readonly string[];
  /** Why this person has no commands here, if they have none. */
  readonly withoutApp?: string;
  readonly me: PersonView;
  readonly channel: ChannelView;
  readonly messages: readonly MessageView[];
  readonly invitation?: Invitation;
}

/** Who is looking, and where. An unknown id stands for the first there is. */
export interface Viewpoint {
  readonly user: string;
  readonly channel: string;
}

export type Act =
  | { readonly kind: 'send'; readonly line: string }
  | { readonly kind: 'suggest'; readonly line: string }
  | { readonly kind: 'user-command'; readonly name: string; readonly target: string }
  | { readonly kind: 'locale'; readonly locale: string }
  | { readonly kind: 'speed'; readonly speed: Speed }
  | { readonly kind: 'dismiss'; readonly message: string }
  | { readonly kind: 'press'; readonly message: string; readonly customId: string }
  | {
      readonly kind: 'select';
      readonly message: string;
      readonly customId: string;
      readonly values: readonly string[];
    };

export interface Suggestion {
  readonly label: string;
  readonly detail: string;
  /** The whole line once this is picked. */
  readonly line: string;
}

export interface Suggestions {
  readonly title: string;
  readonly items: readonly Suggestion[];
  /** The line cannot be sent as it is, so Enter picks the first item. */
  readonly unfinished: boolean;
  /** What the command or option being typed is for. */
  readonly hint?: { readonly name: string; readonly description: string };
}

export interface Outcome {
  /** Why nothing was sent. */
  readonly refusal?: string;
  /** It was sent, and the bot did not answer in time. */
  readonly failed?: boolean;
  readonly suggestions?: Suggestions;
}
