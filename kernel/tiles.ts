/** A set of double-six tiles is a mask, with a bit for each: 0-0, 1-0, 1-1, 2-0 and so on. */
export type Tiles = i32;

export const NUMBERS = 7;
export const TILES = 28;
export const ALL_TILES: Tiles = (1 << TILES) - 1;
export const DOUBLES: Tiles = 0b1000000100000100001000100101;

const HIGH = memory.data(TILES);
const LOW = memory.data(TILES);
const SHOWING = memory.data(4 << NUMBERS);
/** The pips and the numbers of each choice among seven tiles, for each quarter of the set. */
const PIPS = memory.data(4 << 7);
const SHOWN = memory.data(4 << 7);

for (let high = 0, tile = 0; high < NUMBERS; high++) {
  for (let low = 0; low <= high; low++, tile++) {
    store<u8>(HIGH + tile, high);
    store<u8>(LOW + tile, low);
    for (let mask = 0; mask < 128; mask++) {
      if (has(mask, high) | has(mask, low))
        store<i32>(SHOWING + 4 * mask, showing(mask) | (1 << tile));
      const pips = PIPS + 128 * (tile / 7) + mask;
      store<u8>(pips, load<u8>(pips) + has(mask, tile % 7) * (high + low));
      const shown = SHOWN + 128 * (tile / 7) + mask;
      store<u8>(shown, load<u8>(shown) | (has(mask, tile % 7) * ((1 << high) | (1 << low))));
    }
  }
}

export function has(mask: i32, bit: i32): i32 {
  return (mask >> bit) & 1;
}

export function highOf(tile: i32): i32 {
  return load<u8>(tile, HIGH);
}

export function pipsOf(tile: i32): i32 {
  return highOf(tile) + load<u8>(tile, LOW);
}

/** The tiles that show any of a mask of numbers. */
export function showing(numbers: i32): Tiles {
  return load<i32>(4 * numbers, SHOWING);
}

export function suit(number: i32): Tiles {
  return showing(1 << number);
}

export function pipsIn(tiles: Tiles): i32 {
  return (
    i32(load<u8>(tiles & 127, PIPS)) +
    i32(load<u8>((tiles >> 7) & 127, PIPS + 128)) +
    i32(load<u8>((tiles >> 14) & 127, PIPS + 256)) +
    i32(load<u8>(tiles >> 21, PIPS + 384))
  );
}

/** The mask of the numbers that tiles show. */
export function numbersIn(tiles: Tiles): i32 {
  return (
    load<u8>(tiles & 127, SHOWN) |
    load<u8>((tiles >> 7) & 127, SHOWN + 128) |
    load<u8>((tiles >> 14) & 127, SHOWN + 256) |
    load<u8>(tiles >> 21, SHOWN + 384)
  );
}
