import { gameDurationOf } from '#shared/animation/game-rule';
import { durationOf } from '#shared/animation/model';
import { addTravel, changeTravel, travelOf } from '#shared/animation/root-motion';
import type { Point } from '#shared/basics/geometry';
import { parseNumber } from '#shared/editing/typed-values';
import { activeEngine, activeKeyframes, selectedKeyframes, updateRate } from '../../animation/active';
import { beginDraft, edit } from '../../animation/editing';
import { useEditor, useEditorState, useTranslate } from '../../core/hooks';
import type { EditorState } from '../../core/state';
import { Field } from '../../ui/Field';
import { activePath, MOTION_STEP, nudgeTravel } from './motion';
import { setsMotion } from './state';
import './marks.css';

export const showsMotion = (state: EditorState): boolean => setsMotion(state) || activePath(state).hasMotion;

const shortened = (value: number): number => Number(value.toFixed(1));

/** How far the selected keyframes travel, and how far and fast the whole animation does as the preview plays it. */
export function MotionRows() {
  const t = useTranslate();
  const { keyframes, total, rate, engine } = useEditorState((state) => ({
    keyframes: activeKeyframes(state),
    total: activePath(state).total,
    rate: state.preferences.playsAsGame ? updateRate(state) : undefined,
    engine: activeEngine(state),
  }));
  const distance = Math.hypot(total.x, total.y);
  const seconds = rate === undefined ? durationOf(keyframes) : gameDurationOf(keyframes, rate, engine);
  const speed = seconds > 0 ? distance / seconds : 0;
  return (
    <>
      <div className="pair">
        <TravelField axis="x" />
        <TravelField axis="y" />
      </div>
      <p className="muted">{t('motion.total', { distance: shortened(distance), speed: shortened(speed) })}</p>
    </>
  );
}

function TravelField({ axis }: { axis: keyof Point }) {
  const editor = useEditor();
  const t = useTranslate();
  const { id, selected } = useEditorState((state) => ({
    id: state.activeId,
    selected: selectedKeyframes(state),
  }));
  const [value, ...others] = new Set(selected.map((keyframe) => travelOf(keyframe)[axis]));
  const along = (notches: number): Point => ({ x: 0, y: 0, [axis]: notches });
  return (
    <Field
      label={t(`motion.${axis}`)}
      prefix={<span className="motion-axis">{t(`motion.${axis}`)}</span>}
      value={others.length > 0 ? undefined : String(value)}
      subject={selected}
      onCommit={(text) => {
        const [travel, ids] = [{ [axis]: parseNumber(text) }, new Set(selected.map((each) => each.id))];
        edit(editor, MOTION_STEP, (animation) => changeTravel(animation, ids, () => travel), { id });
      }}
      onStep={(notches) => nudgeTravel(editor, along(notches))}
      beginScrub={() => {
        const draft = beginDraft(editor, MOTION_STEP);
        return {
          ...draft,
          update: (notches) => draft.update((animation, ids) => addTravel(animation, ids, along(notches))),
        };
      }}
    />
  );
}
