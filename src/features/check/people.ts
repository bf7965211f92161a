import {
  type APIApplication,
  type APIApplicationCommand,
  ApplicationCommandType,
  ApplicationIntegrationType,
  Routes,
} from 'discord.js';
import { allowsUserInstalls, userMenu } from '../../platform/discord/index.ts';
import { CHECK, type Finding } from './findings.ts';
import type { StepContext } from './steps.ts';

/** The user command is registered, and for accounts too exactly if the portal allows that. */
export async function userCommand({ calls, context }: StepContext): Promise<Finding> {
  const own = await calls.byBot<APIApplication>('GET', Routes.currentApplication());
  if (!own.value) return own;
  const route = Routes.applicationCommands(context.applicationId);
  const { outcome, ms, value } = await calls.byBot<APIApplicationCommand[]>('GET', route);
  if (!value) return { outcome, ms };
  const types = value.find(({ type }) => type === ApplicationCommandType.User)?.integration_types;
  const isCurrent =
    types?.includes(ApplicationIntegrationType.UserInstall) === allowsUserInstalls(own.value);
  return { outcome: isCurrent ? 'ok' : 'differs', ms };
}

/** Discord takes a menu of people with someone already picked. */
export async function userSelect({
  calls,
  context: { words, person },
}: StepContext): Promise<Finding> {
  const { running } = words.check;
  const menu = userMenu(CHECK.check({ verb: 'remove' }), {
    placeholder: running,
    most: 2,
    picked: [person.id],
  });
  const sent = await calls.followUp({ content: running, rows: [menu] }, 'private');
  if (sent.value) await calls.deleteReply(sent.value.id);
  return sent;
}
