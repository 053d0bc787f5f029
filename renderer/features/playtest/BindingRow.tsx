import { Trash2 } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { parseNumber } from '#shared/editing/typed-values';
import { Fault } from '#shared/basics/fault';
import { stemOf } from '#shared/basics/paths';
import type { MessageKey } from '#shared/locales/message';
import { isJump, MOVEMENTS, TRIGGERS, type Binding, type Movement } from '#shared/character/bindings';
import { usualMovement } from '#shared/character/guess';
import type { Clips } from '#shared/character/scene';
import { useTranslate } from '../../core/hooks';
import { IconButton } from '../../ui/buttons';
import { Field } from '../../ui/Field';
import { Select } from '../../ui/Select';
import { KeyCapture } from './KeyCapture';

interface Props {
  binding: Binding;
  number: number;
  clips: Clips;
  /** The character's, from which a new movement takes its speed. */
  height: number;
  /** Just added, so it asks for its key. */
  isNew: boolean;
  onChange: (changes: Partial<Binding>) => void;
  onRemove: () => void;
}

function parseAmount(text: string): number {
  const amount = parseNumber(text);
  if (amount < 0) throw Fault.of('playtest.negative');
  return amount;
}

export function BindingRow({ binding, number, clips, height, isNew, onChange, onRemove }: Props) {
  const t = useTranslate();
  const ref = useRef<HTMLTableRowElement>(null);
  useEffect(() => {
    const addKey = isNew ? ref.current?.querySelector('button') : undefined;
    addKey?.focus();
    addKey?.click();
  }, [isNew]);

  const { keys, trigger, animation, movement, interruptible } = binding;
  const label = (control: MessageKey) => t('playtest.ofBinding', { control: { key: control }, number });
  const setKey = (index: number, key: string | undefined) =>
    onChange({ keys: [...new Set(keys.toSpliced(index, 1, ...(key ? [key] : [])))] });
  const setKind = (kind: Movement['kind'] | undefined) => {
    const keepsAmount = kind && movement && isJump(movement) === isJump({ kind });
    onChange({ movement: keepsAmount ? { ...movement, kind } : kind && usualMovement(kind, height) });
  };

  return (
    <tr ref={ref}>
      <td>
        <span className="playtest-caps">
          {[...keys, undefined].map((key, index) => (
            <KeyCapture
              key={index}
              button={key}
              number={number}
              onChange={(chosen) => setKey(index, chosen)}
            />
          ))}
        </span>
      </td>
      <td>
        <Select
          label={label('playtest.trigger')}
          value={trigger}
          options={TRIGGERS.map((each) => [each, t(`playtest.trigger.${each}`)])}
          onChange={(chosen) => onChange({ trigger: chosen })}
        />
      </td>
      <td>
        <AnimationSelect
          label={label('playtest.animation')}
          clips={clips}
          file={animation}
          isOptional
          onChange={(file) => onChange({ animation: file })}
        />
      </td>
      <td>
        <Select
          label={label('playtest.movement')}
          value={movement?.kind}
          options={[
            [undefined, t('playtest.none')],
            ...MOVEMENTS.map((each) => [each, t(`playtest.movement.${each}`)] as const),
          ]}
          onChange={setKind}
        />
      </td>
      <td className="binding-amount">
        {movement && (
          <Field
            label={label(isJump(movement) ? 'playtest.jumpHeight' : 'playtest.walkSpeed')}
            value={String(movement.amount)}
            unit={t(isJump(movement) ? 'playtest.pixels' : 'playtest.pixelsASecond')}
            onCommit={(text) => onChange({ movement: { ...movement, amount: parseAmount(text) } })}
          />
        )}
      </td>
      <td>
        <input
          type="checkbox"
          role="switch"
          className="switch"
          aria-label={label('playtest.interruptible')}
          checked={interruptible}
          onChange={({ target }) => onChange({ interruptible: target.checked })}
        />
      </td>
      <td>
        <IconButton
          icon={Trash2}
          label={label('playtest.remove')}
          data-tooltip={t('playtest.remove')}
          onClick={onRemove}
        />
      </td>
    </tr>
  );
}

interface SelectProps {
  label: string;
  clips: Clips;
  file: string | undefined;
  isOptional?: boolean;
  onChange: (file: string | undefined) => void;
}

export function AnimationSelect({ label, clips, file, isOptional, onChange }: SelectProps) {
  const t = useTranslate();
  const options: [string | undefined, string][] = [...clips].map(([each, { name }]) => [
    each,
    stemOf(each) || name,
  ]);
  if (isOptional || file === undefined) options.unshift([undefined, t('playtest.none')]);
  if (file !== undefined && !clips.has(file))
    options.push([file, t('playtest.missing', { file: stemOf(file) })]);
  return <Select label={label} value={file} options={options} onChange={onChange} />;
}
