import { isServer } from '../../base/scope.ts';
import type { Words } from '../../words/en/index.ts';
import { inChat } from '../../words/in-chat.ts';
import { wordsFor } from '../../words/languages.ts';
import type { Context } from './context.ts';

/** The language of a reply that everyone in the channel reads. */
export async function publicWords({ store, scopeId, guildLocale }: Context): Promise<Words> {
  const words = wordsFor((await store.settings(scopeId)).locale ?? guildLocale);
  return isServer(scopeId) ? words : inChat(words);
}
