import { useState, type ReactNode } from 'react';
import { clamp } from '#shared/basics/geometry';
import { parseWhole } from '#shared/editing/typed-values';
import { useEditor } from '../../core/hooks';
import { Field, type Scrub } from '../../ui/Field';
import { draftInMap, type MapChange } from './map-document';

interface Props {
  label: string;
  prefix: ReactNode;
  value: number;
  least: number;
  most: number;
  /** Once for a typed value, and once at the end of a scrub. */
  onChange: (value: number) => void;
  /** What the sheet shows during a scrub. */
  trying?: (value: number) => MapChange;
}

/** A whole number within bounds, to be typed, stepped or scrubbed. */
export function WholeField({ label, prefix, value, least, most, onChange, trying }: Props) {
  const editor = useEditor();
  const [scrubbed, setScrubbed] = useState<number>();
  const beginScrub = (): Scrub => {
    const draft = draftInMap(editor);
    let last = value;
    const drop = () => {
      draft.drop();
      setScrubbed(undefined);
    };
    return {
      update(notches) {
        setScrubbed((last = clamp(value + notches, least, most)));
        if (trying) draft.update(trying(last));
      },
      commit() {
        if (last !== value) onChange(last);
        drop();
      },
      drop,
    };
  };
  return (
    <Field
      label={label}
      prefix={prefix}
      value={String(scrubbed ?? value)}
      onCommit={(text) => onChange(parseWhole(text, least, most))}
      beginScrub={beginScrub}
    />
  );
}
