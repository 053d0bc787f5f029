import type { Frame } from '#shared/animation/model';
import { sheetsOf } from '../../canvas/sheet-cache';
import type { Editor } from '../../core/editor';
import { Slice } from '../../core/extending';
import { closing } from '../../workspace/closing';

interface Previewing {
  readonly isFlipped: boolean;
  readonly ghost?: { readonly frame: Frame; readonly sheetKey: string };
}

export const previewing = new Slice<Previewing>({ isFlipped: false });

/** The ghost outlives the tab that it came from. */
export function holdGhostSheet(editor: Editor): void {
  let release: (() => void) | undefined;
  editor.observe(
    (state) => (closing.of(state).hasEnded ? undefined : previewing.of(state).ghost?.sheetKey),
    (key) => {
      release?.();
      release = key === undefined ? undefined : sheetsOf(editor).hold(key);
    },
  );
}
