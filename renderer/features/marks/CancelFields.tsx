import { Scissors } from 'lucide-react';
import {
  findMark,
  renamedRef,
  sameRef,
  updateMark,
  type AnyMark,
  type MarkRef,
} from '#shared/animation/marks';
import type { Cancel } from '#shared/animation/model';
import { JUMP, moveNamed } from '#shared/character/model';
import { selectedKeyframes } from '../../animation/active';
import { activeCast } from '../../animation/cast';
import { chooseSpanMark, chosenSpanMark } from '../../animation/chosen-mark';
import { useEditor, useEditorState, useTranslate } from '../../core/hooks';
import { Select } from '../../ui/Select';
import { editMarks } from './actions';

/** The move that a cancel leads into, and whether it needs a hit. */
export function CancelFields({ cancel, marks }: { cancel: MarkRef<'cancels'>; marks: readonly AnyMark[] }) {
  const editor = useEditor();
  const t = useTranslate();
  const { moves, view } = useEditorState((state) => activeCast(state).character);
  const known = new Map([['', t('lanes.anything')], ...moves.map(({ name }) => [name, name] as const)]);
  if (view === 'side' && !known.has(JUMP)) known.set(JUMP, t('lanes.jump'));
  const written = cancel.name.trim();
  const into = moveNamed(moves, written)?.name ?? (written.toLowerCase() === JUMP ? JUMP : written);
  if (!known.has(into)) known.set(into, t('lanes.unknownMove', { into }));

  const change = (patch: Partial<Cancel>) =>
    editMarks(editor, 'step.editCancel', (animation, ids) => updateMark(animation, ids, cancel, () => patch));
  const leadInto = (name: string) => {
    const wasChosen = sameRef(cancel, chosenSpanMark(editor.state));
    const frame = selectedKeyframes(editor.state).find((each) => findMark(each, cancel));
    change({ into: name });
    if (wasChosen && frame) chooseSpanMark(editor, renamedRef(frame, cancel, name));
  };
  return (
    <>
      <div className="cancel-into">
        <Scissors className="mark-sign" />
        <span aria-hidden>{t('lanes.cancelInto')}</span>
        <Select label={t('lanes.cancelInto')} value={into} options={[...known]} onChange={leadInto} />
      </div>
      <label className="mark-note">
        <input
          type="checkbox"
          checked={marks.every(({ onHit }) => onHit)}
          onChange={({ target }) => change({ onHit: target.checked || undefined })}
        />
        {t('lanes.onlyAfterHit')}
      </label>
    </>
  );
}
