import { Play, Round, Seat, seats } from './round';
import {
  ALL_TILES,
  DOUBLES,
  has,
  NUMBERS,
  numbersIn,
  pipsIn,
  showing,
  suit,
  TILES,
  Tiles,
} from './tiles';

/** The network's inputs: those of a turn, and then those of a play. */
const TURN_INPUTS = 128;
export const INPUTS = 1408;

/** The inputs that are on. A feature has a block of inputs, and turns one of them on. */
export const TURN_FEATURES = memory.data(4 * 16);
export const PLAY_FEATURES = memory.data(4 * 32);

/** By pool, then fitting tiles in it, then tiles held: the chance that none fits, from 0 to 9. */
const STUCK = memory.data(1 << 12);
for (let index = 0; index < 1 << 12; index++) {
  const pool = index >> 7;
  const fitting = (index >> 3) & 15;
  let chance = 1.0;
  for (let taken = 0; taken < (index & 7); taken++) {
    chance *= f64(max(0, pool - fitting - taken)) / f64(max(1, pool - taken));
  }
  store<u8>(STUCK + index, fitting === 0 ? 9 : i32(ceil(8 * sqrt(chance))));
}

// What `describeTurn` leaves for `describePlay`.
let mine: Tiles = 0;
let unseen: Tiles = 0;
/** How many pips more the other side is likely to hold than this one. */
let lighterBy = 0;

// biome-ignore lint/complexity/noStaticOnlyClass: TypeScript syntax allows `@inline` only on methods.
class Feature {
  /** Turns on the input for two counts together. A count past its last value takes that. */
  @inline static pair(slot: i32, block: i32, a: i32, valuesOfA: i32, b: i32, valuesOfB: i32): i32 {
    const value = min(a, valuesOfA - 1) * valuesOfB + min(b, valuesOfB - 1);
    store<i32>(PLAY_FEATURES + 4 * slot, block + value);
    return block + valuesOfA * valuesOfB;
  }

  /** Who holds a number, and what each seat has done with it. Takes three slots, or two without pairs. */
  @inline static number(slot: i32, block: i32, round: Round, kept: Tiles, number: i32): i32 {
    const tiles = suit(number);
    const double = i32((kept & tiles & DOUBLES) !== 0) + 2 * i32((unseen & tiles & DOUBLES) !== 0);
    const hidden = 3 * popcnt(unseen & tiles) + double;
    let end = Feature.pair(slot, block, hidden, 21, popcnt(kept & tiles), 5);
    const own = round.after(0).recordOf(number);
    const next = round.after(1).recordOf(number);
    if (seats === 2) return Feature.pair(slot + 1, end, own, 9, next, 9);
    end = Feature.pair(slot + 1, end, own, 9, round.after(2).recordOf(number), 9);
    return Feature.pair(slot + 2, end, next, 9, round.after(3).recordOf(number), 9);
  }

  /** How likely a seat is to be stuck on the ends that a play leaves. */
  @inline static stuck(slot: i32, block: i32, seat: Seat, fitting: Tiles): i32 {
    const pool = unseen & ~seat.lacks;
    const index = (popcnt(pool) << 7) | (popcnt(pool & fitting) << 3) | seat.held;
    return Feature.pair(slot, block, load<u8>(index, STUCK), 10, seat.held - 1, 4);
  }
}

function likelyPips(seat: Seat): i32 {
  const pool = unseen & ~seat.lacks;
  return (seat.held * pipsIn(pool)) / max(1, popcnt(pool));
}

/** The tiles that, played on one end, leave nothing for a hand with these numbers. */
function shuttingOut(numbers: i32, end: i32, otherEnd: i32): Tiles {
  const tiles = suit(end) & ~showing(numbers & ~(1 << end)) & ~(DOUBLES * has(numbers, end));
  return select(0, tiles, has(numbers, otherEnd));
}

/** Lists what the seat to move knows whatever it plays, and returns how many features that is. */
export function describeTurn(round: Round, hand: Tiles): i32 {
  mine = hand;
  unseen = ALL_TILES & ~hand & ~round.laid;
  lighterBy = likelyPips(round.after(1)) - pipsIn(hand);
  store<i32>(TURN_FEATURES, 7 * (round.after(0).held - 1) + round.after(1).held - 1);
  let count = 1;
  if (seats === 4) {
    lighterBy += likelyPips(round.after(3)) - likelyPips(round.after(2));
    store<i32>(
      TURN_FEATURES + 4 * count++,
      49 + 7 * (round.after(2).held - 1) + round.after(3).held - 1,
    );
  }
  for (let left = hand; left !== 0; left &= left - 1) {
    store<i32>(TURN_FEATURES + 4 * count++, TURN_INPUTS - TILES + ctz(left));
  }
  return count;
}

/** Likewise for a play of the turn last described. */
export function describePlay(round: Round, play: Play): i32 {
  const joint = round.jointOf(play);
  const outer = round.outerOf(play);
  const other = round.otherEnd(play);
  const kept = mine & ~(1 << (play & 31));
  const fitting = suit(outer) | suit(other);
  const numbers = numbersIn(kept);

  let end = Feature.pair(0, TURN_INPUTS, joint, NUMBERS, outer, NUMBERS);
  end = Feature.pair(1, end, other, NUMBERS, i32(other === outer) + 2 * i32(other === joint), 4);
  const lighter = max(0, lighterBy + joint + outer + 20) >> 1;
  end = Feature.pair(2, end, lighter, 24, popcnt(unseen & fitting), 6);
  end = Feature.pair(3, end, popcnt(numbers), 8, popcnt(kept & DOUBLES), 3);
  end = Feature.stuck(4, end, round.after(1), fitting);
  if (seats === 4) {
    end = Feature.stuck(5, end, round.after(2), fitting);
    end = Feature.stuck(6, end, round.after(3), fitting);
    end = Feature.number(7, end, round, kept, joint);
    end = Feature.number(10, end, round, kept, outer);
    end = Feature.number(13, end, round, kept, other);
    Feature.pair(16, end, popcnt(kept & fitting), 6, popcnt(kept), 7);
    return 17;
  }
  end = Feature.number(5, end, round, kept, joint);
  end = Feature.number(7, end, round, kept, outer);
  end = Feature.number(9, end, round, kept, other);
  const answers = unseen & fitting & ~round.after(1).lacks;
  const blocking =
    answers & (shuttingOut(numbers, outer, other) | shuttingOut(numbers, other, outer));
  end = Feature.pair(11, end, popcnt(blocking), 6, popcnt(answers & ~blocking), 8);
  end = Feature.pair(
    12,
    end,
    popcnt(kept & fitting),
    5,
    pipsIn(answers) / max(1, popcnt(answers)),
    12,
  );
  // The next turn: the pips that it could shed, and those that it could not yet.
  end = Feature.pair(
    13,
    end,
    pipsIn(kept & suit(other)) >> 1,
    10,
    pipsIn(kept & suit(outer)) >> 1,
    10,
  );
  Feature.pair(14, end, pipsIn(kept & ~fitting) >> 1, 16, pipsIn(kept & DOUBLES) >> 2, 5);
  return 15;
}
