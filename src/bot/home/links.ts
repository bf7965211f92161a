import { hideLinkEmbed, hyperlink } from 'discord.js';
import { dotted, small } from '../../platform/discord/text.ts';
import type { Words } from '../../words/en/index.ts';

/** The host's own pages. */
export interface HostLinks {
  readonly privacy?: string | undefined;
  readonly support?: string | undefined;
}

/** A bracket or a space in an address would end its link. */
const link = (label: string, url: string | undefined): string | undefined =>
  url &&
  hyperlink(
    label,
    hideLinkEmbed(url.replace(/[()<> ]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`)),
  );

/** Text and not buttons, since the home screen can already fill Discord's five rows. */
export function linksLine({ home }: Words, { privacy, support }: HostLinks): string {
  const line = dotted(link(home.policy, privacy), link(home.report, support));
  return line && small(line);
}
