import { at, range } from '../../base/list.ts';
import type { Hands, Round, SeatView, Tile } from '../../engine/index.ts';
import { freshPassesOf, hasNumber, unseenBy } from '../../engine/index.ts';

function roundWith(view: SeatView, hands: Hands, boneyard: readonly Tile[]): Round {
  const { rules: _, ends: __, held, seat, hand, moves, ...open } = view;
  return { ...open, hands, boneyard, fresh: held.map(() => []), opening: null };
}

/** The round with the unseen tiles in arbitrary places, for questions that they cannot affect. */
export function anyDeal(view: SeatView): Round {
  const rest = unseenBy(view);
  const hands = view.held.map((held, seat) =>
    seat === view.seat ? view.hand : rest.splice(0, held),
  );
  return roundWith(view, hands, rest);
}

function* subsets(tiles: readonly Tile[], size: number): Generator<Tile[]> {
  if (size === 0) return yield [];
  for (const first of range(Math.max(0, tiles.length - size + 1)))
    for (const rest of subsets(tiles.slice(first + 1), size - 1)) yield [at(tiles, first), ...rest];
}

const binomial = (n: number, k: number): number =>
  range(k).reduce((ways, taken) => (ways * (n - taken)) / (taken + 1), 1);

/** Every deal that fits the hand sizes and the passes, or null if there may be more than `most`. */
export function everyDeal(view: SeatView, most: number): Iterable<Round> | null {
  const unseen = unseenBy(view);
  const others = range(view.held.length).filter((seat) => seat !== view.seat);
  const lacked = view.held.map((_, seat) => freshPassesOf(view, seat));
  const mayHold = (seat: number, tiles: readonly Tile[]): Tile[] =>
    tiles.filter((tile) => !at(lacked, seat).some((number) => hasNumber(tile, number)));

  let [bound, left] = [1, unseen.length];
  for (const seat of others) {
    bound *= binomial(Math.min(left, mayHold(seat, unseen).length), at(view.held, seat));
    left -= at(view.held, seat);
  }
  function* deals(dealt: number, hands: Hands, rest: readonly Tile[]): Generator<Round> {
    const seat = others[dealt];
    if (seat === undefined) return yield roundWith(view, hands, rest);
    for (const hand of subsets(mayHold(seat, rest), at(view.held, seat))) {
      const undealt = rest.filter((tile) => !hand.includes(tile));
      yield* deals(dealt + 1, hands.with(seat, hand), undealt);
    }
  }
  const start = view.held.map((_, seat) => (seat === view.seat ? view.hand : []));
  return bound <= most ? deals(0, start, unseen) : null;
}
