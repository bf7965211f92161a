import assert from 'node:assert/strict';
import { systemClock } from '../../src/base/clock.ts';
import type { Database } from '../../src/platform/store/database.ts';
import { Records } from '../../src/records/records.ts';
import { tableStore } from '../../src/table/store/tables.ts';
import type { Duel } from './duel.ts';

const recordsIn = (database: Database) => new Records(database, systemClock);

/** Each move that a player saw made is in the live table or in its record, and was made once. */
export async function checkMoves(database: Database, { channel, acknowledged }: Duel) {
  const moves = [...acknowledged];
  const ref = { scopeId: channel.guild.id, id: moves[0]?.tableId ?? '' };
  if (moves.length === 0) return;
  const table = await tableStore(database).load(ref);
  const match = table?.match ?? (await recordsIn(database).match(ref.scopeId, ref.id));
  const stored = (match?.log ?? []).flatMap((round) =>
    round.moves.map((move) => move.split('@')[0]),
  );
  for (const { step, move } of moves) {
    const stands = stored.includes(move) && step < (table?.step ?? Infinity);
    assert(stands, `An acknowledged move is lost: ${move} at step ${step} of ${ref.id}`);
  }
  const steps = moves.map(({ step }) => step);
  assert.deepEqual(steps, [...new Set(steps)], `A position of ${ref.id} was played twice`);
}

/** Each player of a duel has played no other match. */
export async function checkResult(database: Database, { channel, players }: Duel) {
  for (const { id } of players) {
    const stats = await recordsIn(database).stats(channel.guild.id, id);
    assert.equal(stats?.games, 1, `The result in ${channel.id} did not count once`);
  }
}
