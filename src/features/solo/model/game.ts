import { range } from '../../../base/list.ts';
import { ok, refuse } from '../../../base/result.ts';
import type { Character, Hint, Rival } from '../../../computer/index.ts';
import { levelOf, PARTNER, RIVALS, STYLE_OF } from '../../../computer/index.ts';
import { fewestSeats, type GameChoice, playedRules, without } from '../../../engine/index.ts';
import type { NewTable, Person, Setup, Table, Transition } from '../../../table/model/index.ts';
import {
  deal,
  finishedAt,
  isHuman,
  playable,
  seatNumber,
  teamsOf,
} from '../../../table/model/index.ts';
import type { LadderGame } from './ladder.ts';

// A solo game is a table at which one person sits with as few computers as its rules take.

/** The job that enters a solo game on its player's ladder. The name is part of the stored format. */
export const SOLO_ENDED = 'solo-ended';

type Plan = Pick<NewTable, 'host' | 'preferences' | 'guests' | 'solo' | 'followers'>;

/** A single round of a game. `soloPlan` drops the target from a game that has none. */
export const shortened = ({ preset, house }: GameChoice): GameChoice => ({
  preset,
  house: { ...house, rounds: 1, target: 0 },
});

export const isShort = ({ rules }: Setup): boolean => rules.rounds === 1 && rules.target === 0;

/** Nobody is kept waiting by a solo game, so it has no time limit. */
export function soloPlan(person: Person, game: GameChoice, rival: Rival): Plan {
  const { preset } = game;
  const { house } = playable({ preset, house: without(game.house, ['minutes']), pace: 'normal' });
  const computers = fewestSeats(playedRules({ preset, house }, 1)) - 1;
  return {
    host: person,
    preferences: { preset, house, pace: 'normal', level: levelOf(STYLE_OF[rival]) },
    guests: [{ person }, ...range(computers).map(() => ({ person: null }))],
    solo: true,
    followers: [{ kind: SOLO_ENDED, id: rival }],
  };
}

/** Every opponent is the rival. */
export const dealAgainst =
  (rival: Rival): Transition =>
  (table, now) => {
    const [ownTeam] = table.setup.rules.teams ? teamsOf(table) : [];
    const seats = table.seats.map((seat) => {
      const character: Character = ownTeam?.includes(seat) ? PARTNER : rival;
      return isHuman(seat) ? seat : { ...seat, character, style: STYLE_OF[character] };
    });
    return deal(table.hostId)({ ...table, seats }, now);
  };

/** The rival among the seats of a solo game, or among the players in its record. */
export function rivalAt(
  seats: readonly { readonly person: Person | null; readonly character?: Character }[],
): Rival {
  const rival = RIVALS.find((one) => seats.some(({ character }) => character === one));
  if (!rival) throw new Error('A solo game has no rival');
  return rival;
}

/** `step` is the position that the hint is for. */
export const takeHint =
  (step: number, { isForced }: Hint): Transition =>
  (table) => {
    if (table.step !== step) return refuse({ reason: 'stale' });
    return ok(table.hinted || isForced ? table : { ...table, hinted: true });
  };

/** Until its player has moved, a game can be replaced without asking. */
export function hasBegun(table: Table): boolean {
  const round = table.match?.round;
  const seat = seatNumber(table, table.hostId);
  return (
    round !== undefined &&
    (round.number > 1 || round.history.some((move) => move.seat === seat && move.kind === 'play'))
  );
}

/** What an ended solo game adds to a ladder. Nothing if it was not played out, or its player is forgotten. */
export function ladderGameAt(table: Table): { userId: string; game: LadderGame } | undefined {
  const player = finishedAt(table)?.players.find(({ person }) => person);
  if (!player?.person || !player.standing) return undefined;
  const won = player.standing.result === 'won';
  return {
    userId: player.person.id,
    game: { rival: rivalAt(table.seats), won, hinted: table.hinted === true },
  };
}
