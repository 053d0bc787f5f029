// gifenc comes without types. This is the part that we call.
declare module 'gifenc/dist/gifenc.esm.js' {
  type Palette = number[][];

  interface FrameOptions {
    palette: Palette;
    /** Milliseconds. */
    delay: number;
    /** 0 loops for ever, -1 plays once. */
    repeat: number;
    /** Whether index 0 is transparent. */
    transparent: boolean;
    dispose: number;
  }

  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array;
  };
  export function quantize(rgba: Uint8Array, colors: number): Palette;
  export function nearestColorIndex(palette: Palette, color: number[]): number;
}
