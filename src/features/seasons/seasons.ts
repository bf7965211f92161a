import { z } from 'zod';
import { owePost, type PostOutcome } from '../../platform/delivery/index.ts';
import { type Scoped, StoredDocument, type Transaction } from '../../platform/store/index.ts';
import {
  fillEmptyBoard,
  type RecordListener,
  type Records,
  type ZoneChange,
} from '../../records/index.ts';
import type { RecordTransaction } from '../../records/store/index.ts';
import { oweRoleChange } from './champion-roles.ts';
import type { Audience, Monthly, Schedule } from './model/schedule.ts';

/** A job that is due when a monthly season ends. A server has one. */
export const END_SEASON = 'end-season';
/** A post whose id is the season that has ended. */
export const ANNOUNCE_SEASON = 'announce-season';

const MONTHLY = new StoredDocument<Scoped, Monthly>({
  name: 'season schedule',
  key: () => 'monthly-seasons',
  schema: z.object({ channelId: z.string(), locale: z.string(), endsAt: z.number() }),
  job: { kind: END_SEASON, id: () => '0', dueAt: ({ endsAt }) => endsAt },
});

/**
 * Ends the season under way, and in the same write owes its announcement and its champion's role.
 * `endedIn` is told unless monthly seasons have a channel.
 */
async function endSeason(tx: RecordTransaction, now: number, endedIn?: Audience): Promise<void> {
  const { season, monthly } = await scheduleOf(tx);
  await fillEmptyBoard(tx, season);
  await tx.closeSeason(Math.min(now, monthly?.endsAt ?? now));
  await oweRoleChange(tx);
  const { endsAt } = await tx.monthAt(now);
  if (monthly) MONTHLY.write(tx.raw, tx, { ...monthly, endsAt });
  const audience = monthly ?? endedIn;
  if (!audience) return;
  const { channelId, locale } = audience;
  const job = { kind: ANNOUNCE_SEASON, scopeId: tx.scopeId, id: `${season}` };
  owePost(tx.raw, job, { channelId, locale, dueAt: now });
}

async function scheduleOf(tx: RecordTransaction): Promise<Schedule> {
  const [{ season, purging }, monthly] = await Promise.all([tx.server(), MONTHLY.read(tx.raw, tx)]);
  return { season, monthly: purging ? null : monthly };
}

async function endSeasonIfDue(tx: RecordTransaction, time: number): Promise<void> {
  const { monthly } = await scheduleOf(tx);
  if (monthly && monthly.endsAt <= time) await endSeason(tx, time);
}

export const SEASONS_LISTENER: RecordListener = {
  // A match then counts in the right season even if the `END_SEASON` job is late.
  beforeResult: endSeasonIfDue,
  pastBoardsChanged: oweRoleChange,
  beforePurge: async (tx) => MONTHLY.write(tx.raw, tx, null),
};

/** A monthly season ends with its month, unless it was due before the zone changed. */
export async function moveSeasonEnd(tx: Transaction, change: ZoneChange): Promise<void> {
  const monthly = await MONTHLY.read(tx, change);
  if (monthly && monthly.endsAt > change.at)
    MONTHLY.write(tx, change, { ...monthly, endsAt: change.monthEndsAt });
}

/** An announcement that could not be posted shows in the settings, until the next one is. */
export async function noteAnnouncement(
  tx: Transaction,
  scope: Scoped,
  outcome: PostOutcome,
): Promise<void> {
  const monthly = await MONTHLY.read(tx, scope);
  if (!monthly || outcome === 'empty') return;
  MONTHLY.write(tx, scope, { ...monthly, missed: outcome !== 'posted' || undefined });
}

/** Ends seasons: when a moderator asks, and at each month's end where that is switched on. */
export class Seasons {
  readonly #records: Records;

  constructor(records: Records) {
    this.#records = records;
  }

  schedule(scopeId: string): Promise<Schedule> {
    return this.#records.open(scopeId, scheduleOf);
  }

  /** Ends `season` unless it has ended already, and returns the season now under way. */
  end(scopeId: string, season: number, endedIn?: Audience): Promise<number> {
    return this.#records.open(scopeId, async (tx, now) => {
      if ((await tx.server()).season === season) await endSeason(tx, now, endedIn);
      return (await tx.server()).season;
    });
  }

  /** Null turns monthly seasons off. A season whose month is already over ends first. */
  setMonthly(scopeId: string, audience: Audience | null): Promise<void> {
    return this.#records.open(scopeId, async (tx, now) => {
      await endSeasonIfDue(tx, now);
      // A scope is purged only if its entry is stored.
      await tx.saveServer(await tx.server());
      const { endsAt } = await tx.monthAt(now);
      MONTHLY.write(tx.raw, tx, audience && { ...audience, endsAt });
    });
  }

  /** The `END_SEASON` job. */
  endIfDue(scopeId: string): Promise<void> {
    return this.#records.open(scopeId, async (tx, now) => {
      await endSeasonIfDue(tx, now);
      MONTHLY.schedule(tx.raw, tx, (await scheduleOf(tx)).monthly);
    });
  }
}
