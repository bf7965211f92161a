import { isServer } from '../base/scope.ts';
import type { Message } from '../platform/delivery/index.ts';
import { type Binding, bind } from '../platform/discord/buttons.ts';
import { button, row } from '../platform/discord/components.ts';
import { fullName } from '../platform/discord/index.ts';
import { quoted } from '../platform/discord/text.ts';
import type { Profile, StatsSection } from '../records/index.ts';
import { headToHeadRow, noStatsText, STATS, statsMessage } from '../records/index.ts';
import { publicWords } from '../table/index.ts';
import type { Person } from '../table/model/index.ts';
import { withForgetButton } from '../table/screens/index.ts';
import type { Words } from '../words/en/index.ts';
import type { BotContext } from './feature.ts';

const sectionsOf = (
  { features, scopeId }: BotContext,
  words: Words,
  player: Person,
): Promise<StatsSection[]> =>
  features.gather((feature, services) =>
    feature.statsSections?.(services, words, scopeId, player.id),
  );

const cardOf = async (context: BotContext, words: Words, profile: Profile): Promise<Message> =>
  statsMessage(words, profile, await sectionsOf(context, words, profile.person));

export async function showStats(context: BotContext, player: Person): Promise<unknown> {
  const { records, reply, words, scopeId, person } = context;
  const profile = await records.profile(scopeId, player.id);
  if (profile) {
    const share = profile.unlisted ? [] : [row(button(words.career.share, STATS.statsShare()))];
    const rows = player.id === person.id ? share : [headToHeadRow(words, player)];
    return reply.ephemeral({ ...(await cardOf(context, words, profile)), rows });
  }
  const name = fullName(player, quoted);
  const reason = (await records.person(scopeId, player.id))
    ? words.records.noSeasonStats(name, await records.season(scopeId))
    : words.records.noStats(name);
  return reply.refuse(noStatsText(reason, await sectionsOf(context, words, player)));
}

export const statsHandlers: Binding<BotContext>[] = bind(STATS, {
  /** Posts the presser's own card as it now stands, unless a moderator has unlisted them. */
  async statsShare(context) {
    const { records, reply, words, scopeId, person } = context;
    const profile = await records.profile(scopeId, person.id);
    if (!profile || profile.unlisted) return showStats(context, person);
    if (!context.maySend) return reply.ephemeral(words.watching.mayNotSend);
    const inPublic = await publicWords(context);
    const card = await cardOf(context, inPublic, profile);
    return reply.public(isServer(scopeId) ? card : withForgetButton(inPublic, card));
  },
});
