import type { CommandContext } from '../../src/bot/feature.ts';
import { role, subcommand } from '../../src/bot/options/command.ts';
import {
  checkRole,
  fetchRoles,
  outranks,
  permissionsOf,
  reasonOf,
} from '../../src/features/seasons/role-check.ts';
import { roleText } from '../../src/features/seasons/screens/settings.ts';
import { holds, inviteLink } from '../../src/platform/discord/permissions.ts';
import { lines, sentences, small } from '../../src/platform/discord/text.ts';
import { publicLocale } from '../../src/table/play/public-words.ts';
import type { TableContext } from '../../src/table/services.ts';

type RoleContext = CommandContext & TableContext<'api'>;

/** Nobody may hand out through the bot a role that they could not give themselves. */
async function refusalOf(context: RoleContext, roleId: string): Promise<string | undefined> {
  const { championRole } = context.words;
  const { applicationId, scopeId, person, roleIds } = context;
  const fetched = await fetchRoles(context, scopeId);
  if (!fetched.ok)
    return reasonOf(fetched.refusal) ? championRole.reasons.refused : championRole.unreachable;
  const server = fetched.value;
  const reason = checkRole(server, roleId);
  if (reason === 'no-permission') {
    const link = `<${inviteLink(applicationId, ['ManageRoles'])}&guild_id=${scopeId}>`;
    return sentences(championRole.reasons[reason], championRole.grant(link));
  }
  if (reason) return championRole.reasons[reason];
  if (person.id === server.guild.owner_id) return undefined;
  if (!holds(permissionsOf(server, roleIds), 'ManageRoles')) return championRole.pickerLacks;
  return outranks(server, roleIds, roleId) ? undefined : championRole.abovePicker;
}

export const championRole = subcommand({
  name: 'champion-role',
  describe: (words) => words.championRole.command,
  options: { role: role((words) => words.championRole.option) },
  async run(context: RoleContext, { role: roleId = null }) {
    const { records, reply, words, scopeId, channelId } = context;
    const refusal = roleId && (await refusalOf(context, roleId));
    if (refusal) return reply.ephemeral(lines(refusal, small(words.championRole.notSaved)));
    await records.championRoles.set(scopeId, roleId, { channelId, locale: publicLocale(context) });
    return reply.ephemeral(
      lines(roleText(words, { roleId, problems: [] }), roleId && small(words.championRole.saved)),
    );
  },
});
