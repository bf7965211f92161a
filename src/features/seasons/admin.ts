import { confirmMessage, holds, inviteLink } from '../../platform/discord/index.ts';
import { lines, sentences, small } from '../../platform/discord/text.ts';
import { publicLocale } from '../../table/index.ts';
import { SEASONS } from './buttons.ts';
import { checkRole, fetchRoles, outranks, permissionsOf, reasonOf } from './role-check.ts';
import { roleText, scheduleText } from './screens/settings.ts';
import type { SeasonsContext } from './services.ts';

/** Nobody may hand out through the bot a role that they could not give themselves. */
async function refusalOf(context: SeasonsContext, roleId: string): Promise<string | undefined> {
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

/** Null switches the champion's role off. */
export async function setChampionRole(
  context: SeasonsContext,
  roleId: string | null,
): Promise<unknown> {
  const { championRoles, reply, words, scopeId, channelId } = context;
  const refusal = roleId && (await refusalOf(context, roleId));
  if (refusal) return reply.ephemeral(lines(refusal, small(words.championRole.notSaved)));
  await championRoles.set(scopeId, roleId, { channelId, locale: publicLocale(context) });
  return reply.ephemeral(
    lines(roleText(words, { roleId, problems: [] }), roleId && small(words.championRole.saved)),
  );
}

export async function setMonthly(context: SeasonsContext, isOn: boolean): Promise<unknown> {
  const { seasons, reply, words, scopeId, channelId, botLacks } = context;
  // Without pictures the announcement is still posted.
  const lacks = botLacks.filter((permission) => permission !== 'AttachFiles');
  if (isOn && lacks.length > 0)
    return reply.ephemeral(words.seasons.cannotPost(lacks.map((one) => words.permissions[one])));
  await seasons.setMonthly(scopeId, isOn ? { channelId, locale: publicLocale(context) } : null);
  return reply.ephemeral(scheduleText(words, await seasons.schedule(scopeId)));
}

export async function askToEndSeason(context: SeasonsContext): Promise<unknown> {
  const { records, reply, words, scopeId } = context;
  const confirmId = SEASONS.season({ from: await records.season(scopeId) });
  return reply.ephemeral(confirmMessage(words, words.admin.seasonAsk, confirmId));
}
