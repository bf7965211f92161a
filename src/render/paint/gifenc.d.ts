// The package has no types. It is CommonJS, so its functions arrive on the default export.
declare module 'gifenc' {
  export type Palette = number[][];

  interface FrameOptions {
    readonly palette?: Palette;
    readonly delay: number;
    readonly transparent: boolean;
    readonly transparentIndex: number;
    readonly dispose: number;
  }

  interface Encoder {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytesView(): Uint8Array;
  }

  const gifenc: {
    GIFEncoder(): Encoder;
    quantize(rgba: Uint8Array, maxColours: number): Palette;
    nearestColorIndex(palette: Palette, rgb: readonly number[]): number;
  };
  export default gifenc;
}
