import type { Binding } from '../../platform/discord/buttons.ts';
import { bind } from '../../platform/discord/buttons.ts';
import { answerPrivately, forManagers } from '../../platform/discord/index.ts';
import { lines } from '../../platform/discord/text.ts';
import { audienceOf, roleState, setChampionRole } from './admin.ts';
import { SEASONS } from './buttons.ts';
import { hallSections } from './hall.ts';
import { entryMessage, hallMessage } from './screens/hall.ts';
import type { SeasonsContext } from './services.ts';

export const seasonHandlers: Binding<SeasonsContext>[] = bind(SEASONS, {
  async fame(context, { kind, page }) {
    const { reply, words } = context;
    const sections = await hallSections(context, words);
    const section = sections.find((one) => one.kind === kind);
    if (!section) return reply.ephemeral(words.seasons.gone);
    return answerPrivately(
      context,
      hallMessage(words, section, sections, await section.list(page)),
    );
  },

  async final(context, { kind, from, page, entry = context.chosen }) {
    const { reply, words } = context;
    const section = (await hallSections(context, words)).find((one) => one.kind === kind);
    const opened = await section?.open(entry, page);
    if (!opened) return reply.ephemeral(words.seasons.gone);
    return answerPrivately(context, entryMessage(words, opened, { kind, from, entry }));
  },

  championRole: forManagers(async (context, { role }) => {
    const saved = await setChampionRole(context, role, true);
    const answer = saved.ok ? lines((await roleState(context)).text, saved.value) : saved.refusal;
    return context.reply.update(typeof answer === 'string' ? { content: answer } : answer);
  }),

  season: forManagers(async (context, { from }) => {
    const { seasons, reply, words, scopeId } = context;
    const begun = await seasons.end(scopeId, from, audienceOf(context));
    return reply.update({ content: words.admin.seasonStarted(begun) });
  }),
});
