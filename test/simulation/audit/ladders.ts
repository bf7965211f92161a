import { isDeepStrictEqual } from 'node:util';
import { RIVALS } from '../../../src/computer/rivals/characters.ts';
import { outcomeOf } from '../../../src/engine/match.ts';
import { scoreAgainst } from '../../../src/features/solo/model/ladder.ts';
import { ladderStore } from '../../../src/features/solo/store.ts';
import type { Table } from '../../../src/table/model/table.ts';
import type { Scene } from '../scene.ts';

/** Checks that a solo game is never shown in public, and that nobody has two at once. */
export function checkSoloGames({ standIn, check }: Scene, live: readonly Table[]) {
  const games = live.filter(({ solo, ended }) => solo && !ended);
  for (const { id, channelId, hostId } of games) {
    const posts = [...standIn.world.channels.get(channelId)!.posts.values()];
    check(
      posts.every(({ message }) => message.ephemeral),
      'a solo game is private',
      () => id,
    );
    const own = games.filter((other) => other.hostId === hostId);
    check(own.length === 1, 'a person has one solo game at a time', () => id);
  }
}

/** Each solo game that was played out is on its player's ladder once, whatever failed meanwhile. */
export async function checkLadders({ database, check, count }: Scene, tables: readonly Table[]) {
  const played = tables.filter(({ solo, ended }) => solo && ended?.how === 'played');
  count('solo games played out', played.length);
  for (const [userId, scopeId] of new Map(played.map((table) => [table.hostId, table.scopeId]))) {
    const ladder = await ladderStore(database).load(scopeId, userId);
    for (const rival of RIVALS) {
      const games = played.filter(
        ({ hostId, seats }) => hostId === userId && seats[1].character === rival,
      );
      const won = games.filter(({ match }) => `${outcomeOf(match!)!.winners}` === '0');
      const unaided = won.filter(({ hinted }) => !hinted).length;
      check(
        isDeepStrictEqual(scoreAgainst(ladder, rival), {
          games: games.length,
          wins: won.length,
          unaided,
        }),
        'a solo game counts once',
        () => `${userId} against ${rival}: ${JSON.stringify(ladder)}`,
      );
    }
  }
}
