import { ChevronDown } from 'lucide-react';
import { useRef } from 'react';
import { useEditor } from '../core/hooks';
import { focusPanel } from '../core/focus';

interface Props<Value> {
  label: string;
  value: Value;
  options: readonly (readonly [value: Value, name: string])[];
  onChange: (value: Value) => void;
  /** For a toolbar: no ground of its own, and after a click the keyboard goes back to the panel. */
  isQuiet?: boolean;
}

export function Select<Value>({ label, value, options, onChange, isQuiet }: Props<Value>) {
  const editor = useEditor();
  const isClicked = useRef(false);
  return (
    <span className={isQuiet ? 'select quiet' : 'select'}>
      <select
        aria-label={label}
        data-tooltip={isQuiet ? label : undefined}
        value={options.findIndex(([each]) => each === value)}
        onPointerDown={() => (isClicked.current = true)}
        onBlur={() => (isClicked.current = false)}
        onChange={({ target }) => {
          const chosen = options[Number(target.value)];
          if (chosen) onChange(chosen[0]);
          if (isQuiet && isClicked.current) focusPanel(editor);
        }}
      >
        {options.map(([, name], index) => (
          <option key={index} value={index}>
            {name}
          </option>
        ))}
      </select>
      <ChevronDown />
    </span>
  );
}
