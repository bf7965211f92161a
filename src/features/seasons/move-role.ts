import { Routes } from 'discord.js';
import { SECOND_MS } from '../../base/clock.ts';
import { ok, type Result, refuse } from '../../base/result.ts';
import type { Failure } from '../../platform/delivery/api/api.ts';
import { textOf } from '../../platform/delivery/payload.ts';
import type { Job } from '../../platform/jobs/job.ts';
import type {
  ChampionRole,
  Holder,
  RoleProblem,
  RoleReason,
} from '../../records/model/champion-role.ts';
import { publicLocale } from '../../table/play/public-words.ts';
import { wordsFor } from '../../words/languages.ts';
import { checkRole, fetchRoles, reasonOf } from './role-check.ts';
import { roleProblemsMessage } from './screens/settings.ts';
import type { SeasonsServices } from './services.ts';

/** A call that was not answered may still be carried out, so none follows it for this long. */
const IN_DOUBT_MS = 30 * SECOND_MS;

/** A refusal is a failure that passes, after which the whole job runs again. */
type Step<T> = Promise<Result<T, Failure>>;
type Problem = RoleProblem & Holder;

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

  async run(): Step<Problem[]> {
    const { roleId, holders } = this.#role;
    const title = await this.#services.records.fame.reigning(this.#scopeId);
    const season = title?.board.season ?? 0;
    const wanted = (title?.champions ?? [])
      .flatMap(({ people }) => people)
      .flatMap((person) => (person && roleId ? [{ roleId, userId: person.id }] : []));
    const isSame = (a: Holder, b: Holder): boolean =>
      a.roleId === b.roleId && a.userId === b.userId;

    const problems: Problem[] = [];
    for (const holder of holders.filter((one) => !wanted.some((other) => isSame(one, other)))) {
      const taken = await this.#take(holder);
      if (!taken.ok) return taken;
      if (taken.value) problems.push({ ...holder, action: 'take', reason: taken.value, season });
    }
    for (const champion of wanted) {
      const known = holders.find((holder) => isSame(holder, champion));
      if (known?.givenFor === season) continue;
      const given = await this.#give(champion, season, known !== undefined);
      if (!given.ok) return given;
      if (given.value) problems.push({ ...champion, action: 'give', reason: given.value, season });
    }
    const told = await this.#tell(problems);
    return told.ok ? ok(problems) : told;
  }

  async #take({ roleId, userId }: Holder): Step<RoleReason | undefined> {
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
  async #give(champion: Holder, season: number, mayHold: boolean): Step<RoleReason | undefined> {
    const server = await fetchRoles(this.#services, this.#scopeId);
    if (!server.ok) return reasonOf(server.refusal) ? ok('refused') : server;
    const unfit = checkRole(server.value, champion.roleId);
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
  ): Step<RoleReason | undefined> {
    const { api, clock } = this.#services;
    const scopeId = this.#scopeId;
    await this.#note({ ...holder, triedAt: clock.now() }, true);
    const route = Routes.guildMemberRole(scopeId, holder.userId, holder.roleId);
    const answer = await api({ method, route, by: 'bot', scopeId });
    if (answer.ok) return ok(undefined);
    if (answer.refusal.kind === 'limited') await this.#note(holder, mayHold);
    const reason = reasonOf(answer.refusal);
    return reason ? ok(reason) : refuse(answer.refusal);
  }

  #note(holder: Holder, holds: boolean): Promise<void> {
    const { championRoles } = this.#services.records;
    return championRoles.note(this.#scopeId, this.#role.edition, holder, holds);
  }

  /** Posts the problems that are new. If the channel refuses too, the settings still show them. */
  async #tell(problems: readonly Problem[]): Step<undefined> {
    const { api, settings } = this.#services;
    const { channelId, locale, edition, problems: told } = this.#role;
    const scopeId = this.#scopeId;
    const news = problems.filter(
      ({ action, reason, season }) =>
        !told.some(
          (old) => old.action === action && old.reason === reason && old.season === season,
        ),
    );
    if (news.length === 0) return ok(undefined);
    const words = wordsFor(publicLocale({ locale }, await settings.load(scopeId)));
    const { body } = textOf(roleProblemsMessage(words, news));
    const sent = await api({
      method: 'POST',
      route: Routes.channelMessages(channelId),
      by: 'bot',
      scopeId,
      body: { ...body, nonce: `${scopeId}r${edition % 10_000}`, enforce_nonce: true },
    });
    return sent.ok || reasonOf(sent.refusal) ? ok(undefined) : sent;
  }
}

export async function moveRole(services: SeasonsServices, job: Job): Promise<void> {
  const { records, jobs, clock } = services;
  const { scopeId } = job;
  const role = await records.championRoles.of(scopeId);
  if (!role) return records.championRoles.finish(scopeId, 0, []);
  const sureAt = Math.max(
    0,
    ...role.holders.map(({ triedAt = -Infinity }) => triedAt + IN_DOUBT_MS),
  );
  if (clock.now() < sureAt) return jobs.schedule(job, sureAt);

  const moved = await new RoleMove(services, scopeId, role).run();
  if (moved.ok) {
    const problems = moved.value.map(({ action, reason, season }) => ({ action, reason, season }));
    return records.championRoles.finish(scopeId, role.edition, problems);
  }
  const { refusal } = moved;
  return jobs.schedule(
    job,
    clock.now() + (refusal.kind === 'limited' ? refusal.retryMs : IN_DOUBT_MS),
  );
}
