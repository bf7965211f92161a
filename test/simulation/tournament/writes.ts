import { isDeepStrictEqual } from 'node:util';
import { MINUTE_MS } from '../../../src/base/clock.ts';
import { membersOf, type Tournament } from '../../../src/features/tournament/model/tournament.ts';
import type { Change } from '../../../src/platform/store/database.ts';
import type { Scene } from '../scene.ts';

/** Every kind of write to a tournament. The simulation crashes the bot straight after each. */
export const STEPS = [
  'announced',
  'entry changed',
  'moved',
  'settings changed',
  'check-in opened',
  'sitting paired',
  'batch claimed',
  'thread made',
  'table opened',
  'result counted',
  'sitting ended',
  'ended',
] as const;
export type Step = (typeof STEPS)[number];

/** Far longer than a match takes here. */
const STUCK_MS = 15 * MINUTE_MS;

const pairingsOf = ({ sittings }: Tournament) => sittings.flatMap(({ pairings }) => pairings);

function stepOf(before: Tournament | undefined, after: Tournament): Step | undefined {
  if (!before) return 'announced';
  const differs = (part: (tournament: Tournament) => unknown) =>
    !isDeepStrictEqual(part(before), part(after));
  if (differs(({ ended }) => ended)) return 'ended';
  if (differs(({ plannedAt }) => plannedAt)) return 'moved';
  if (differs(({ plan }) => plan)) return 'settings changed';
  if (differs(({ sittings }) => sittings.length)) return 'sitting paired';
  if (differs(({ phase }) => phase === 'break')) return 'sitting ended';
  if (differs(({ phase }) => phase === 'sign-up')) return 'check-in opened';
  if (differs((one) => pairingsOf(one).map(({ outcome }) => outcome))) return 'result counted';
  if (differs((one) => pairingsOf(one).map(({ threadId }) => threadId))) return 'table opened';
  if (differs(({ threads }) => threads)) return 'thread made';
  if (differs(({ entrants }) => entrants)) return 'entry changed';
  return differs(({ openAt }) => openAt) ? 'batch claimed' : undefined;
}

/** Checks each write to a tournament against the one before it. */
export class TournamentWrites {
  /** The last that was stored of each. */
  readonly latest = new Map<string, Tournament>();
  readonly #movedAt = new Map<string, number>();
  readonly #scene: Scene;
  readonly #onStep: (step: Step) => void;

  constructor(scene: Scene, onStep: (step: Step) => void) {
    this.#scene = scene;
    this.#onStep = onStep;
  }

  in(channelId: string) {
    return [...this.latest.values()].filter((one) => one.channelId === channelId);
  }

  written(changes: readonly Change[]) {
    for (const change of changes) {
      if (change.kind !== 'put' || change.key.split(':')[1] !== 'tournament') continue;
      const after: Tournament = JSON.parse(change.value);
      const before = this.latest.get(after.id);
      const step = stepOf(before, after);
      this.latest.set(after.id, after);
      this.#scene.trace?.(`Tournament ${after.id} saved (${step}): ${change.value}`);
      if (before) this.#check(before, after);
      if (before && (step === 'moved' || step === 'settings changed'))
        this.#checkReplan(before, after);
      if (step && step !== 'entry changed') this.#movedAt.set(after.id, this.#scene.timeline.now());
      if (step) this.#onStep(step);
    }
  }

  /** Only for calm weather, since every clock gives back the time that faults take. */
  checkProgress(calmSince: number) {
    const { check, timeline } = this.#scene;
    for (const { id, phase } of this.latest.values()) {
      const isStuck =
        phase === 'sitting' &&
        timeline.now() - Math.max(calmSince, this.#movedAt.get(id)!) > STUCK_MS;
      check(!isStuck, 'no sitting is stuck', () => id);
    }
  }

  #checkReplan(before: Tournament, after: Tournament) {
    const { check, count } = this.#scene;
    const where = () => after.id;
    const idsIn = (tournament: Tournament) => membersOf(tournament).map(({ person }) => person?.id);
    if (after.plannedAt !== before.plannedAt) count('tournaments moved');
    if (!isDeepStrictEqual(after.plan, before.plan)) count('tournaments changed');
    check(after.sittings.length === 0, 'plans are fixed once it has begun', where);
    check(isDeepStrictEqual(idsIn(before), idsIn(after)), 'a change keeps every entrant', where);
    const fits = after.plan.format === 'pairs' || after.entrants.every((one) => !one.members[1]);
    check(fits, 'only fixed pairs has pairs', where);
  }

  #check(before: Tournament, after: Tournament) {
    const { check } = this.#scene;
    const where = () => after.id;
    check(!before.ended || isDeepStrictEqual(before.ended, after.ended), 'it ends once', where);
    const later = pairingsOf(after);
    for (const [index, { sides, outcome }] of pairingsOf(before).entries()) {
      check(isDeepStrictEqual(sides, later[index]?.sides), 'no sitting is paired again', where);
      const stands = !outcome || isDeepStrictEqual(outcome, later[index]?.outcome);
      check(stands, 'a result is entered once', where);
    }
    const { pairings = [], bye = [] } = after.sittings.at(-1) ?? {};
    const placed = [bye, ...pairings.map(({ sides }) => sides)].flat(2);
    check(new Set(placed).size === placed.length, 'nobody is placed twice in a sitting', where);
  }
}
