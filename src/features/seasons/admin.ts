import { roleMention } from 'discord.js';
import { ok, type Result, refuse } from '../../base/result.ts';
import type { Saved } from '../../bot/index.ts';
import { confirmMessage, holds, inviteLink } from '../../platform/discord/index.ts';
import { channelLink, lines, sentences, small } from '../../platform/discord/text.ts';
import { publicLocale } from '../../table/index.ts';
import { SEASONS } from './buttons.ts';
import type { Audience } from './model/schedule.ts';
import { checkRole, fetchRoles, outranks, permissionsOf, reasonOf } from './role-check.ts';
import { roleText, scheduleText } from './screens/settings.ts';
import type { SeasonsContext } from './services.ts';

export const audienceOf = (context: SeasonsContext): Audience => ({
  channelId: context.channelId,
  locale: publicLocale(context),
});

/** Without pictures an announcement is still posted. */
const lackedToAnnounce = ({ botLacks, words }: SeasonsContext): string[] =>
  botLacks.filter((one) => one !== 'AttachFiles').map((one) => words.permissions[one]);

/** Nobody may hand out through the bot a role that they could not give themselves. */
async function checkPick(
  context: SeasonsContext,
  roleId: string,
): Promise<Result<'safe' | 'unseen', string>> {
  const { championRole } = context.words;
  const { applicationId, scopeId, person, roleIds } = context;
  const fetched = await fetchRoles(context, scopeId);
  if (!fetched.ok)
    return refuse(
      reasonOf(fetched.refusal) ? championRole.reasons.refused : championRole.unreachable,
    );
  const server = fetched.value;
  const reason = checkRole(server, roleId);
  if (reason === 'no-permission') {
    const link = `<${inviteLink(applicationId, ['ManageRoles'])}&guild_id=${scopeId}>`;
    return refuse(sentences(championRole.reasons[reason], championRole.grant(link)));
  }
  if (reason && reason !== 'unseen') return refuse(championRole.reasons[reason]);
  if (person.id !== server.guild.owner_id) {
    if (!holds(permissionsOf(server, roleIds), 'ManageRoles'))
      return refuse(championRole.pickerLacks);
    if (!outranks(server, roleIds, roleId)) return refuse(championRole.abovePicker);
  }
  return ok(reason ?? 'safe');
}

export async function roleState({ championRoles, words, scopeId }: SeasonsContext) {
  const role = await championRoles.of(scopeId);
  const roleId = role?.roleId;
  const value = roleId ? roleMention(roleId) : words.editor.off;
  return { value, hasProblem: Boolean(role?.problems.length), text: roleText(words, role), roleId };
}

/** Null switches the champion's role off. What the bot cannot check, the moderator is asked to confirm. */
export async function setChampionRole(
  context: SeasonsContext,
  roleId: string | null,
  isConfirmed = false,
): Promise<Saved> {
  const { championRoles, words, scopeId } = context;
  if (roleId) {
    const checked = await checkPick(context, roleId);
    if (!checked.ok) return refuse(lines(checked.refusal, small(words.championRole.notSaved)));
    if (checked.value === 'unseen' && !isConfirmed) {
      const question = words.championRole.askUnseen(roleMention(roleId));
      return refuse(confirmMessage(words, question, SEASONS.championRole({ role: roleId })));
    }
  }
  await championRoles.set(scopeId, roleId, audienceOf(context), isConfirmed);
  return ok(roleId ? small(words.championRole.saved) : undefined);
}

export async function scheduleState({ seasons, words, scopeId }: SeasonsContext) {
  const schedule = await seasons.schedule(scopeId);
  const { monthly } = schedule;
  return {
    value: words.seasons.ends[monthly ? 'monthly' : 'manual'],
    hasProblem: monthly?.missed,
    text: scheduleText(words, schedule),
    isMonthly: Boolean(monthly),
  };
}

export async function setMonthly(context: SeasonsContext, isOn: boolean): Promise<Saved> {
  const { seasons, words, scopeId } = context;
  const lacks = lackedToAnnounce(context);
  if (isOn && lacks.length > 0) return refuse(words.seasons.cannotPost(lacks));
  await seasons.setMonthly(scopeId, isOn ? audienceOf(context) : null);
  return ok(undefined);
}

export async function askToEndSeason(context: SeasonsContext): Promise<unknown> {
  const { seasons, reply, words, scopeId, channelId } = context;
  const { season, monthly } = await seasons.schedule(scopeId);
  const where = monthly?.channelId ?? (lackedToAnnounce(context).length === 0 && channelId);
  const question = lines(
    words.admin.seasonAsk,
    where && words.seasons.announcedIn(channelLink(where)),
  );
  return reply.ephemeral(confirmMessage(words, question, SEASONS.season({ from: season })));
}
