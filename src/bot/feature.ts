import type { Clock } from '../base/clock.ts';
import type { Thinker } from '../computer/index.ts';
import type { PresetName } from '../engine/index.ts';
import type { Binding } from '../platform/discord/buttons.ts';
import type { JoinedServer, Request } from '../platform/discord/index.ts';
import type { JobHandlers } from '../platform/jobs/index.ts';
import type { Platform } from '../platform/services.ts';
import type { Transaction } from '../platform/store/index.ts';
import type { RecordListener, Records, StatsSection, ZoneChange } from '../records/index.ts';
import { RECORD_HOOKS } from '../records/index.ts';
import type { TableContext, TableServices } from '../table/index.ts';
import { type AddedTo, combineHooks, type ScreenHooks } from '../table/screens/index.ts';
import type { Words } from '../words/en/index.ts';
import type { Gathering } from './gathering.ts';
import type { HallSection } from './hall-section.ts';
import { HOME_HOOKS } from './home/buttons.ts';
import type { HostLinks } from './home/links.ts';
import type { Command, Raw } from './options/command.ts';

/** All that a feature can take from the core. */
export interface Core extends Platform {
  readonly thinker: Thinker;
  readonly table: TableServices;
  readonly records: Records;
}

/** What the handler of a feature's button is given besides the request and the feature's services. */
export interface CommandRunner {
  /** Answers the press as if the user had typed this subcommand. */
  runCommand(command: string, sub: string, given: Readonly<Record<string, Raw>>): Promise<unknown>;
}

/** A feature's manifest. Every hook may run again after a failure, and must then do no harm. */
export interface Feature<Services extends object = object> {
  /**
   * Takes what the feature needs, once for each process. Its handlers and hooks get only this.
   * `features` must not be asked before every feature has its services.
   */
  services(core: Core, features: Pick<Features, 'gather'>): Services;
  readonly buttons: readonly Binding<Request & Services & CommandRunner>[];
  jobs?(services: Services): JobHandlers;
  /** Starts work that fills this process's caches and stores nothing. Returns a way to stop it. */
  warmUp?(clock: Clock, report: (error: unknown) => void): () => void;
  /** The process is stopping, and will wait for the handlers that are still running. */
  stop?(services: Services): void;
  /** A command that the playground offers in an empty channel. */
  starter?(words: Words): { readonly label: string; readonly line: string };

  /** Deletes all that the feature stores of a person, after they have been removed from the tables. */
  forget(services: Services, scopeId: string, userId: string): Promise<void>;
  /**
   * Takes a person out of whatever would seat them at a new table. It runs before they are removed from
   * the tables, whether to be forgotten or because they are blocked.
   */
  withdraw?(services: Services, scopeId: string, userId: string): Promise<void>;
  /** Runs before the records void the match, since they would refuse a second try after a failure. */
  matchVoided?(services: Services, scopeId: string, matchId: string): Promise<void>;
  /** A server has just added the bot. Never called for a login or the end of an outage. */
  serverJoined?(services: Services, server: JoinedServer): Promise<void>;
  /** Runs in the write that changes a scope's time zone. */
  zoneChanged?(services: Services, tx: Transaction, change: ZoneChange): Promise<void>;
  /** A channel was deleted or, without one, the bot has left the server. */
  channelGone?(services: Services, scopeId: string, channelId?: string): Promise<void>;
  messagesDeleted?(
    services: Services,
    scopeId: string,
    channelId: string,
    messageIds: readonly string[],
  ): Promise<void>;

  /** Answers `/domino leave` before the table does. False if the user has nothing to leave here. */
  leave?(context: Request & Services): Promise<boolean>;
  /** The language of the feature's public message with this id or, without one, for this user. */
  localeOf?(context: Request & Services, id?: string): Promise<string | undefined>;
  readonly recordListener?: RecordListener;

  /** For `/domino tables`, and for refusals in a gathering's channel and its threads. */
  gatherings?(services: Services, request: Request): Promise<Gathering[]>;
  /** What else voiding a match would do, for the question that is asked first. */
  voidWarnings?(services: Services, request: Request, matchId: string): Promise<string[]>;
  /** For `/domino fame`. */
  hallSections?(services: Services, words: Words, scopeId: string): HallSection[];
  /** For a player's `/domino stats`. */
  statsSections?(
    services: Services,
    words: Words,
    scopeId: string,
    userId: string,
  ): Promise<StatsSection[]>;
  /** The user has turned invitations off, on the message of the feature's offer with this id. */
  declineOffer?(context: Request & Services, id: string): Promise<unknown>;
  /** Answers someone who has challenged the bot itself. */
  botChallenged?(context: Request & Services, preset?: PresetName): Promise<unknown>;
  /** Text and buttons for screens that are not the feature's own. */
  readonly addsTo?: ScreenHooks;
}

/** The `forget` of a feature that stores nothing about anyone, or nothing that `withdraw` leaves. */
export const nothingToForget = async (): Promise<void> => {};

/** What the home screen, the records and the features add to screens. */
export const additionsOf = (features: readonly Feature[]): AddedTo =>
  combineHooks([HOME_HOOKS, RECORD_HOOKS, ...features.map(({ addsTo = {} }) => addsTo)]);

/** The features of one process, each with its services. */
export class Features {
  readonly list: readonly Feature[];
  readonly #services: ReadonlyMap<Feature, object>;

  constructor(list: readonly Feature[], core: Core) {
    this.list = list;
    this.#services = new Map(list.map((feature) => [feature, feature.services(core, this)]));
  }

  servicesOf<Services extends object>(feature: Feature<Services>): Services {
    const services = this.#services.get(feature);
    if (!services) throw new Error('A feature is missing from the list of features');
    return services as Services;
  }

  /** What the features answer to a hook, in the order of their list. */
  async gather<Item>(
    hook: (feature: Feature, services: object) => Promise<Item[]> | Item[] | undefined,
  ): Promise<Item[]> {
    const answers = [...this.#services].map(([feature, services]) => hook(feature, services));
    return (await Promise.all(answers)).flatMap((items) => items ?? []);
  }

  /** Calls a hook of each feature in turn. */
  async tell(
    hook: (feature: Feature, services: object) => Promise<unknown> | undefined,
  ): Promise<void> {
    for (const [feature, services] of this.#services) await hook(feature, services);
  }
}

/** What a command is given, unless its `run` declares that it needs more. */
export interface CommandContext extends TableContext<'settings' | 'clock' | 'blocks'> {
  readonly records: Records;
  readonly links: HostLinks;
  /** The same request, with a feature's services in place of the core's. */
  within<Services extends object>(feature: Feature<Services>): Request & Services;
}

/** All that the router has for a command, or for one of the core's buttons. */
export interface BotContext extends CommandContext, TableServices {
  readonly records: Records;
  readonly features: Features;
  readonly commands: readonly Command[];
}
