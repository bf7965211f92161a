import type { Club } from '../../support/club.ts';

/** A server that has yet to add the bot, whose system channel is not its first. */
export function newServer(club: Club, locale?: string) {
  const { standIn } = club;
  const guild = standIn.addGuild({ installed: 'nothing', locale });
  const general = standIn.addChannel({ name: 'general', guild });
  const system = standIn.addChannel({ name: 'welcome', guild });
  guild.systemChannel = system;
  return {
    guild,
    general,
    system,
    posts: () => [general, system].flatMap((channel) => club.publicIn(channel)),
    async addBot() {
      standIn.addBot(guild);
      await club.settle();
      await club.wait(1000);
    },
  };
}
