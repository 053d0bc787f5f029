import { boxesNamed, setBlow } from '#shared/animation/blows';
import { blowOf } from '#shared/animation/marks-defaults';
import type { Blow } from '#shared/animation/model';
import { toFloat } from '#shared/animation/values';
import { Fault } from '#shared/basics/fault';
import { updatesIn } from '#shared/character/rules/units';
import { parseNumber, perSecond, splitTime, type TimeDisplay } from '#shared/editing/typed-values';
import { activeKeyframes, timeDisplay } from '../../animation/active';
import { beginDraft } from '../../animation/editing';
import { useEditor, useEditorState, useTranslate } from '../../core/hooks';
import { Field } from '../../ui/Field';
import { editMarks, type Target } from './actions';

const PARTS = ['damage', 'push', 'hitStop', 'stun'] as const;

const isTime = (part: keyof Blow): boolean => part === 'hitStop' || part === 'stun';

/** Unlike a keyframe's time, these go to the nearest update, whatever the game's rule. */
const shownTime = (seconds: number, { unit, rate }: TimeDisplay): number =>
  unit === 'updates'
    ? updatesIn(seconds, rate)
    : Number((seconds * perSecond(unit, rate)).toFixed(unit === 'seconds' ? 4 : 1));

/** Only a push can be below 0: it pulls. */
function parsePart(part: keyof Blow, text: string, display: TimeDisplay): number {
  const { amount, unit } = isTime(part) ? splitTime(text, display.unit) : { amount: text, unit: undefined };
  const number = parseNumber(amount);
  if (number < 0 && part !== 'push') throw Fault.of('lanes.negative');
  if ((part === 'damage' || unit === 'updates') && !Number.isInteger(number))
    throw Fault.of('lanes.notWhole');
  return unit ? toFloat(number / perSecond(unit, display.rate)) : number;
}

function stepped(part: keyof Blow, value: number, notches: number, { unit, rate }: TimeDisplay): number {
  const perUnit = isTime(part) ? (unit === 'updates' ? rate : 100) : 1;
  const next = notches === 0 ? value : toFloat((Math.round(value * perUnit) + notches) / perUnit);
  return part === 'push' ? next : Math.max(next, 0);
}

/** What the hit boxes of this name do, on whichever keyframes of the animation they are. */
export function BlowFields({ name, target: { id, ids } }: { name: string; target: Target }) {
  const editor = useEditor();
  const t = useTranslate();
  const display = useEditorState(timeDisplay);
  const blows = boxesNamed(useEditorState(activeKeyframes), name).map(blowOf);
  const unitOf = (part: keyof Blow) =>
    isTime(part) ? t(`unit.${display.unit}`) : part === 'push' ? 'px' : undefined;

  const field = (part: keyof Blow) => {
    const value = blows[0]?.[part] ?? 0;
    const isMixed = blows.some((blow) => blow[part] !== value);
    return (
      <Field
        key={part}
        label={t('lanes.partOf', { part: t(`lanes.${part}`), name })}
        prefix={<span data-tooltip={t(`lanes.${part}Hint`)}>{t(`lanes.${part}`)}</span>}
        unit={unitOf(part)}
        value={isMixed ? undefined : String(isTime(part) ? shownTime(value, display) : value)}
        subject={ids}
        onCommit={(text) => {
          const entered = parsePart(part, text, display);
          editMarks(editor, 'step.editBlow', (animation) => setBlow(animation, name, part, entered), { id });
        }}
        beginScrub={() => {
          const draft = beginDraft(editor, 'step.editBlow');
          return {
            ...draft,
            update: (notches) =>
              draft.update((animation) =>
                notches === 0
                  ? animation
                  : setBlow(animation, name, part, stepped(part, value, notches, display)),
              ),
          };
        }}
      />
    );
  };
  return <div className="mark-blow">{PARTS.map(field)}</div>;
}
