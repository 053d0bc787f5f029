import { useEffect, useState, type CSSProperties, type MouseEvent } from 'react';
import { groupBy } from '#shared/basics/group-by';
import { signed } from '#shared/character/rig/frame-data';
import { CONTEXT_MENUS } from '#shared/commands/menus';
import { activeDocument } from '../../../animation/active';
import { chosenShape, chosenSpan, chosenSpanMark } from '../../../animation/chosen-mark';
import { Surface } from '../../../canvas/Surface';
import { focusPanel } from '../../../core/focus';
import { useEditor, useEditorState, useTranslate } from '../../../core/hooks';
import { FoldButton } from '../../../ui/FoldButton';
import { forgetChoice, isFolded, setOpen } from '../../../ui/folding';
import { timelineOf } from '../timeline-painter';
import { LABELS_WIDTH } from '../time-scale';
import { useDropTarget } from '../use-drop-target';
import { frameBandOf, type FrameBand } from './frame-band';
import { LanesPainter } from './lanes-painter';
import { rowsOf, type Row } from './rows';
import './lanes.css';

/** It lies under the timeline's pane, so that lanes come and go without changing the size of the keyframes. */
export function LanesPanel() {
  const editor = useEditor();
  const wanted = useEditorState((state) => {
    if (activeDocument(state)?.draft) return undefined;
    const { length } = rowsOf(editor);
    return length && length + Number(frameBandOf(state) !== undefined);
  });
  // Its height holds during a drag, or the art would move under the pointer that draws the first box on it.
  const [rowCount, setRowCount] = useState(0);
  if (wanted !== undefined && wanted !== rowCount) setRowCount(wanted);
  const isOpen = useEditorState((state) => !isFolded(state, 'lanes'));
  // They open for as long as a span is chosen that only they show. A box is seen on the art, which must keep its room.
  const needsLanes = useEditorState(
    (state) => !isFolded(state, 'timeline') && !chosenShape(state) && chosenSpanMark(state) !== undefined,
  );
  useEffect(() => {
    if (!needsLanes || !isFolded(editor.state, 'lanes')) return undefined;
    setOpen(editor, 'lanes', true);
    return () => forgetChoice(editor, 'lanes');
  }, [editor, needsLanes]);
  return isOpen && rowCount > 0 && <Lanes rowCount={rowCount} />;
}

export function LanesButton() {
  const editor = useEditor();
  const isOffered = useEditorState((state) => !isFolded(state, 'timeline') && rowsOf(editor).length > 0);
  return isOffered && <FoldButton fold="lanes" />;
}

function Lanes({ rowCount }: { rowCount: number }) {
  const editor = useEditor();
  const t = useTranslate();
  const [painter] = useState(() => new LanesPainter(timelineOf(editor)));
  const { rows, band } = useEditorState((state) => ({ rows: rowsOf(editor), band: frameBandOf(state) }));
  const face = useDropTarget();
  const style = { '--rows': rowCount, '--labels': `${LABELS_WIDTH}px` };
  const focusTimeline = (event: MouseEvent) => {
    event.preventDefault();
    focusPanel(editor, 'timeline');
  };
  return (
    <section className="lanes" aria-label={t('lanes.title')} style={style as CSSProperties}>
      <div ref={face} className="lanes-face" onMouseDown={focusTimeline}>
        <Surface painter={painter} menu={CONTEXT_MENUS.lanes} />
        {band && <FrameDataLabel band={band} />}
        {[...groupBy(rows, ({ lane }) => lane)].map(([lane, own]) => (
          <div
            key={lane}
            className="lane-label"
            style={{ flexGrow: own.length }}
            data-tooltip={t(`lanes.${lane}Hint`)}
          >
            {t(`lanes.${lane}`)}
          </div>
        ))}
      </div>
      <ChosenSpan rows={rows} />
    </section>
  );
}

function FrameDataLabel({ band: { startup, active, recovery, advantage: updates } }: { band: FrameBand }) {
  const t = useTranslate();
  const advantage = signed(updates);
  const whole = t('lanes.frameData', { startup, active, recovery, advantage });
  return (
    <div className="frame-data" role="img" tabIndex={0} aria-label={whole} data-tooltip={whole}>
      <span className={updates < 0 ? 'lane-label behind' : 'lane-label'}>
        {t('lanes.advantage', { advantage })}
      </span>
    </div>
  );
}

/** The canvas shows which span is chosen, and this says it to a screen reader. */
function ChosenSpan({ rows }: { rows: readonly Row[] }) {
  const t = useTranslate();
  const span = useEditorState(chosenSpan);
  const bar = span && rows.flatMap(({ bars }) => bars).find(({ ref }) => ref === span.ref);
  return (
    <span className="spoken" aria-live="polite">
      {bar &&
        t('lanes.chosen', {
          lane: t(`lanes.${bar.lane}`),
          text: bar.text,
          from: bar.from + 1,
          to: bar.to + 1,
        })}
    </span>
  );
}
