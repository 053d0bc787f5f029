import type { Rect } from '#shared/basics/geometry';
import { parseNumber, parsePositive } from '#shared/editing/typed-values';
import { selectedKeyframes } from '../../animation/active';
import { chooseShape } from '../../animation/chosen-mark';
import { focusPanel } from '../../core/focus';
import { useEditor, useEditorState, useTranslate } from '../../core/hooks';
import { Button } from '../../ui/buttons';
import { Field } from '../../ui/Field';
import {
  beginBoxDraft,
  betterFit,
  CHARACTER_BOX,
  changeCharacterBox,
  characterBoxOn,
  fitCharacterBox,
  isCharacterBoxChosen,
  measuredKeyframe,
  overrideCharacterBox,
} from './character-box';

const FIELDS = [
  ['x', 'X'],
  ['y', 'Y'],
  ['width', 'W'],
  ['height', 'H'],
] as const;

/** The hurt box that the selected keyframes have from their character. */
export default function CharacterBoxSection() {
  const editor = useEditor();
  const t = useTranslate();
  const { isChosen, canFit, count } = useEditorState((state) => ({
    isChosen: isCharacterBoxChosen(state),
    canFit: betterFit(editor) !== undefined,
    count: selectedKeyframes(state).length,
  }));
  /** Either button goes once it has done its work, and the keyboard must not go with it. */
  const inFrameView = (action: typeof overrideCharacterBox) => () => {
    editor.finishTyping?.();
    action(editor);
    focusPanel(editor, 'sheet');
  };
  return (
    <section className="inspector-section">
      <div
        className="mark-row character-box"
        role="group"
        aria-label={t('hurtBox.title')}
        aria-current={isChosen}
      >
        <h3>{t('hurtBox.title')}</h3>
        <div className="mark-numbers" onFocus={() => chooseShape(editor, CHARACTER_BOX)}>
          {FIELDS.map(([field, prefix]) => (
            <BoxNumber key={field} field={field} prefix={prefix} />
          ))}
        </div>
        <p className="mark-note">
          <Button look="link" onClick={inFrameView(overrideCharacterBox)}>
            {t(count > 1 ? 'hurtBox.overrideAll' : 'hurtBox.override')}
          </Button>
          {canFit && (
            <Button look="link" onClick={inFrameView(() => void fitCharacterBox(editor))}>
              {t('hurtBox.fit')}
            </Button>
          )}
        </p>
      </div>
    </section>
  );
}

function BoxNumber({ field, prefix }: { field: keyof Rect; prefix: string }) {
  const editor = useEditor();
  const t = useTranslate();
  const value = useEditorState(() => characterBoxOn(editor, measuredKeyframe(editor))?.[field]);
  const isSize = field === 'width' || field === 'height';
  const stepped = (box: Rect, notches: number) =>
    isSize ? Math.max(box[field] + notches, 1) : box[field] + notches;
  return (
    <Field
      label={t(`marks.${field}Of`, { name: t('hurtBox.title') })}
      prefix={prefix}
      value={String(value ?? '')}
      subject={value}
      onCommit={(text) => {
        const entered = isSize ? parsePositive(text) : parseNumber(text);
        changeCharacterBox(editor, (box) => ({ ...box, [field]: entered }));
      }}
      beginScrub={() => {
        const scrub = beginBoxDraft(editor);
        return {
          ...scrub,
          update: (notches) => scrub.update((box) => ({ ...box, [field]: stepped(box, notches) })),
        };
      }}
    />
  );
}
