import { refuse } from '../../base/result.ts';
import type { Context } from '../../bot/context.ts';
import type { Challenge } from '../../features/challenge/model/challenges.ts';
import type { Words } from '../../words/en/index.ts';
import { wordsIn } from '../../words/in-chat.ts';
import type { Settings } from '../model/settings.ts';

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
export async function publicWords(context: Context): Promise<Words> {
  const { store, scopeId } = context;
  return wordsIn(scopeId, publicLocale(context, await store.settings(scopeId)));
}

/**
 * The language of the public buttons that a user is looking at: those of the table, tournament or
 * challenge with this `id`, or else of the table here, or of what the user would open.
 */
export async function wordsInView(context: Context, id: string | undefined): Promise<Words> {
  const { tables, tournaments, challenges, scopeId, channelId, person } = context;
  const findChallenge = async (fits: (one: Challenge) => boolean) => {
    // A refusal reads the log without writing it.
    const read = await challenges.change(scopeId, ({ open }) => refuse(open.find(fits)));
    return read.ok ? undefined : read.refusal;
  };
  const named = id
    ? ((await tables.load({ scopeId, id })) ??
      (await tournaments.load({ scopeId, id })) ??
      (await findChallenge((one) => one.id === id)))
    : undefined;
  const inView =
    named ??
    (await tables.loadAt(scopeId, channelId)) ??
    (await findChallenge(({ to }) => to.id === person.id));
  return inView ? wordsIn(scopeId, inView.locale) : publicWords(context);
}
