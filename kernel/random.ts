const GUMBEL = memory.data(4 << 10);
for (let index = 0; index < 1024; index++) {
  store<f32>(GUMBEL + 4 * index, -Mathf.log(-Mathf.log((f32(index) + 0.5) / 1024)));
}

/** A seeded generator (mulberry32). */
export class Random {
  state: u32 = 0;

  @inline next(): u32 {
    this.state += 0x6d2b79f5;
    let mixed = (this.state ^ (this.state >> 15)) * (this.state | 1);
    mixed ^= mixed + (mixed ^ (mixed >> 7)) * (mixed | 61);
    return mixed ^ (mixed >> 14);
  }

  @inline below(bound: i32): i32 {
    return i32((u64(this.next()) * u64(bound)) >> 32);
  }

  @inline fraction(): f32 {
    return f32(this.next() >> 8) / f32(1 << 24);
  }

  /** Adding this to values and taking the best samples their softmax. */
  @inline gumbel(): f32 {
    return load<f32>(4 * (this.next() >> 22), GUMBEL);
  }

  /** One of the bits that are set in a mask. */
  bit(mask: i32): i32 {
    let left = mask;
    for (let skip = this.below(popcnt(mask)); skip > 0; skip--) left &= left - 1;
    return ctz(left);
  }
}
