import { Routes } from 'discord.js';
import { SECOND_MS } from '../../base/clock.ts';
import { ok, type Result, refuse } from '../../base/result.ts';
import type { Failure } from '../../platform/delivery/index.ts';
import type { Job } from '../../platform/jobs/index.ts';
import type { ChampionRole, Holder, HolderProblem, RoleReason } from './model/champion-role.ts';
import { isSameHolder } from './model/champion-role.ts';
import { checkRole, fetchRoles, reasonOf } from './role-check.ts';
import type { SeasonsServices } from './services.ts';

/** A call that was not answered may still be carried out, so none follows it for this long. */
const IN_DOUBT_MS = 30 * SECOND_MS;

/** Fails only on a transient error; the job is then retried. */
type Attempt<T> = Promise<Result<T, Failure>>;

/** One attempt at taking the role from former champions and giving it to the reigning ones. */
class RoleMove {
  readonly #services: SeasonsServices;
  readonly #scopeId: string;
  readonly #role: ChampionRole;

  constructor(services: SeasonsServices, scopeId: string, role: ChampionRole) {
    this.#services = services;
    this.#scopeId = scopeId;
    this.#role = role;
  }

  async run(): Attempt<HolderProblem[]> {
    const { roleId, holders } = this.#role;
    const title = await this.#services.fame.reigning(this.#scopeId);
    const season = title?.board.season ?? 0;
    const wanted = (title?.champions ?? [])
      .flatMap(({ people }) => people)
      .flatMap((person) => (person && roleId ? [{ roleId, userId: person.id }] : []));

    const problems: HolderProblem[] = [];
    for (const holder of holders.filter(
      (one) => !wanted.some((other) => isSameHolder(one, other)),
    )) {
      const taken = await this.#take(holder);
      if (!taken.ok) return taken;
      if (taken.value) problems.push({ ...holder, action: 'take', reason: taken.value, season });
    }
    for (const champion of wanted) {
      const known = holders.find((holder) => isSameHolder(holder, champion));
      if (known?.givenFor === season) continue;
      const given = await this.#give(champion, season, known !== undefined);
      if (!given.ok) return given;
      if (given.value) problems.push({ ...champion, action: 'give', reason: given.value, season });
    }
    return ok(problems);
  }

  async #take({ roleId, userId }: Holder): Attempt<RoleReason | undefined> {
    const holder = { roleId, userId };
    const refused = await this.#call('DELETE', holder, true);
    if (!refused.ok) return refused;
    const isGone = !refused.value || refused.value === 'deleted' || refused.value === 'left';
    // Kept for the next attempt, except the id of someone who has asked to be forgotten.
    const isKept = !isGone && (await this.#services.records.person(this.#scopeId, userId)) !== null;
    await this.#note(holder, isKept);
    return ok(isGone ? undefined : refused.value);
  }

  /** The role may have gained powers or moved since it was picked, so it is checked again. */
  async #give(champion: Holder, season: number, mayHold: boolean): Attempt<RoleReason | undefined> {
    const server = await fetchRoles(this.#services, this.#scopeId);
    if (!server.ok) return reasonOf(server.refusal) ? ok('refused') : server;
    const unfit = checkRole(server.value, champion.roleId, this.#role.isConfirmed);
    if (unfit) return ok(unfit);
    const refused = await this.#call('PUT', champion, mayHold);
    if (!refused.ok) return refused;
    if (refused.value) await this.#note(champion, mayHold);
    else await this.#note({ ...champion, givenFor: season }, true);
    return refused;
  }

  /** Noted before it is made, so that no crash leaves a holder of whom the bot does not know. */
  async #call(
    method: 'PUT' | 'DELETE',
    holder: Holder,
    mayHold: boolean,
  ): Attempt<RoleReason | undefined> {
    const { api, clock } = this.#services;
    const scopeId = this.#scopeId;
    await this.#note({ ...holder, triedAt: clock.now() }, true);
    const route = Routes.guildMemberRole(scopeId, holder.userId, holder.roleId);
    const answer = await api({ method, route, by: 'bot', urgency: 'background', scopeId });
    if (answer.ok) return ok(undefined);
    if (answer.refusal.kind === 'limited') await this.#note(holder, mayHold);
    const reason = reasonOf(answer.refusal);
    return reason ? ok(reason) : refuse(answer.refusal);
  }

  #note(holder: Holder, holds: boolean): Promise<void> {
    return this.#services.championRoles.note(this.#scopeId, this.#role.edition, holder, holds);
  }
}

export async function moveRole(services: SeasonsServices, job: Job): Promise<void> {
  const { championRoles, jobs, clock } = services;
  const { scopeId } = job;
  const role = await championRoles.of(scopeId);
  if (!role) return championRoles.finish(scopeId, 0, []);
  const sureAt = Math.max(
    0,
    ...role.holders.map(({ triedAt = -Infinity }) => triedAt + IN_DOUBT_MS),
  );
  if (clock.now() < sureAt) return jobs.schedule(job, sureAt);

  const moved = await new RoleMove(services, scopeId, role).run();
  if (moved.ok) return championRoles.finish(scopeId, role.edition, moved.value);
  const { refusal } = moved;
  return jobs.schedule(
    job,
    clock.now() + (refusal.kind === 'limited' ? refusal.retryMs : IN_DOUBT_MS),
  );
}
