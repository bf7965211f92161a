import type { Match, PresetName } from '../../src/engine/index.ts';
import type { Database } from '../../src/platform/store/database.ts';
import type { Message } from '../../src/playground/index.ts';
import type { Club, ClubOptions } from '../support/club.ts';
import { storeFinished } from '../support/finished.ts';
import { inMemory } from '../support/in-memory.ts';
import type { Play, Scene } from './scene.ts';

type FromHistory = (club: Club, words: Parameters<Play>[1], history: Message) => Promise<unknown>;

/** A scene that starts at Ana's history, which holds one match that the engine has played out. */
export function afterMatch(
  preset: PresetName,
  match: Match,
  play: FromHistory,
  bot: ClubOptions['bot'] = {},
): Scene {
  let database: Database;
  return {
    get options() {
      ({ database } = inMemory());
      return { bot: { ...bot, database } };
    },
    async play(club, words) {
      const people = match.round.hands
        .map((_, seat) =>
          seat === 0 ? club.ana : club.standIn.addUser({ name: `Maximilian K. ${seat}` }),
        )
        .map(({ id, nick, name, username }) => ({ id, name: nick ?? name, username }));
      const ended = { endedAt: club.clock.now(), autoMoves: [] };
      await storeFinished(database, club.channel.guild!.id, preset, match, people, ended);
      await play(club, words, await club.type(club.ana, '/domino history'));
    },
  };
}
