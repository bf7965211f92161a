import { type RateLimitData, REST } from '@discordjs/rest';
import {
  type APIApplication,
  type APIApplicationCommand,
  type APIGatewayBotInfo,
  ApplicationCommandType,
  ApplicationIntegrationType,
  type RESTPutAPIApplicationCommandsJSONBody,
  Routes,
} from 'discord.js';
import { type Logins, loginsOf } from './logins.ts';
import { type Portal, portalOf } from './portal.ts';

export interface Application {
  readonly id: string;
  readonly name: string;
  /** How many shards Discord recommends. */
  readonly shards: number;
  readonly logins: Logins;
  /** Discord then sends interactions to that URL, and none over the gateway. */
  readonly hasEndpoint: boolean;
  /** User Install is enabled in the Developer Portal, so the commands are offered everywhere. */
  readonly hasUserInstalls: boolean;
  readonly portal: Portal;
  commandsAreCurrent(commands: RESTPutAPIApplicationCommandsJSONBody): Promise<boolean>;
  register(commands: RESTPutAPIApplicationCommandsJSONBody): Promise<void>;
}

const isEmpty = (value: unknown): boolean =>
  value == null ||
  value === false ||
  value === '' ||
  (typeof value === 'object' && Object.keys(value).length === 0);

/** The fields that Discord adds to a registered command. */
const ADDED_FIELDS = new Set([
  'id',
  'application_id',
  'version',
  'dm_permission',
  'default_permission',
  'name_localized',
  'description_localized',
]);

/** Discord drops empty fields and orders keys as it likes, so both sides are brought to one form. */
function canonical(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(canonical);
  if (typeof value !== 'object' || value === null) return value;
  const fields = Object.entries(value).filter(
    ([key, field]) => !ADDED_FIELDS.has(key) && !isEmpty(field),
  );
  return fields.sort(([a], [b]) => (a < b ? -1 : 1)).map(([key, field]) => [key, canonical(field)]);
}

const fingerprint = (definitions: readonly unknown[]): string =>
  definitions
    .map((definition) => JSON.stringify(canonical(definition)))
    .sort()
    .join();

/** Discord creates this command when Activities are enabled. It is not the bot's to change. */
const isEntryPoint = ({ type }: APIApplicationCommand): boolean =>
  type === ApplicationCommandType.PrimaryEntryPoint;

export const allowsUserInstalls = ({ integration_types_config }: APIApplication): boolean =>
  ApplicationIntegrationType.UserInstall in (integration_types_config ?? {});

/** The library waits out any rate limit in silence, though a blocked address is told to wait hours. */
export const isLongLimit = ({ retryAfter }: RateLimitData): boolean => retryAfter > 6000;

/** Asks Discord whose token this is. A long rate limit rejects with `RateLimitError`. */
export async function fetchApplication(token: string, apiUrl: string): Promise<Application> {
  const rest = new REST({
    api: apiUrl,
    timeout: 5000,
    retries: 1,
    rejectOnRateLimit: isLongLimit,
    hashSweepInterval: 0,
    handlerSweepInterval: 0,
  }).setToken(token);
  const own = (await rest.get(Routes.currentApplication())) as APIApplication;
  const { id, name } = own;
  if (typeof id !== 'string') throw new Error('something else answers there');
  const gateway = (await rest.get(Routes.gatewayBot())) as APIGatewayBotInfo;
  const route = Routes.applicationCommands(id);
  const query = new URLSearchParams({ with_localizations: 'true' });
  const registered = async (): Promise<APIApplicationCommand[]> =>
    (await rest.get(route, { query })) as APIApplicationCommand[];
  return {
    id,
    name,
    hasUserInstalls: allowsUserInstalls(own),
    portal: portalOf(own),
    shards: gateway.shards,
    logins: loginsOf(gateway),
    hasEndpoint: Boolean(own.interactions_endpoint_url),
    async commandsAreCurrent(commands) {
      const own = (await registered()).filter((command) => !isEntryPoint(command));
      return fingerprint(own) === fingerprint(commands);
    },
    async register(commands) {
      // Discord refuses a list that leaves out the Entry Point command, with error 50240.
      const kept = (await registered()).filter(isEntryPoint);
      await rest.put(route, { body: [...commands, ...kept] });
    },
  };
}
