import { Brackets, ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Pause, Play } from 'lucide-react';
import { clamp } from '#shared/basics/geometry';
import { selectByClick } from '#shared/editing/selection';
import { activeSnapshot, hasKeyframes } from '../../animation/active';
import { select } from '../../animation/editing';
import { playbackOf, SPEEDS, transport } from '../../animation/playback';
import { choosePreference, toggleIn, type Handler, type Handlers } from '../../core/handler';

/** Stepping pauses, and takes the selection along. With Shift it extends the selection, and does not wrap. */
const step = (target: (index: number, count: number) => number): Handler => ({
  run(editor, { shift }) {
    const snapshot = activeSnapshot(editor.state);
    if (!snapshot) return;
    const order = snapshot.content.keyframes.map(({ id }) => id);
    const wanted = target(playbackOf(editor).cursor, order.length);
    const index = shift ? clamp(wanted, 0, order.length - 1) : (wanted + order.length) % order.length;
    transport.set(editor, { isPlaying: false });
    select(
      editor,
      selectByClick(snapshot.selection, order, order[index] ?? 0, { range: shift, toggle: false }),
    );
    playbackOf(editor).show(index);
  },
  isEnabled: hasKeyframes,
});

const changeSpeed = (by: 1 | -1): Handler => ({
  run: (editor) =>
    transport.set(editor, {
      speed:
        SPEEDS[SPEEDS.indexOf(transport.of(editor.state).speed) + by] ?? transport.of(editor.state).speed,
    }),
});

export const timelineCommands = {
  playPause: {
    icon: Play,
    run: (editor) => playbackOf(editor).toggle(),
    isEnabled: hasKeyframes,
    looks: (state) => (transport.of(state).isPlaying ? { icon: Pause } : {}),
  },
  previousFrame: { icon: ChevronLeft, ...step((index) => index - 1) },
  nextFrame: { icon: ChevronRight, ...step((index) => index + 1) },
  firstFrame: { icon: ChevronFirst, ...step(() => 0) },
  lastFrame: { icon: ChevronLast, ...step((_index, count) => count - 1) },
  slower: changeSpeed(-1),
  faster: changeSpeed(1),
  playSelection: { icon: Brackets, ...toggleIn(transport, 'playsSelection') },
  showSeconds: choosePreference('timeUnit', 'seconds'),
  showMilliseconds: choosePreference('timeUnit', 'milliseconds'),
  showUpdates: choosePreference('timeUnit', 'updates'),
} satisfies Handlers;
