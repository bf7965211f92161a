import {
  type APIApplicationCommandAutocompleteInteraction,
  type APIChatInputApplicationCommandInteraction,
  type APIInteraction,
  type APIMessageComponentInteraction,
  type APIUserApplicationCommandInteractionData,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  InteractionType,
  SnowflakeUtil,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import { isServer } from '../base/scope.ts';
import { StoreUnavailable } from '../base/store-unavailable.ts';
import type { Binding } from '../platform/discord/buttons.ts';
import { actionOf, subjectOf } from '../platform/discord/buttons.ts';
import type { Arrival, ReplyOptions, Request } from '../platform/discord/index.ts';
import {
  accountIn,
  ClickLimit,
  Load,
  locationOf,
  Notes,
  Reply,
  requestOf,
  userOf,
} from '../platform/discord/index.ts';
import { PressScopes } from '../table/index.ts';
import { DamagedTable } from '../table/store/index.ts';
import type { Words } from '../words/en/index.ts';
import { wordsIn } from '../words/in-chat.ts';
import { shutOut } from './blocks/shut-out.ts';
import type { BotContext, Core, Features } from './feature.ts';
import type { HostLinks } from './home/links.ts';
import { type Command, isTooLong, type Subcommand } from './options/command.ts';
import { type Called, findCommand, runCommand } from './options/run.ts';
import { answerPress, bindingsOf, wordsInView } from './presses.ts';
import { withWayOn } from './way-on.ts';

interface RouterOptions extends ReplyOptions {
  readonly core: Core;
  readonly features: Features;
  readonly commands: readonly Command[];
  readonly links?: HostLinks;
  readonly report: (error: unknown) => void;
}

type Typed =
  APIChatInputApplicationCommandInteraction | APIApplicationCommandAutocompleteInteraction;

const MAX_SUGGESTIONS = 25;

const isTyped = (interaction: APIInteraction): interaction is Typed =>
  interaction.type === InteractionType.ApplicationCommandAutocomplete ||
  (interaction.type === InteractionType.ApplicationCommand &&
    interaction.data.type === ApplicationCommandType.ChatInput);

function apology({ refusals }: Words, error: unknown): string {
  if (error instanceof StoreUnavailable) return refusals.storeDown;
  return error instanceof DamagedTable ? refusals.damaged : refusals.fault;
}

/** Hands each interaction to its handler, and sees that it is answered whatever the handler does. */
export class Router {
  readonly #options: RouterOptions;
  readonly #limit: ClickLimit;
  /** The gateway can deliver an event twice. */
  readonly #seen = new LRUCache<string, true>({ max: 5000 });
  readonly #load: Load;
  readonly #notes: Notes;
  readonly #scopes: PressScopes;
  readonly #bindings: ReadonlyMap<string | undefined, Binding<BotContext>>;

  constructor(options: RouterOptions) {
    this.#options = options;
    this.#limit = new ClickLimit(options.clock);
    this.#load = new Load(options.core.pictures, options.clock);
    this.#notes = new Notes(options);
    this.#scopes = new PressScopes(options.core.table.tables);
    this.#bindings = new Map(bindingsOf(options.features.list).map((one) => [one.action, one]));
  }

  /** `isMember`: the gateway lists the interaction's server among the bot's. */
  async handle(interaction: APIInteraction, isMember: boolean): Promise<void> {
    const user = userOf(interaction);
    if (!user || this.#seen.has(interaction.id)) return;
    this.#seen.set(interaction.id, true);
    const isPlay = this.#isPlay(interaction);
    const location = locationOf(interaction);
    const words = wordsIn(
      location.scopeId,
      'locale' in interaction ? interaction.locale : undefined,
    );
    // A reply defers by itself after a while, so a refusal has none until its turn comes.
    const newReply = (): Reply => new Reply(interaction, location, words, this.#options);
    const turnDown = (text: string): Promise<void> =>
      this.#load.refuse(SnowflakeUtil.timestampFrom(interaction.id), async () => {
        const reply = newReply();
        await reply.turnDown(text);
        await reply.finish();
      });
    if (!this.#limit.allows(user.id)) return turnDown(words.refusals.tooFast);
    if (!isPlay && this.#load.isFull) return turnDown(words.refusals.busy);

    const reply = newReply();
    const running = this.#run(interaction, { user, reply, words, hasBot: isMember });
    await (isPlay ? running : this.#load.browse(running, reply));
    await reply.finish();
  }

  async #run(interaction: APIInteraction, arrival: Omit<Arrival, 'scopeId'>): Promise<void> {
    const { reply, words } = arrival;
    const isTyping = interaction.type === InteractionType.ApplicationCommandAutocomplete;
    const refuse = (text: string): Promise<unknown> =>
      isTyping ? reply.suggest([]) : reply.refuse(text);
    try {
      const scopeId = await this.#scopes.scopeOf(interaction);
      const hasBot = arrival.hasBot && isServer(scopeId);
      const { serverChannels } = this.#options.core;
      const context = this.#contextOf(
        requestOf(interaction, { ...arrival, scopeId, hasBot }, serverChannels),
      );
      const isPress = interaction.type === InteractionType.MessageComponent;
      const id = isPress ? subjectOf(interaction.data.custom_id) : undefined;
      reply.wordsInView = () => wordsInView(context, id);
      reply.withWayOn = (text, offer) => withWayOn(context, text, offer);
      await (shutOut(context, interaction, await context.blocks.byHost()) ??
        this.#dispatch(interaction, context) ??
        refuse(words.refusals.unknown));
      if (!isTyping) await this.#notes.tidyAfter(context);
    } catch (error) {
      this.#options.report(error);
      // A store that has just failed is not asked for the way on.
      if (error instanceof StoreUnavailable) reply.withWayOn = undefined;
      await refuse(apology(words, error));
    }
  }

  #contextOf(request: Request): BotContext {
    const { core, features, commands, links = {} } = this.#options;
    const within: BotContext['within'] = (feature) => ({
      ...features.servicesOf(feature),
      ...request,
    });
    return { ...core.table, ...request, records: core.records, features, commands, links, within };
  }

  #bindingFor({ data }: APIMessageComponentInteraction): Binding<BotContext> | undefined {
    return this.#bindings.get(actionOf(data.custom_id));
  }

  /** Whether a game waits for this interaction. Those are never refused for want of capacity. */
  #isPlay(interaction: APIInteraction): boolean {
    if (interaction.type === InteractionType.MessageComponent)
      return this.#bindingFor(interaction)?.isPlay === true;
    return isTyped(interaction) && this.#find(interaction)?.sub.isPlay === true;
  }

  #find({ data }: Typed): Called | undefined {
    return findCommand(this.#options.commands, data.name, data.options?.[0]?.name);
  }

  #dispatch(interaction: APIInteraction, context: BotContext): Promise<unknown> | undefined {
    if (interaction.type === InteractionType.MessageComponent)
      return answerPress(context, interaction, this.#bindingFor(interaction));
    if (isTyped(interaction)) return this.#typed(interaction, context);
    const { type, data } = interaction;
    const isOnUser =
      type === InteractionType.ApplicationCommand && data.type === ApplicationCommandType.User;
    return isOnUser ? this.#onUser(data, context) : undefined;
  }

  #onUser(
    { name, resolved, target_id }: APIUserApplicationCommandInteractionData,
    context: BotContext,
  ): Promise<unknown> | undefined {
    const target = accountIn(resolved, target_id);
    const command = this.#options.commands
      .flatMap(({ userCommands = [] }) => userCommands)
      .find((one) => one.name === name);
    return target && command?.run(context, target);
  }

  #typed(interaction: Typed, context: BotContext): Promise<unknown> | undefined {
    const { type, data } = interaction;
    const found = this.#find(interaction);
    const [called] = data.options ?? [];
    if (!found || called?.type !== ApplicationCommandOptionType.Subcommand) return undefined;
    const given = Object.fromEntries(
      (called.options ?? []).map((option) => [option.name, option.value]),
    );
    if (type === InteractionType.ApplicationCommandAutocomplete) {
      const focused = called.options?.find((option) => 'focused' in option && option.focused);
      const barred = found.command.forManagers && !context.isManager;
      return barred || !focused ? undefined : suggest(found.sub, focused.name, given, context);
    }
    return runCommand(context, found, given);
  }
}

async function suggest(
  sub: Subcommand,
  name: string,
  given: Record<string, string | number | boolean>,
  context: BotContext,
): Promise<void> {
  if (Object.entries(given).some(([other, raw]) => isTooLong(sub.options?.[other], raw)))
    return void (await context.reply.suggest([]));
  const suggestions = await sub.options?.[name]?.suggest?.(
    context,
    String(given[name]).trim(),
    given,
  );
  await context.reply.suggest(suggestions?.slice(0, MAX_SUGGESTIONS) ?? []);
}
