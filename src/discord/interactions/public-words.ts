import type { Words } from '../../words/en/index.ts';
import { wordsIn } from '../../words/in-chat.ts';
import type { Context } from './context.ts';

/** The language of a reply that everyone in the channel reads. */
export async function publicWords({ store, scopeId, guildLocale }: Context): Promise<Words> {
  return wordsIn(scopeId, (await store.settings(scopeId)).locale ?? guildLocale);
}
