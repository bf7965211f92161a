import { KERNEL } from './generated/kernel.ts';

interface Constant {
  readonly value: number;
}

/** The exports of kernel/network.ts, where each is described. */
export interface Kernel {
  readonly memory: { readonly buffer: ArrayBuffer };
  readonly WEIGHTS: Constant;
  readonly TURN_FEATURES: Constant;
  readonly PLAY_FEATURES: Constant;
  aim(seat: number, forPoints: number): void;
  prepare(features: number): void;
  valuePlay(features: number, seat: number): number;
}

/** Node's types leave this global out. It is missing under `node --jitless`. */
declare const WebAssembly:
  | {
      validate(code: Uint8Array): boolean;
      Module: new (code: Uint8Array) => object;
      Instance: new (module: object) => { exports: unknown };
    }
  | undefined;

/** A weight is stored in a byte, as its value in the kernel divided by this. */
export const WEIGHT_SCALE = 8;

/** The exports of a compiled module. Null on a processor without vector instructions. */
export function instantiate<Exports extends Kernel>(code: Uint8Array): Exports | null {
  if (typeof WebAssembly === 'undefined' || !WebAssembly.validate(code)) return null;
  return new WebAssembly.Instance(new WebAssembly.Module(code)).exports as Exports;
}

/** A kernel that holds these weights. */
export function loadKernel(weights: string): Kernel | null {
  const kernel = instantiate(Buffer.from(KERNEL, 'base64'));
  if (!kernel) return null;
  const bytes = new Int8Array(Buffer.from(weights, 'base64'));
  new Int16Array(kernel.memory.buffer, kernel.WEIGHTS.value).set(
    Int16Array.from(bytes, (byte) => byte * WEIGHT_SCALE),
  );
  return kernel;
}
