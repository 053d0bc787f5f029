import { CircleDot, Flag, Minus, Square, type LucideIcon } from 'lucide-react';
import { useEffect, useRef } from 'react';
import {
  findMark,
  putMarks,
  sameRef,
  updateMark,
  type AnyMark,
  type MarkGroup,
  type MarkKind,
} from '#shared/animation/marks';
import { colorOfName, isHitBox } from '#shared/animation/marks-defaults';
import type { Keyframe } from '#shared/animation/model';
import { restateMark } from '#shared/animation/restate';
import { toFloat } from '#shared/animation/values';
import type { Rect } from '#shared/basics/geometry';
import type { Edit } from '#shared/editing/animation-document';
import { parseNumber, parsePositive } from '#shared/editing/typed-values';
import { chooseShape, chosenSpanMark, markChoice } from '../../animation/chosen-mark';
import { beginDraft } from '../../animation/editing';
import { focusPanel } from '../../core/focus';
import { useEditor, useEditorState, useTranslate } from '../../core/hooks';
import { Button, IconButton } from '../../ui/buttons';
import { Field } from '../../ui/Field';
import { deleteMark, editMarks, parseName, renameMark, sampleOf, type Target } from './actions';
import { BlowFields } from './BlowFields';
import { CancelFields } from './CancelFields';
import { PivotPresets } from './PivotPresets';
import { showsFrame } from './state';
import './mark-row.css';

const ICONS: Partial<Record<MarkKind, LucideIcon>> = { boxes: Square, points: CircleDot, events: Flag };
const PREFIXES = { x: 'X', y: 'Y', width: 'W', height: 'H' };
const NUMBERS: Record<MarkKind, (keyof Rect)[]> = {
  pivot: ['x', 'y'],
  boxes: ['x', 'y', 'width', 'height'],
  points: ['x', 'y'],
  events: [],
  cancels: [],
  motion: [],
};

interface Props {
  group: MarkGroup;
  /** All that are selected, with the mark or without. */
  keyframes: readonly Keyframe[];
  target: Target;
}

/** Undefined when the keyframes differ. */
function commonText(marks: readonly AnyMark[], field: keyof Rect | 'value'): string | undefined {
  const first = marks[0]?.[field];
  return marks.every((mark) => mark[field] === first) ? String(first) : undefined;
}

export function MarkRow(props: Props) {
  const { group, keyframes, target } = props;
  const { ref, marks } = group;
  const { kind } = ref;
  const editor = useEditor();
  const t = useTranslate();
  const isChosen = useEditorState((state) =>
    sameRef(ref, chosenSpanMark(state) ?? (showsFrame(state) ? markChoice.of(state).shape : undefined)),
  );
  const Icon = ICONS[kind];
  const name =
    kind === 'cancels'
      ? t('lanes.cancelName', { into: ref.name || t('lanes.anything') })
      : kind === 'pivot'
        ? t('marks.pivot')
        : ref.name;

  const row = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isChosen) row.current?.scrollIntoView({ block: 'nearest' });
  }, [isChosen]);

  const choose = () => {
    if ((kind === 'pivot' || kind === 'boxes' || kind === 'points') && !isChosen)
      chooseShape(editor, { ...ref, kind });
  };
  const setValue = (value: string) =>
    editMarks(
      editor,
      'step.editEvent',
      (animation) => updateMark(animation, target.ids, ref, () => ({ value })),
      {
        id: target.id,
      },
    );
  const addToRest = () => {
    const sample = sampleOf(editor, ref);
    const rest = new Set(keyframes.filter((keyframe) => !findMark(keyframe, ref)).map(({ id }) => id));
    if (sample) editMarks(editor, 'step.copyMarks', (animation) => putMarks(animation, rest, [sample]));
  };
  const remove = () => {
    editor.finishTyping?.();
    deleteMark(editor, ref);
    focusPanel(editor);
  };

  return (
    <div
      ref={row}
      className={`mark-row ${kind}`}
      role="group"
      aria-label={name}
      aria-current={isChosen}
      onFocus={choose}
    >
      {kind === 'pivot' && <PivotPresets keyframes={keyframes} />}
      {kind === 'cancels' && <CancelFields cancel={{ ...ref, kind }} marks={marks} />}
      {Icon && (
        <Field
          label={t('marks.nameOf', { name })}
          prefix={<Icon className="mark-sign" style={{ color: colorOfName(name) }} />}
          value={name}
          subject={target.ids}
          onCommit={(text) => renameMark(editor, ref, parseName(text), target)}
        />
      )}
      {kind === 'events' && (
        <Field
          label={t('marks.valueOf', { name })}
          prefix="="
          value={commonText(marks, 'value')}
          onCommit={setValue}
        />
      )}
      {NUMBERS[kind].length > 0 && (
        <div className="mark-numbers">
          {NUMBERS[kind].map((field) => (
            <MarkNumber key={field} field={field} name={name} {...props} />
          ))}
        </div>
      )}
      {kind === 'boxes' && isHitBox(ref) && <BlowFields name={name} target={target} />}
      <IconButton icon={Minus} label={t('marks.delete', { name })} onClick={remove} />
      {marks.length < keyframes.length && (
        <p className="mark-note">
          {t('marks.onSome', { some: marks.length, count: keyframes.length })}
          <Button look="link" onClick={addToRest}>
            {t('marks.addToRest')}
          </Button>
        </p>
      )}
    </div>
  );
}

function MarkNumber({ group, target, field, name }: Props & { field: keyof Rect; name: string }) {
  const editor = useEditor();
  const t = useTranslate();
  const isSize = field === 'width' || field === 'height';
  const step = isSize ? 'step.resizeBox' : 'step.moveMark';
  const stepped = (mark: AnyMark, notches: number) => {
    const value = toFloat((mark[field] ?? 0) + notches);
    return notches === 0 ? {} : { [field]: isSize ? Math.max(1, value) : value };
  };
  return (
    <Field
      label={t(`marks.${field}Of`, { name })}
      prefix={PREFIXES[field]}
      value={commonText(group.marks, field)}
      subject={target.ids}
      onCommit={(text) => {
        const change = { [field]: isSize ? parsePositive(text) : parseNumber(text) };
        const { id, ids } = target;
        const enter: Edit = (animation) =>
          restateMark(
            updateMark(animation, ids, group.ref, () => change),
            ids,
            group.ref,
            field,
          );
        editMarks(editor, step, enter, { id });
      }}
      beginScrub={() => {
        const draft = beginDraft(editor, step);
        return {
          ...draft,
          update: (notches) =>
            draft.update((animation, ids) =>
              updateMark(animation, ids, group.ref, (mark) => stepped(mark, notches)),
            ),
        };
      }}
    />
  );
}
