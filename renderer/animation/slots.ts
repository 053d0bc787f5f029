// Places that one feature has, and others fill.
import type { Camera } from '../canvas/camera';
import type { Canvas } from '../canvas/painter';
import { ExtensionPoint } from '../core/extending';
import { createSlot } from '../core/slots';
import type { EditorState } from '../core/state';

export const SHEET_BANNERS = createSlot();

/** Small controls that lie over the preview's picture. */
export const OVER_PREVIEW = createSlot();

export const INSPECTOR_SECTIONS = createSlot();

/** At the end of the inspector's section for the selected keyframes. */
export const KEYFRAME_ROWS = createSlot();

/** In the inspector's section for the animation, below its sheet. */
export const ANIMATION_ROWS = createSlot();

/** What is drawn over the keyframes on the sheet. It is painted again when its `input` is another. */
export const sheetOverlays = new ExtensionPoint<{
  input(state: EditorState): unknown;
  paint(canvas: Canvas, camera: Camera): void;
}>();
