import type { Button } from '../platform/discord/components.ts';

/** Play that a feature runs in a channel and that is not a table, such as a tournament. */
export interface Gathering {
  readonly channelId: string;
  readonly name: string;
  /** How far it is, in a line. */
  readonly state: string;
  /** What the reader can do about it, the likeliest first. */
  readonly buttons: readonly Button[];
}
