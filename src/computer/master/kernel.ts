import { KERNEL } from './generated/kernel.ts';

/** The exports of kernel/search.ts, where each is described. */
export interface Kernel {
  readonly memory: { readonly buffer: ArrayBuffer };
  readonly WEIGHTS: { readonly value: number };
  setRules(seats: number, pools: boolean, ownPips: number): void;
  setWorth(winner: number, count: number, worth: number): void;
  begin(seed: number, starter: number, held: number): void;
  playOf(tile: number, joint: number): number;
  observe(play: number, dictated: boolean): void;
  observePass(): void;
  hold(hand: number): void;
  suppose(seat: number, hand: number, possible: number): void;
  rate(play: number): number;
  burnIn(): void;
  workDone(): number;
  batch(plays: bigint, work: number): number;
  totalOf(play: number): number;
}

/** Node's types leave this global out. It is missing under `node --jitless`. */
declare const WebAssembly:
  | {
      validate(code: Uint8Array): boolean;
      Module: new (code: Uint8Array) => object;
      Instance: new (module: object) => { exports: Kernel };
    }
  | undefined;

/** A weight is stored in a byte, as this fraction of its value in the kernel. */
export const WEIGHT_SCALE = 8;

/** A kernel that plays by these weights. Null on a processor without vector instructions. */
export function loadKernel(weights: string): Kernel | null {
  const code = Buffer.from(KERNEL, 'base64');
  if (typeof WebAssembly === 'undefined' || !WebAssembly.validate(code)) return null;
  const kernel = new WebAssembly.Instance(new WebAssembly.Module(code)).exports;
  const bytes = new Int8Array(Buffer.from(weights, 'base64'));
  new Int16Array(kernel.memory.buffer, kernel.WEIGHTS.value).set(
    Int16Array.from(bytes, (byte) => byte * WEIGHT_SCALE),
  );
  return kernel;
}
