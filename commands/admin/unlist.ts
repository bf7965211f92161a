import type { CommandContext } from '../../src/bot/feature.ts';
import type { Subcommand } from '../../src/bot/index.ts';
import { MAX_CHOICES, required, subcommand, text, withTypedWords } from '../../src/bot/index.ts';
import { fullName } from '../../src/platform/discord/index.ts';
import { plain, quoted } from '../../src/platform/discord/text.ts';
import { MAX_UNLISTED } from '../../src/records/model/index.ts';
import type { Person } from '../../src/table/model/index.ts';

// The player is a text option with autocomplete: Discord's user picker omits those who have left.

const LONGEST_TEXT = 100;
const ID_OR_MENTION = /^(?:<@!?)?(\d{15,20})>?$/;

function search(
  { records, scopeId }: CommandContext,
  listed: boolean,
  typed: string,
): Promise<Person[]> {
  const hasWords = withTypedWords(typed);
  return records.findPlayers(scopeId, listed, {
    accepts: (person) =>
      person.id === ID_OR_MENTION.exec(typed)?.[1] || hasWords(fullName(person, plain)),
    limit: MAX_CHOICES,
  });
}

/** A choice, an id, a mention, or a username or display name that only one player has. */
async function userIdFor(
  context: CommandContext,
  listed: boolean,
  typed: string,
): Promise<string | undefined> {
  const [, id] = ID_OR_MENTION.exec(typed) ?? [];
  if (id) return id;
  const wanted = typed.replace(/^@/, '').toLowerCase();
  const [found, another] = await context.records.findPlayers(context.scopeId, listed, {
    accepts: (person) =>
      [person.username, person.name, fullName(person, plain)].some(
        (name) => name.toLowerCase() === wanted,
      ),
    limit: 2,
  });
  return another ? undefined : found?.id;
}

function listingCommand(name: 'unlist' | 'relist'): Subcommand {
  const wasListed = name === 'unlist';
  const player = text(
    (words) => words.admin.options.player,
    LONGEST_TEXT,
    async (context, typed) =>
      (await search(context, wasListed, typed)).map((person) => ({
        name: fullName(person, plain),
        value: person.id,
      })),
  );
  return subcommand({
    name,
    describe: (words) => words.admin[name].description,
    options: { player: required(player) },
    async run(context, { player }) {
      const { records, reply, words, scopeId } = context;
      const userId = await userIdFor(context, wasListed, player.trim());
      if (!userId) return reply.ephemeral(words.admin.noSuchPlayer);
      const changed = await records.setListed(scopeId, userId, !wasListed);
      if (changed.ok)
        return reply.ephemeral(words.admin[name].done(fullName(changed.value, quoted)));
      const refusals = {
        'unknown-player': words.admin.noSuchPlayer,
        unchanged: words.admin[name].unchanged,
        'too-many': words.admin.tooManyUnlisted(MAX_UNLISTED),
      };
      return reply.ephemeral(refusals[changed.refusal.reason]);
    },
  });
}

export const unlist = listingCommand('unlist');
export const relist = listingCommand('relist');
