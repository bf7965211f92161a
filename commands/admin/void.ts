import type { BotContext, CommandContext } from '../../src/bot/feature.ts';
import {
  folded,
  MAX_CHOICES,
  member,
  required,
  subcommand,
  text,
  withFoldedWords,
} from '../../src/bot/index.ts';
import {
  LONGEST_CHOICE,
  matchChoice,
  matchKeywords,
  voidQuestion,
} from '../../src/records/index.ts';
import type { MatchSummary } from '../../src/table/model/index.ts';
import type { Words } from '../../src/words/en/index.ts';

/** A suggestion's label fits its own match, even if it was clipped. */
const keywordsFor = (words: Words, typed: string) => ({
  language: words.locales.join(),
  of: (match: MatchSummary) => folded(matchKeywords(words, match)),
  fit: withFoldedWords(typed.replace(/…$/, '')),
});

const match = text(
  (words) => words.admin.options.match,
  LONGEST_CHOICE,
  async ({ records, words, scopeId }, typed, { player }) => {
    const found = await records.findVoidable(scopeId, {
      userId: player === undefined ? undefined : String(player),
      keywords: keywordsFor(words, typed),
      accepts: () => true,
      limit: MAX_CHOICES,
    });
    return found.map((match) => ({ name: matchChoice(words, match), value: match.id }));
  },
);

/** An id, or a suggestion's label that only one match has: Discord sends that after an edit. */
async function idFor(
  { records, words, scopeId }: CommandContext,
  typed: string,
): Promise<string | undefined> {
  if (/^[a-z\d]{1,20}$/i.test(typed)) return typed.toLowerCase();
  const [found, another] = await records.findVoidable(scopeId, {
    keywords: keywordsFor(words, typed),
    accepts: (match) => matchChoice(words, match) === typed,
    limit: 2,
  });
  return another ? undefined : found?.id;
}

export const voidMatch = subcommand({
  name: 'void',
  describe: (words) => words.commands.adminVoid,
  options: { match: required(match), player: member((words) => words.admin.options.matchesOf) },
  async run(context: BotContext, { match }) {
    const { records, reply, words, scopeId } = context;
    const id = await idFor(context, match.trim());
    if (!id) return reply.ephemeral(words.admin.notVoided['not-found']);
    const found = await records.voidable(scopeId, id);
    if (!found.ok) return reply.ephemeral(words.admin.notVoided[found.refusal.reason]);
    const warnings = await context.features.gather((feature, services) =>
      feature.voidWarnings?.(services, context, id),
    );
    return reply.ephemeral(voidQuestion(words, found.value, warnings));
  },
});
