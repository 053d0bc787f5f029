// What the dialogs for slicing, steadying and relinking share.
import { Pause, Play } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import type { Severity } from '#shared/animation/problems/problem';
import { useTranslate } from '../core/hooks';
import { IconButton } from './buttons';
import { SeverityIcon } from './SeverityIcon';
import './dialog-parts.css';

interface SegmentedProps<Value> {
  label: string;
  value: Value | undefined;
  options: readonly (readonly [value: Value, name: string])[];
  onChange: (value: Value) => void;
}

/** A few choices side by side. They are radio buttons, so the arrow keys work. */
export function Segmented<Value extends string>({ label, value, options, onChange }: SegmentedProps<Value>) {
  const group = useId();
  return (
    <div className="segmented" role="radiogroup" aria-label={label}>
      {options.map(([each, name]) => (
        <label key={each}>
          <input type="radio" name={group} checked={each === value} onChange={() => onChange(each)} />
          {name}
        </label>
      ))}
    </div>
  );
}

export const Note = ({ severity, children }: { severity: Severity; children: ReactNode }) => (
  <div className={`note ${severity}-note`} role={severity === 'error' ? 'alert' : 'status'}>
    <SeverityIcon severity={severity} />
    <div>{children}</div>
  </div>
);

export function PlayToggle(props: { isPlaying: boolean; onChange: (isPlaying: boolean) => void }) {
  const t = useTranslate();
  return (
    <IconButton
      className="play-toggle"
      icon={props.isPlaying ? Pause : Play}
      label={t(props.isPlaying ? 'sheet.pause' : 'sheet.play')}
      onClick={() => props.onChange(!props.isPlaying)}
    />
  );
}
