import { Clock } from 'lucide-react';
import type { ReactNode } from 'react';
import { recut, updateKeyframes } from '#shared/animation/edits';
import type { NumberField } from '#shared/animation/fields';
import { timeOfUpdates } from '#shared/animation/game-rule';
import type { Keyframe } from '#shared/animation/model';
import { restateField } from '#shared/animation/restate';
import { toFloat } from '#shared/animation/values';
import {
  parseNumber,
  parsePositive,
  parseTime,
  timeInUnit,
  type TimeDisplay,
} from '#shared/editing/typed-values';
import type { MessageKey } from '#shared/locales/message';
import { activeSnapshot, selectedKeyframes, timeDisplay } from '../../animation/active';
import { beginDraft, edit } from '../../animation/editing';
import { nudgeKeyframes } from '../../animation/nudge';
import { KEYFRAME_ROWS } from '../../animation/slots';
import { useEditor, useEditorState, useTranslate } from '../../core/hooks';
import { Field } from '../../ui/Field';
import { AllIn } from '../../ui/slots';

interface Rule {
  readonly prefix: ReactNode;
  readonly step: MessageKey;
  parse(text: string, display: TimeDisplay): number;
  stepped(value: number, notches: number, display: TimeDisplay): number;
}

const position = (prefix: string): Rule => ({
  prefix,
  step: 'step.move',
  parse: parseNumber,
  stepped: (value, notches) => value + notches,
});

const size = (prefix: string): Rule => ({
  prefix,
  step: 'step.resize',
  parse: parsePositive,
  stepped: (value, notches) => Math.max(1, value + notches),
});

const RULES: Record<NumberField, Rule> = {
  x: position('X'),
  y: position('Y'),
  width: size('W'),
  height: size('H'),
  time: {
    prefix: <Clock />,
    step: 'step.retime',
    parse: parseTime,
    stepped: (value, notches, display) =>
      display.unit === 'updates'
        ? timeOfUpdates(timeInUnit(value, display) + notches, display.rate, display.rule)
        : Math.max(0.01, Number((value + notches / 100).toFixed(6))),
  },
};

const withField = (keyframe: Keyframe, name: NumberField, value: number) =>
  name === 'time' ? { time: value } : recut(keyframe, { ...keyframe, [name]: value });

export function KeyframeSection() {
  const t = useTranslate();
  const { snapshot, selected } = useEditorState((state) => ({
    snapshot: activeSnapshot(state),
    selected: selectedKeyframes(state),
  }));
  const [first] = selected;
  if (!snapshot || !first) {
    return (
      <section className="inspector-section">
        <p className="muted">{t('inspector.noKeyframe')}</p>
      </section>
    );
  }
  const field = (name: NumberField) => (
    <KeyframeField name={name} keyframes={selected} subject={snapshot.selection} />
  );
  return (
    <section className="inspector-section">
      <h3 aria-live="polite">
        {selected.length > 1
          ? t('inspector.keyframes', { count: selected.length })
          : t('inspector.keyframe', { number: snapshot.content.keyframes.indexOf(first) + 1 })}
      </h3>
      <div className="pair">
        {field('x')}
        {field('y')}
        {field('width')}
        {field('height')}
      </div>
      {field('time')}
      <AllIn slot={KEYFRAME_ROWS} />
    </section>
  );
}

function KeyframeField({
  name,
  keyframes,
  subject,
}: {
  name: NumberField;
  keyframes: readonly Keyframe[];
  subject: unknown;
}) {
  const editor = useEditor();
  const t = useTranslate();
  const id = useEditorState(({ activeId }) => activeId);
  const display = useEditorState(timeDisplay);
  const rule = RULES[name];
  const value = keyframes[0]?.[name] ?? 0;
  const isMixed = keyframes.some((keyframe) => keyframe[name] !== value);

  return (
    <Field
      label={t(`inspector.${name}`)}
      prefix={rule.prefix}
      unit={name === 'time' ? t(`unit.${display.unit}`) : undefined}
      value={isMixed ? undefined : String(name === 'time' ? timeInUnit(value, display) : value)}
      subject={subject}
      onCommit={(text) => {
        const entered = rule.parse(text, display);
        const ids = new Set(keyframes.map((keyframe) => keyframe.id));
        const change = (keyframe: Keyframe) => withField(keyframe, name, entered);
        edit(
          editor,
          rule.step,
          (animation) => restateField(updateKeyframes(animation, ids, change), ids, name),
          { id },
        );
      }}
      onStep={
        name === 'x' || name === 'y'
          ? (notches) => nudgeKeyframes(editor, { x: 0, y: 0, [name]: notches })
          : undefined
      }
      beginScrub={() => {
        const draft = beginDraft(editor, rule.step);
        const stepped = (keyframe: Keyframe, notches: number) =>
          notches === 0
            ? {}
            : withField(keyframe, name, toFloat(rule.stepped(keyframe[name], notches, display)));
        return {
          ...draft,
          update: (notches) =>
            draft.update((animation, ids) =>
              updateKeyframes(animation, ids, (keyframe) => stepped(keyframe, notches)),
            ),
        };
      }}
    />
  );
}
