import { type Core, type Feature, nothingToForget } from '../../bot/feature.ts';
import { bind } from '../../platform/discord/buttons.ts';
import { publicLocale, publicWords, type TableServices } from '../../table/index.ts';
import { wordsFor } from '../../words/languages.ts';
import { ARRIVAL } from './buttons.ts';
import { welcomeMessage } from './screens/welcome.ts';
import { oweWelcome, WELCOME } from './store.ts';

type ArrivalServices = Pick<Core, 'database' | 'outbox' | 'clock'> &
  Pick<TableServices, 'settings'>;

export const arrivalFeature: Feature<ArrivalServices> = {
  services: ({ database, outbox, clock, table: { settings } }) => ({
    database,
    outbox,
    clock,
    settings,
  }),

  async serverJoined({ database, settings, clock }, server) {
    // A server that adds the bot again may still limit where games start.
    const { channels } = await settings.load(server.scopeId);
    const channelId = server.channelIds.find(
      (id) => channels.length === 0 || channels.includes(id),
    );
    if (channelId)
      await oweWelcome(database, server, { channelId, locale: server.locale, dueAt: clock.now() });
  },

  jobs: ({ outbox, settings }) => ({
    [WELCOME]: outbox.handler({
      concurrency: 2,
      compose: async ({ scopeId }, post) =>
        welcomeMessage(wordsFor(publicLocale(post, await settings.load(scopeId)))),
    }),
  }),

  buttons: bind(ARRIVAL, {
    async welcomeLanguage(context) {
      await context.runCommand('domino-admin', 'language', { language: context.chosen });
      if (context.isManager) await context.reply.update(welcomeMessage(await publicWords(context)));
    },
  }),

  forget: nothingToForget,
};
