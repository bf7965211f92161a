import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { TEAM_SEATS } from '../../engine/index.ts';
import { type Database, parseJson, transact } from '../../platform/store/index.ts';

// Each schema reads a shape of format 1, 2 or 3 and gives that of format 3. Format 2 translated
// format 1's shapes whenever it read them, so its stores can still hold them.

const BATCH = 200;

/** A table, a queued result or a match's summary, two of whose fields have new names. */
const renamed = z
  .looseObject({})
  .transform(({ guildId, ephemeral, ...rest }) => ({ scopeId: guildId, solo: ephemeral, ...rest }));

/** In format 1, the only bonus for going out was the capicúa. */
const roundResult = z.looseObject({}).transform(({ capicua, ...rest }) => ({
  bonuses: capicua ? [{ rule: 'capicua', points: capicua }] : [],
  ...rest,
}));

/** In format 1, a pass had one bonus, which went to the next seat. */
const action = z.looseObject({ seat: z.int() }).transform(({ bonus, ...rest }) => {
  const gain = { rule: 'passBonus', seat: (rest.seat + 1) % TEAM_SEATS, points: bonus };
  return bonus ? { bonuses: [gain], ...rest } : rest;
});

/** Format 1 counted only timeouts, and not the turns that a computer played for someone. */
const seat = z
  .looseObject({ timeouts: z.int().optional(), showedUp: z.boolean().optional() })
  .transform((old) => (old.timeouts ? { missed: old.timeouts, ...old } : old));

const table = z
  .looseObject({
    seats: z.array(seat),
    timer: z.looseObject({ startedAt: z.number() }).nullable(),
    match: z
      .looseObject({
        round: z.looseObject({ history: z.array(action), result: roundResult.nullable() }),
        previous: roundResult.optional(),
      })
      .nullable(),
  })
  .transform((old) => {
    // Formats 1 and 2 stored only the time of a lobby's latest change.
    const agreedAt = old.match ? undefined : old.timer?.startedAt;
    const seats = old.seats.map((one) => (one.showedUp ? { agreedAt, ...one } : one));
    return renamed.parse({ ...old, seats });
  });

/** By the part of a key that follows the scope's id. */
const SHAPES = new Map<string, z.ZodType>([
  ['table', table],
  ['result', renamed],
  ['summary', renamed],
]);

/** The document's new text. Null if it needs no change, or is damaged. */
function reshaped(key: string, text: string | null): string | null {
  const shape = SHAPES.get(key.split(':')[1] ?? '');
  if (!shape || text === null) return null;
  const old = parseJson(text);
  const { success, data } = shape.safeParse(old);
  if (!success) return null;
  const next = JSON.stringify(data);
  return isDeepStrictEqual(parseJson(next), old) ? null : next;
}

export async function reshapeDocuments(database: Database, partition: number): Promise<void> {
  const keys: string[] = [];
  for await (const item of database.scan(partition, '')) {
    if (item.kind === 'put' && reshaped(item.key, item.value)) keys.push(item.key);
  }
  while (keys.length > 0) {
    const batch = keys.splice(-BATCH);
    await transact(database, partition, async (tx) => {
      const texts = await tx.getMany(batch);
      for (const [at, key] of batch.entries()) {
        const text = reshaped(key, texts[at] ?? null);
        if (text) tx.put(key, text);
      }
    });
  }
}
