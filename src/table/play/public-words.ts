import type { Request } from '../../platform/discord/index.ts';
import type { Words } from '../../words/en/index.ts';
import { wordsIn } from '../../words/in-chat.ts';
import type { Settings } from '../model/settings.ts';
import type { TableServices } from '../services.ts';

/** An interaction, or something that one has set up and that has kept its `publicLocale`. */
interface Origin {
  readonly locale: string;
  readonly serverLocale?: string;
}

/**
 * The language of anything public: the server's choice, made with `/domino-admin language` or in
 * Discord, or else that of whoever opens it. What is posted later stores this without `settings`,
 * and asks again with them when it posts.
 */
export const publicLocale = (origin: Origin, settings?: Pick<Settings, 'locale'>): string =>
  settings?.locale ?? origin.serverLocale ?? origin.locale;

/** The language of a reply that everyone in the channel reads. */
export async function publicWords(
  context: Request & Pick<TableServices, 'settings'>,
): Promise<Words> {
  const { settings, scopeId } = context;
  return wordsIn(scopeId, publicLocale(context, await settings.load(scopeId)));
}
