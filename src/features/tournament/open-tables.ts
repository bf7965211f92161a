import { type APIChannel, ChannelType, Routes, ThreadAutoArchiveDuration } from 'discord.js';
import { ok } from '../../base/result.ts';
import type { Failure } from '../../platform/delivery/index.ts';
import { channelLink, dotted } from '../../platform/discord/text.ts';
import { showTable } from '../../table/index.ts';
import { isHuman, type NewTable } from '../../table/model/index.ts';
import { wordsFor } from '../../words/languages.ts';
import { showTournament } from './delivery.ts';
import {
  batchOf,
  noteBatch,
  type Opened,
  READY_MS,
  unopenedIn,
  withOpened,
} from './model/opening.ts';
import { seatedOf } from './model/results.ts';
import { charactersAt, type Fixture, seatingOf } from './model/seating.ts';
import type { Tournament } from './model/tournament.ts';
import { sittingName } from './screens/terms.ts';
import type { TournamentServices } from './services.ts';
import { COUNT_TABLE } from './store.ts';

function failureOf(failure: Failure): Opened['failure'] {
  if (failure.kind === 'limited') return { why: 'transient', retryMs: failure.retryMs };
  if (failure.kind === 'unsure') return { why: 'transient' };
  return { why: failure.kind === 'no-channel' ? 'channel-gone' : 'refused' };
}

/** A thread's name holds only the table's number, since a thread is reused and renaming is slow. */
async function makeThread(
  { api }: TournamentServices,
  tournament: Tournament,
  table: number,
): Promise<Opened> {
  const made = await api({
    method: 'POST',
    route: Routes.threads(tournament.channelId),
    by: 'bot',
    urgency: 'post',
    scopeId: tournament.scopeId,
    body: {
      name: wordsFor(tournament.locale).tournament.table(table + 1),
      type: ChannelType.PublicThread,
      auto_archive_duration: ThreadAutoArchiveDuration.OneDay,
    },
  });
  return made.ok
    ? { table, threadId: (made.value as APIChannel).id }
    : { table, failure: failureOf(made.refusal) };
}

/** A second try changes nothing, since a fixture's table always gets the same id. */
async function openFixture(
  services: TournamentServices,
  tournament: Tournament,
  fixture: Fixture,
  threadId: string,
): Promise<Opened> {
  const { scopeId, channelId, locale, plan } = tournament;
  const { sitting, table, tableId } = fixture;
  const words = wordsFor(locale);
  const seating = seatingOf(tournament, fixture);
  const host = seating.find((person) => person !== null);
  if (!host) throw new Error('A pairing without people needs no table');
  const opening: NewTable = {
    scopeId,
    id: tableId,
    channelId: threadId,
    parentId: channelId,
    locale,
    host,
    preferences: plan.setup,
    guests: seating.map((person) => ({ person })),
    followers: [{ kind: COUNT_TABLE, id: tournament.id }],
    booking: {
      readyMs: READY_MS,
      absent: 'replaced',
      heading: dotted(sittingName(words, tournament, sitting), words.tournament.table(table + 1)),
      fixture: { footer: words.tournament.footer(channelLink(channelId)) },
    },
  };
  const characters = charactersAt(tournament, fixture);
  const opened = await services.tables.open(opening, (lobby) => {
    const seats = lobby.seats.map((seat, number) =>
      isHuman(seat) ? seat : { ...seat, character: characters[number] },
    );
    return ok({ ...lobby, seats });
  });
  if (opened.ok) await showTable(services, opened.value);
  // An earlier try may have opened the table, with other people.
  const people = opened.ok ? opened.value.seats.map(({ person }) => person) : seating;
  if (opened.ok || opened.refusal.reason === 'match-over')
    return { table, threadId, tableId, seated: seatedOf(tournament, people) };
  if (opened.refusal.reason === 'channel-busy') return { table, threadId: null };
  return { table, failure: { why: 'refused' } };
}

/**
 * Opens the batch of threads and tables that this process has claimed. A thread's id is stored before
 * its table is opened, so that a retry uses the same thread.
 */
export async function openBatch(
  services: TournamentServices,
  claimed: Tournament,
  claimedAt: number,
): Promise<void> {
  const { tournaments } = services;
  const batch = batchOf(claimed);
  const lacking = batch.filter((table) => !claimed.threads[table]);
  const threads = await Promise.all(lacking.map((table) => makeThread(services, claimed, table)));
  const ready =
    threads.length === 0
      ? claimed
      : await tournaments.amend(claimed, (stored) => threads.reduce(withOpened, stored));
  if (!ready) return;
  const tables = await Promise.all(
    batch.flatMap((table) => {
      const fixture = unopenedIn(ready).find((one) => one.table === table);
      const threadId = ready.threads[table];
      return fixture && threadId ? openFixture(services, ready, fixture, threadId) : [];
    }),
  );
  const done = [...threads.filter(({ failure }) => failure), ...tables];
  const noted = await tournaments.amend(claimed, (stored, now) =>
    noteBatch(stored, done, claimedAt, now),
  );
  if (noted && noted.phase !== 'check-in' && batchOf(noted).length === 0)
    await showTournament(services, noted);
}
