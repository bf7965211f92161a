import { has } from '../buttons.ts';
import type { Scene } from '../scene.ts';

/** A server gets no more welcomes than the times that it has added the bot during the run. */
export function watchWelcomes({ standIn, check, count }: Scene) {
  const joins = new Map<string | undefined, number>();
  const seen = new Set<string>();
  standIn.onDispatch(({ t, guildId }) => {
    if (t === 'GUILD_CREATE') joins.set(guildId, (joins.get(guildId) ?? 0) + 1);
  });
  standIn.onMessage((message) => {
    if (message.origin || !has(message, 'home') || seen.has(message.id)) return;
    seen.add(message.id);
    const guildId = message.channel.guild?.id;
    const left = joins.get(guildId) ?? 0;
    check(left > 0, 'a join is welcomed once', () => `${guildId}`);
    joins.set(guildId, left - 1);
    count('welcomes');
  });
}
