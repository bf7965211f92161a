import { MAIN } from '../../src/platform/delivery/screen.ts';
import { isLive, type SentMessages, slotOf } from '../../src/platform/delivery/sent-messages.ts';
import type { Channel, User } from '../../src/playground/index.ts';
import type { Scene } from './scene.ts';

const TOO_MANY_FOLLOW_UPS = 40094;

/** In every sixth run the host has enabled user installs. */
export const hasUserInstalls = (seed: number) => seed % 6 === 0;

/** Half of such a run's parties meet without the bot, where their first player has the app. */
export function chatFor({ standIn, luck, count }: Scene, users: User[]): Channel | undefined {
  if (!standIn.world.allowsUserInstalls || luck.odds(0.5)) return undefined;
  users[0]!.install();
  count('parties without the bot');
  return luck.odds(0.7)
    ? standIn.addDm(users)
    : standIn.addChannel({ guild: standIn.addGuild({ installed: 'nothing' }) });
}

/** Without the bot, a table is sure to be up to date only while its own token works. */
export function isTableInReach({ standIn, timeline }: Scene, sent: SentMessages) {
  const { token } = slotOf(sent, MAIN);
  return sent.isBotless && isLive(token, timeline.now()) && standIn.world.tokens.find(token.value);
}

export function watchChats({ standIn, guilds, check, count }: Scene) {
  standIn.onRequest(({ path, params, code }) => {
    // A follow-up goes uncounted if its process crashes, or another makes one at the same time.
    if (code === TOO_MANY_FOLLOW_UPS) count('follow-ups past the fifth');
    const channel = path.startsWith('/channels/') && standIn.world.channels.get(params[0]!);
    check(
      !channel || guilds.includes(channel.guild!),
      'no channel route without the bot',
      () => path,
    );
  });
}
