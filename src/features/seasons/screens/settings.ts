import { roleMention } from 'discord.js';
import type { Message } from '../../../platform/delivery/index.ts';
import {
  channelLink,
  lines,
  localTime,
  mention,
  sentences,
  small,
} from '../../../platform/discord/text.ts';
import type { Words } from '../../../words/en/index.ts';
import type { ChampionRole, HolderProblem } from '../model/champion-role.ts';
import type { Schedule } from '../model/schedule.ts';

export const scheduleText = ({ seasons }: Words, { season, monthly }: Schedule): string =>
  monthly
    ? lines(
        seasons.monthly(season, localTime(monthly.endsAt), channelLink(monthly.channelId)),
        monthly.missed && small(seasons.missed),
      )
    : seasons.manual(season);

export function roleText(
  { championRole }: Words,
  role: Pick<ChampionRole, 'roleId' | 'problems'> | null,
): string {
  const problems = (role?.problems ?? []).map(({ action, reason }) =>
    small(sentences(championRole.pending[action], championRole.reasons[reason])),
  );
  return lines(
    role?.roleId ? championRole.is(roleMention(role.roleId)) : championRole.none,
    ...new Set(problems),
  );
}

/** Tells a channel what Discord or the bot's own check refused. It notifies nobody. */
export function roleProblemsMessage(
  { championRole }: Words,
  problems: readonly HolderProblem[],
): Message {
  const told = problems.map(({ action, reason, roleId, userId }) =>
    sentences(
      championRole.failed[action](roleMention(roleId), mention(userId)),
      championRole.reasons[reason],
    ),
  );
  return { content: lines(...told, small(championRole.retry)) };
}
