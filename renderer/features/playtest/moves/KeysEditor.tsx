import { lasts, TRIGGERS, type Keys } from '#shared/character/model';
import type { Part } from '#shared/character/problems';
import type { Button } from '#shared/engine/input-manager';
import { useTranslate } from '../../../core/hooks';
import { Select } from '../../../ui/Select';
import { SeverityIcon } from '../../../ui/SeverityIcon';
import { buttonName } from '../KeyCap';
import { KeyCapture } from './KeyCapture';
import { idOf, titleOf, useTable } from './table';

interface Props {
  part: Part;
  value: Keys;
  /** With no keys of its own, it has those of the move that it follows. */
  inherits?: boolean;
  onChange: (changes: Partial<Keys>) => void;
}

/** A trigger and its keys: “Hold ← A”. */
export function KeysEditor({ part, value: { keys, trigger }, inherits, onChange }: Props) {
  const t = useTranslate();
  const owner = titleOf(part, t);
  const clashes = useTable().problems.flatMap(({ part: first, clash }) => {
    const pair = clash ? [first, clash.other] : [];
    const rival = pair.find((each) => idOf(each) !== idOf(part));
    return clash && rival && pair.map(idOf).includes(idOf(part)) ? { key: clash.key, rival } : [];
  });
  const warningOf = (button: Button | undefined) => {
    const { key, rival } = clashes.find((each) => each.key === button) ?? {};
    return key && rival && t('moves.keyTaken', { key: buttonName(key, t), other: titleOf(rival, t) });
  };
  const setKey = (index: number, key: Button | undefined) => {
    if (key !== keys[index])
      onChange({ keys: [...new Set(keys.toSpliced(index, 1, ...(key ? [key] : [])))] });
  };
  const isSteering = part.kind === 'Control' && part.name !== 'jump';
  const inheritedWarning = warningOf(clashes[0]?.key);

  return (
    <div className="moves-keys">
      <Select
        label={t('moves.of', { control: { key: 'moves.trigger' }, owner })}
        value={trigger}
        options={TRIGGERS.filter((each) => !isSteering || lasts({ trigger: each })).map((each) => [
          each,
          t(`moves.trigger.${each}`),
        ])}
        onChange={(chosen) => onChange({ trigger: chosen })}
      />
      {inherits && keys.length === 0 && (
        <span
          className="moves-same-key"
          tabIndex={inheritedWarning ? 0 : undefined}
          data-tooltip={inheritedWarning}
        >
          {t('moves.sameKey')}
          {inheritedWarning && <SeverityIcon severity="warning" label={inheritedWarning} />}
        </span>
      )}
      {[...keys, undefined].map((key, index) => (
        <KeyCapture
          key={index}
          button={key}
          owner={owner}
          warning={warningOf(key)}
          onChange={(chosen) => setKey(index, chosen)}
        />
      ))}
    </div>
  );
}
