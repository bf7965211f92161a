import { MINUTE_MS, SECOND_MS } from '../../src/base/clock.ts';
import { range, sum } from '../../src/base/list.ts';
import { partitionOf } from '../../src/base/scope.ts';
import { ChampionRoles } from '../../src/features/seasons/champion-roles.ts';
import { Fame } from '../../src/features/seasons/fame.ts';
import { SEASONS_LISTENER, Seasons } from '../../src/features/seasons/seasons.ts';
import { type Channel, type Role, rolesOf, type User } from '../../src/playground/index.ts';
import { monthOf } from '../../src/records/model/calendar.ts';
import { Records } from '../../src/records/records.ts';
import { storeFinished } from '../support/finished.ts';
import { randomMatch, rulesOf } from '../support/games.ts';
import { collect } from '../support/stores.ts';
import { Calls } from './audit/calls.ts';
import { Fleet } from './fleet.ts';
import { CALM, type Scene, sceneOf } from './scene.ts';

const DUEL = randomMatch(rulesOf('block', { target: 50 }), 2, 1);
const DOUBLES = randomMatch(rulesOf('block', { target: 50, teams: true }), 4, 1);
const STEP_MS = 10 * SECOND_MS;
/** A process may be down for a minute, and a call in doubt is waited out after that. */
const CALM_MS = 4 * MINUTE_MS;

/** A server with monthly seasons and a champion's role, whose results are entered ready-made. */
class League {
  readonly #scene: Scene;
  readonly #records: Records;
  readonly #channel: Channel;
  readonly #scopeId: string;
  readonly #manager: User;
  readonly #prizes: Role[];
  readonly #matches: { id: string; season: number; seats: number }[] = [];
  readonly #players: User[];
  readonly #leavers: User[] = [];
  readonly #firstMonth: number;

  constructor(scene: Scene, guild: Scene['guilds'][number]) {
    const { standIn, database, timeline } = scene;
    this.#scene = scene;
    this.#scopeId = guild.id;
    this.#records = new Records(database, timeline, [SEASONS_LISTENER]);
    this.#channel = standIn.addChannel({ guild });
    this.#manager = standIn.addUser({ name: `Mo${guild.id}`, permissions: ['ManageGuild'] });
    this.#players = [...scene.users];
    this.#firstMonth = monthNumber(timeline.now());
    const roles = Object.assign(rolesOf(guild), { ownerId: this.#manager.id });
    this.#prizes = ['Champion', 'Laurels'].map((name) => roles.add({ name }));
    roles.add({ name: 'Bot', permissions: ['ManageRoles'], memberIds: [standIn.applicationId] });
    this.#type('seasons monthly:true');
    this.#type('champion-role role:Champion');
  }

  #type(line: string) {
    return this.#manager.command(this.#channel, `/domino-admin ${line}`);
  }

  #confirm(user: User, line: string) {
    const question = user.command(this.#channel, line);
    this.#scene.timeline.after(2 * SECOND_MS, () => {
      const [reply] = question.replies;
      if (reply?.buttons.length) user.press(reply, 'Confirm');
    });
  }

  async play() {
    const { luck, database, timeline } = this.#scene;
    const match = luck.pick([DUEL, DOUBLES]);
    const left = [...this.#players];
    const people = match.seed.order.flatMap(() => left.splice(luck.below(left.length), 1));
    const endedAt = timeline.now();
    const id = await storeFinished(database, this.#scopeId, 'block', match, people, { endedAt });
    this.#matches.push({ id, season: this.#seasonNow(), seats: people.length });
  }

  /** Something that can change the champion, or the role. */
  meddle() {
    const { luck } = this.#scene;
    const player = luck.pick(this.#players);
    const acts = [
      () =>
        this.#confirm(
          this.#manager,
          `/domino-admin void match:${luck.pick(this.#matches.slice(-20))?.id}`,
        ),
      () => this.#type(`champion-role role:${luck.pick(this.#prizes).name}`),
      () => this.#type(`${luck.pick(['unlist', 'relist', 'relist'])} player:${player.id}`),
      () => player.command(this.#channel, '/domino fame'),
      // These keep UTC's time, so the month ends when the checks expect it.
      () => this.#type(`time-zone zone:${luck.pick(['Reykjavik', 'Dakar'])}`),
    ];
    luck.pick(acts)();
  }

  forgetChampion() {
    const champion = this.#players.find(({ id }) =>
      this.#prizes.some((role) => role.memberIds.has(id)),
    );
    if (!champion) return;
    this.#leavers.push(champion);
    this.#confirm(champion, '/domino forget-me');
  }

  #seasonNow() {
    return 1 + monthNumber(this.#scene.timeline.now()) - this.#firstMonth;
  }

  /** For calm weather, after a month's end. */
  async check() {
    const { check, count, database } = this.#scene;
    const [fame, championRoles] = [new Fame(this.#records), new ChampionRoles(database)];
    const scopeId = this.#scopeId;
    const schedule = await new Seasons(this.#records).schedule(scopeId);
    const ended = this.#seasonNow() - 1;
    check(schedule.season === ended + 1, 'a season ends once a month', () => `${schedule.season}`);

    const posts = this.#manager
      .sees(this.#channel)
      .filter(({ content }) => content.includes(`Season ${ended} is over`));
    check(posts.length <= 1, 'a season is announced once', () => `Season ${ended}`);
    check(
      posts.length > 0 || schedule.monthly?.missed,
      'a missing announcement is admitted',
      () => `Season ${ended}`,
    );
    count(posts.length > 0 ? 'seasons announced' : 'announcements missed');

    const { roleId } = (await championRoles.of(scopeId))!;
    const champions = ((await fame.reigning(scopeId))?.champions ?? []).flatMap(
      ({ people }) => people,
    );
    const wanted = `${champions.flatMap((person) => (person ? `${roleId} ${person.id}` : [])).sort()}`;
    const held = `${this.#prizes.flatMap(({ id, memberIds }) => [...memberIds].map((user) => `${id} ${user}`)).sort()}`;
    check(
      held === wanted,
      'the champions hold the role, and nobody else',
      () => `${held} for ${wanted}`,
    );
    if (held) count('champions with the role');

    const items = await collect(database.scan(partitionOf(scopeId), ''));
    const own = items.map((item) => JSON.stringify(item)).filter((item) => item.includes(scopeId));
    const jobs = own.filter((item) => item.includes('"index":"jobs"'));
    check(
      `${jobs.map((job) => JSON.parse(job).member.split(':')[1]).sort()}` ===
        'end-season,expire-data',
      'only the next end and the next expiry are owed',
      () => `${jobs}`,
    );
    for (const { id, name } of this.#leavers)
      check(
        !own.join().includes(id),
        'a forgotten champion leaves no id',
        () => `${name} ${id}: ${own.filter((item) => item.includes(id))}`,
      );
    await this.#checkCounted(ended, own);
  }

  async #checkCounted(season: number, stored: readonly string[]) {
    let seats = 0;
    for (const match of this.#matches.filter((one) => one.season === season)) {
      if (!(await this.#records.match(this.#scopeId, match.id))!.voided) seats += match.seats;
    }
    const tallies = stored.filter((item) =>
      item.includes(`:season:${season}:whole:overall:tally:`),
    );
    const games = sum(tallies.map((item) => JSON.parse(JSON.parse(item).value).games));
    this.#scene.check(
      games === seats,
      'a result counts once, in its own season',
      () => `${games} of ${seats}`,
    );
  }
}

function monthNumber(time: number) {
  const date = new Date(time);
  return date.getUTCFullYear() * 12 + date.getUTCMonth();
}

/** The minutes around each month's end, with results and moderators at work, under faults. */
export async function simulateSeasons(seed: number, months: number) {
  const scene = sceneOf(seed, 0);
  const { timeline, luck, weather } = scene;
  const fleet = new Fleet(scene, { ...new Calls(scene), written() {} }, luck.between(1, 2));
  await timeline.run(SECOND_MS);
  const leagues = scene.guilds.map((guild) => new League(scene, guild));
  await timeline.run(STEP_MS);

  for (const month of range(months)) {
    timeline.leapTo(monthOf(timeline.now(), null).endsAt - MINUTE_MS);
    weather.discordFaults = luck.pick([0.04, 0.15, 0.4]);
    weather.storeFaults = luck.pick([0, 0.01, 0.04]);
    weather.crashes = luck.pick([0.001, 0.004, 0.015]);
    for (const step of range(12)) {
      if (luck.odds(0.1)) luck.pick(fleet.processes).freeze(luck.between(SECOND_MS, MINUTE_MS));
      for (const league of leagues) {
        if (step < 3 || luck.odds(0.5)) await league.play();
        if (luck.odds(0.4)) league.meddle();
      }
      await timeline.run(STEP_MS);
    }
    Object.assign(weather, CALM);
    await timeline.run(CALM_MS);
    if (month === months - 1) {
      for (const league of leagues) league.forgetChampion();
      await timeline.run(MINUTE_MS);
    }
    for (const league of leagues) await league.check();
    await timeline.run(0);
  }
  return scene.tally;
}
