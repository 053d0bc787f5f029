import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import type { Slicer } from './slicer';
import type { SliceState } from './state';

/** Renders again only when the result is shallowly different. */
export const useSliceState = <Value>(slicer: Slicer, select: (state: SliceState) => Value): Value =>
  useStore(slicer.store, useShallow(select));
