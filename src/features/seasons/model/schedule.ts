/** Where the bot posts unasked. */
export interface Audience {
  readonly channelId: string;
  /** The server's own when the channel was chosen. */
  readonly locale: string;
}

/** Stored while seasons end by themselves. */
export interface Monthly extends Audience {
  /** When the season under way ends. */
  readonly endsAt: number;
  /** The latest announcement was refused, or never confirmed. */
  readonly missed?: true;
}

export interface Schedule {
  readonly season: number;
  readonly monthly: Monthly | null;
}
