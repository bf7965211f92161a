import { monthOf } from './calendar.ts';
import { oweRoleChange } from './champion-role.ts';
import type { Audience, RecordTransaction, Server } from './storage.ts';

/** A job that is due when a monthly season ends. A server has one. */
export const END_SEASON = 'end-season';
/** A job whose id is the season that has ended. */
export const ANNOUNCE_SEASON = 'announce-season';

export interface SeasonAnnouncement extends Audience {
  /** When a post was first sent that may have gone through. */
  readonly triedAt?: number;
}

/** Stores the server with the job that its schedule asks for. */
export function saveSchedule(tx: RecordTransaction, server: Server): void {
  tx.saveServer(server);
  tx.schedule(END_SEASON, '0', server.monthly?.endsAt ?? null);
}

/** Ends the season under way, and in the same write owes its announcement and its champion's role. */
export async function endSeason(tx: RecordTransaction, now: number): Promise<void> {
  const server = await tx.server();
  const { season, monthly } = server;
  tx.closeSeason(season, Math.min(now, monthly?.endsAt ?? now));
  saveSchedule(tx, {
    ...server,
    season: season + 1,
    monthly: monthly && { ...monthly, endsAt: monthOf(now).endsAt },
  });
  if (monthly) {
    tx.saveAnnouncement(season, { channelId: monthly.channelId, locale: monthly.locale });
    tx.schedule(ANNOUNCE_SEASON, `${season}`, now);
  }
  await oweRoleChange(tx);
}

/** Also for a result's time, so that a match counts in the right season even if the job is late. */
export async function endSeasonIfDue(tx: RecordTransaction, time: number): Promise<void> {
  const { monthly, purging } = await tx.server();
  if (monthly && monthly.endsAt <= time && !purging) await endSeason(tx, time);
}
