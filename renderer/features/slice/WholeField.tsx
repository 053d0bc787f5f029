import type { ReactNode } from 'react';
import { parseNumber } from '#shared/editing/typed-values';
import { Fault } from '#shared/basics/fault';
import { clamp } from '#shared/basics/geometry';
import { Field } from '../../ui/Field';

interface Props {
  label: string;
  prefix: ReactNode;
  value: number;
  least: number;
  most: number;
  onChange: (value: number) => void;
}

/** A whole number within bounds, to be typed, stepped or scrubbed. */
export function WholeField({ label, prefix, value, least, most, onChange }: Props) {
  const commit = (text: string) => {
    const entered = parseNumber(text);
    if (!Number.isInteger(entered) || entered < least || entered > most)
      throw Fault.of('slice.notInRange', { least, most });
    onChange(entered);
  };
  const beginScrub = () => ({
    update: (notches: number) => onChange(clamp(value + notches, least, most)),
    commit: () => undefined,
    drop: () => onChange(value),
  });
  return (
    <Field label={label} prefix={prefix} value={String(value)} onCommit={commit} beginScrub={beginScrub} />
  );
}
