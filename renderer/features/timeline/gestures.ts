// What a press on the timeline can turn into.
import { moveTo } from '#shared/animation/edits';
import { moveEvent } from '#shared/animation/marks';
import type { Keyframe } from '#shared/animation/model';
import { setTime } from '#shared/animation/timing';
import { clamp } from '#shared/basics/geometry';
import { roundTime } from '#shared/editing/typed-values';
import { Schedule } from '#shared/engine/schedule';
import { activeKeyframes, timeDisplay } from '../../animation/active';
import { chooseEvent, chooseLastEvent } from '../../animation/chosen-mark';
import { clickKeyframe, isSelected } from '../../animation/click-keyframe';
import { beginDraft } from '../../animation/editing';
import { playbackOf, transport } from '../../animation/playback';
import type { Gesture, Pointer } from '../../canvas/painter';
import type { Editor } from '../../core/editor';
import type { Marker } from './cell-marks';
import type { TimeScale } from './time-scale';

const SHORTEST_MS = 1;

export function scrubbing(editor: Editor, scale: TimeScale, start: Pointer): Gesture {
  const drag = ({ x }: Pointer) => playbackOf(editor).scrubTo(scale.timeAt(x));
  transport.set(editor, { isPlaying: false });
  drag(start);
  return { drag };
}

export function scrolling(scale: TimeScale, start: Pointer): Gesture {
  const drag = ({ x }: Pointer) => scale.scrollTo((x / scale.width) * scale.contentWidth - scale.width / 2);
  drag(start);
  return { drag };
}

/** A selected keyframe's edge retimes the whole selection. Ctrl drags by single milliseconds. */
export function retiming(editor: Editor, scale: TimeScale, start: Pointer, keyframe: Keyframe): Gesture {
  const draft = beginDraft(editor, 'step.retime');
  const keyframes = activeKeyframes(editor.state);
  const withSelection = isSelected(editor, keyframe.id);
  // Selected keyframes before this one grow too, and the edge must stay under the pointer.
  const sharing = keyframes
    .slice(0, keyframes.indexOf(keyframe) + 1)
    .filter(({ id }) => id === keyframe.id || (withSelection && isSelected(editor, id)));
  const length = sharing.reduce((sum, { time }) => sum + time, 0);
  const from = scale.timeAt(start.x);
  return {
    drag({ x, mod }) {
      const exact = (length + scale.timeAt(x) - from) / sharing.length;
      const time = mod
        ? Math.max(SHORTEST_MS, Math.round(exact * 1000)) / 1000
        : roundTime(exact, timeDisplay(editor.state));
      draft.update((animation, selected) =>
        setTime(animation, withSelection ? selected : new Set([keyframe.id]), time),
      );
    },
    end: () => draft.commit(),
    cancel: () => draft.drop(),
  };
}

/** The keyframes move as they are dragged, so what is seen is what will be. */
export function reordering(editor: Editor, scale: TimeScale, start: Pointer, keyframe: Keyframe): Gesture {
  const wasSelected = isSelected(editor, keyframe.id);
  if (!wasSelected) clickKeyframe(editor, keyframe.id, start);
  const draft = beginDraft(editor, 'step.reorder');
  const schedule = Schedule.of(activeKeyframes(editor.state));
  return {
    drag({ x }) {
      const time = scale.timeAt(x);
      const index = schedule.indexAt(time);
      const isPastMiddle = time > (schedule.startOf(index) + schedule.startOf(index + 1)) / 2;
      draft.update((animation, ids) => moveTo(animation, ids, index + Number(isPastMiddle)));
    },
    end(_pointer, wasDragged) {
      draft.commit();
      if (wasSelected && !wasDragged) clickKeyframe(editor, keyframe.id, start);
    },
    cancel: () => draft.drop(),
  };
}

/** The place of the keyframe that is nearest to `x`. */
export const indexAt = (editor: Editor, scale: TimeScale, x: number): number =>
  Schedule.of(activeKeyframes(editor.state)).indexAt(scale.timeAt(x));

/** An event goes by as many keyframes as the pointer has, since a long sound may be held anywhere. */
export function movingEvent(
  editor: Editor,
  scale: TimeScale,
  start: Pointer,
  { keyframe, ref }: Pick<Marker, 'keyframe' | 'ref'>,
): Gesture {
  chooseEvent(editor, keyframe.id, ref);
  const draft = beginDraft(editor, 'step.moveEvent');
  const keyframes = activeKeyframes(editor.state);
  const [from, pressed] = [keyframes.indexOf(keyframe), indexAt(editor, scale, start.x)];
  let places = 0;
  return {
    drag({ x }) {
      places = clamp(indexAt(editor, scale, x) - pressed, -from, keyframes.length - 1 - from);
      draft.update((animation, ids) => {
        const place = animation.keyframes.findIndex(({ id }) => ids.has(id));
        const [owner, next] = [animation.keyframes[place], animation.keyframes[place + places]];
        return owner && next ? moveEvent(animation, ref, owner.id, next.id) : animation;
      });
    },
    end() {
      draft.commit();
      const next = keyframes[from + places];
      if (next && places !== 0) chooseLastEvent(editor, next.id);
    },
    cancel: () => draft.drop(),
  };
}
