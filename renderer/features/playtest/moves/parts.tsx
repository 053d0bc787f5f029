// The small controls of the table.
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Part } from '#shared/character/problems';
import { useTranslate } from '../../../core/hooks';
import { IconButton } from '../../../ui/buttons';
import { SeverityIcon } from '../../../ui/SeverityIcon';
import { idOf, titleOf, useTable } from './table';

export const Labelled = ({ text, children }: { text: string; children: ReactNode }) => (
  <div className="moves-labelled">
    <span className="muted">{text}</span>
    {children}
  </div>
);

export function Switch(props: {
  text: string;
  label?: string;
  isOn: boolean;
  onChange: (isOn: boolean) => void;
}) {
  return (
    <label className="moves-labelled">
      <span className="muted">{props.text}</span>
      <input
        type="checkbox"
        role="switch"
        className="switch"
        aria-label={props.label}
        checked={props.isOn}
        onChange={({ target }) => props.onChange(target.checked)}
      />
    </label>
  );
}

export const Opener = (props: { label: string; isOpen: boolean; onChange: (isOpen: boolean) => void }) => (
  <IconButton
    icon={ChevronRight}
    className="moves-opener"
    label={props.label}
    aria-expanded={props.isOpen}
    onClick={() => props.onChange(!props.isOpen)}
  />
);

/** A key that is bound twice is marked on its caps instead. */
export function RowProblems({ parts }: { parts: readonly Part[] }) {
  const t = useTranslate();
  const texts = useTable()
    .problems.filter(({ part, clash }) => !clash && parts.map(idOf).includes(idOf(part)))
    .map(({ code, part, params }) => t(`problem.${code}`, { ...params, name: titleOf(part, t) }));
  return [...new Set(texts)].map((text) => (
    <p key={text} className="moves-problem">
      <SeverityIcon severity="warning" />
      {text}
    </p>
  ));
}
