import { MINUTE_MS } from '../../../src/base/clock.ts';
import type { Call } from '../../../src/platform/delivery/api/api.ts';
import type { ApiResponse } from '../../../src/playground/index.ts';
import type { Life, Scene } from '../scene.ts';

const INVALID_BODY = 50035;
/** Refusals of one call within a minute, with no player acting in between, that make a storm. */
const STORM = 8;

/** Checks the bot's manners towards Discord: it answers in time, and takes no for an answer. */
export class Calls {
  readonly #scene: Scene;
  readonly #troubled = new Set<string>();
  /** When each call was lately refused, by channel or token. */
  readonly #refusals = new Map<string, Map<string, number[]>>();

  constructor(scene: Scene) {
    this.#scene = scene;
  }

  troubled = ({ route }: Call) => void this.#troubled.add(route.split('/')[3]!);

  heard = (token: string, life: Life) => {
    const { standIn, timeline, check, count, trace } = this.#scene;
    const interaction = standIn.world.tokens.find(token);
    if (!interaction) return;
    const { action, createdAt, id } = interaction;
    trace?.(
      `${life.name} hears ${id}: ${action.user.name} in ${action.channel.id} ${JSON.stringify(action.data)}`,
    );
    this.#refusals.delete(action.channel.id);
    if (timeline.now() - createdAt > 1000) return;
    const excused = () =>
      !life.alive ||
      life.frozenUntil > createdAt ||
      interaction.tokenDead ||
      action.channel.deleted ||
      this.#troubled.has(token);
    timeline.after(createdAt + 3001 - timeline.now(), () => {
      count('interactions');
      check(interaction.answer || excused(), 'every interaction is answered in 3 s', () => id);
      if (interaction.state !== 'thinking') return;
      timeline.after(2 * MINUTE_MS, () =>
        check(interaction.state !== 'thinking' || excused(), 'nobody is left waiting', () => id),
      );
    });
  };

  landed = (call: Call, { status, body }: ApiResponse) => {
    const { timeline, check, count } = this.#scene;
    count('calls to Discord');
    const isFirst = call.route.endsWith('/callback');
    check(!isFirst || !call.files?.length, 'a first response carries no file', () => call.route);
    if (status < 400) return;
    const { code } = body as { code?: number };
    check(code !== INVALID_BODY, 'Discord can take every payload', () => JSON.stringify(body));
    if (status === 429) return count('calls past a rate limit');
    count('calls refused');
    const owner = call.route.split('/')[call.by === 'bot' ? 2 : 3]!;
    const calls = this.#refusals.get(owner) ?? new Map<string, number[]>();
    const name = `${call.method} ${call.route} (${code})`;
    const times = [...(calls.get(name) ?? []), timeline.now()].slice(-STORM);
    this.#refusals.set(owner, calls.set(name, times));
    const storm = times.length === STORM && timeline.now() - times[0]! < MINUTE_MS;
    check(!storm, 'a call that cannot succeed is not repeated in a storm', () => name);
  };
}
