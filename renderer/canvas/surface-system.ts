import type { System } from '#shared/engine/game-loop';
import type { Editor } from '../core/editor';
import type { Painter } from './painter';
import { readPalette, type Palette } from './palette';
import { PointerTracker } from './pointer-tracker';

/** Runs one painter in the loop. If it throws, only its own panel hears of it. */
export class SurfaceSystem implements System {
  private readonly pointer: PointerTracker;
  private readonly painted: unknown[][] = [];
  private pixels = { width: 0, height: 0 };
  private colors: { theme: string; palette: Palette } | undefined;

  constructor(
    private readonly editor: Editor,
    private readonly element: HTMLElement,
    private readonly painter: Painter,
    private readonly onError: (error: unknown) => void,
    signal: AbortSignal,
  ) {
    this.pointer = new PointerTracker(editor, element, painter, signal);
    // Sized in device pixels, so that one pixel of the canvas is one of the screen at any display scale.
    const observer = new ResizeObserver(([entry]) => {
      const [box] = entry?.devicePixelContentBoxSize ?? [];
      this.pixels = { width: box?.inlineSize ?? 0, height: box?.blockSize ?? 0 };
      this.render();
      editor.loop.wake();
    });
    observer.observe(element, { box: 'device-pixel-content-box' });
    signal.addEventListener('abort', () => observer.disconnect());
  }

  update(deltaTime: number): void {
    this.guarded(() => {
      this.pointer.update();
      this.painter.update?.(deltaTime);
    });
  }

  isBusy(): boolean {
    return this.painter.isBusy?.() ?? false;
  }

  render(): void {
    if (this.pixels.width > 0 && this.pixels.height > 0) this.guarded(() => this.paint());
  }

  private paint(): void {
    const { pixels, painter } = this;
    const { theme, translate } = this.editor.state;
    if (this.colors?.theme !== theme) this.colors = { theme, palette: readPalette() };
    const { palette } = this.colors;
    const ratio = devicePixelRatio;
    const size = { width: pixels.width / ratio, height: pixels.height / ratio };
    painter.layOut?.(size, ratio);

    painter.layers.forEach((layer, index) => {
      const inputs = [pixels, palette, translate, document.fonts.status, ...layer.inputs()];
      const before = this.painted[index];
      if (before?.length === inputs.length && inputs.every((input, at) => Object.is(input, before[at])))
        return;
      this.painted[index] = inputs;

      const canvas = this.element.children[index] as HTMLCanvasElement;
      if (canvas.width !== pixels.width || canvas.height !== pixels.height) Object.assign(canvas, pixels);
      const context = canvas.getContext('2d');
      if (!context) return;
      context.reset();
      context.scale(ratio, ratio);
      context.font = `500 11px ${palette.font}`;
      context.textBaseline = 'middle';
      layer.paint({ ...size, context, palette, ratio });
    });
  }

  private guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.onError(error);
    }
  }
}
