import { useEffect, useRef, type RefObject } from 'react';
import { contains } from '#shared/basics/geometry';
import { keyframeFinders } from '../../animation/drop-target';
import { useEditor } from '../../core/hooks';
import { timelineOf } from './timeline-painter';

/** For an element as wide as the timeline: a file that is dragged over it is aimed at the keyframe there. */
export function useDropTarget(): RefObject<HTMLDivElement | null> {
  const editor = useEditor();
  const face = useRef<HTMLDivElement>(null);
  useEffect(
    () =>
      keyframeFinders.add(editor, (point) => {
        const area = face.current?.getBoundingClientRect();
        if (!area || !contains(area, point)) return undefined;
        return timelineOf(editor).keyframeAt({ ...point, x: point.x - area.x })?.id;
      }),
    [editor],
  );
  return face;
}
